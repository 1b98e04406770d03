"""Where other devices on this machine's network reach the service, and who may be told."""

import ipaddress
import re
import socket

import psutil
from fastapi import Request

_EVERY_ADDRESS = {"": socket.AF_INET, "0.0.0.0": socket.AF_INET, "::": socket.AF_INET6}
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _own_addresses(family: socket.AddressFamily) -> list[str]:
    """The system lists them, so nothing is sent."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = {
        ipaddress.ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == family
    }
    usable = [str(found) for found in addresses if not (found.is_loopback or found.is_link_local)]
    # Most home routers give out 192.168.x.x, while VPNs and containers tend to use other ranges.
    return sorted(usable, key=lambda address: (not address.startswith("192.168."), address))


def urls(host: str, port: int) -> list[str]:
    """For a service that listens on `host`, the likeliest first. On loopback there are none."""
    if _is_loopback(host):
        return []
    hosts = _own_addresses(_EVERY_ADDRESS[host]) if host in _EVERY_ADDRESS else [host]
    return [f"http://[{at}]:{port}" if ":" in at else f"http://{at}:{port}" for at in hosts]


def is_from_this_machine(request: Request) -> bool:
    """A proxy's calls come from loopback too, and so do those of another site's page whose name has
    been pointed at 127.0.0.1. So the headers must also be those of a browser at localhost.
    """
    # `request.url` would put our own address in place of a name that it finds malformed.
    name = re.sub(r":\d+$", "", request.headers.get("host", "")).strip("[]")
    return (
        request.client is not None
        and _is_loopback(request.client.host)
        and (_is_loopback(name) or name in ("0.0.0.0", "::"))
        and not any(header.startswith(_PROXY_HEADERS) for header in request.headers)
        # No browser speaks HTTP/1.0, but nginx before 1.29.7 does, and adds no header unless told.
        and request.scope["http_version"] != "1.0"
    )
