"""How this project's HTTP clients treat proxies, and when they send a call again."""

import ipaddress
import random
import socket

import httpx

_FIRST_WAIT = 0.25  # seconds


def _is_this_machine(host: str) -> bool:
    host = host.rstrip(".")
    if host == "localhost" or host.endswith(".localhost"):
        return True
    try:
        # The resolver knows every spelling of an address, such as 127.1. This looks up no name.
        found = socket.getaddrinfo(host, None, flags=socket.AI_NUMERICHOST)
    except (OSError, UnicodeError):
        return False
    address = ipaddress.ip_address(found[0][4][0])
    if isinstance(address, ipaddress.IPv6Address):
        address = address.ipv4_mapped or address
    return address.is_loopback or address.is_unspecified


def transport_for(url: str) -> httpx.BaseTransport | None:
    """A proxy cannot reach this machine's own server, and would be sent the caller's token.

    httpx reads proxies from the environment only when it is given no transport.
    """
    return httpx.HTTPTransport() if _is_this_machine(httpx.URL(url).host) else None


def is_temporary(response: httpx.Response) -> bool:
    return response.status_code in (408, 429) or response.is_server_error


def asked_wait(response: httpx.Response) -> float:
    """The seconds in `Retry-After`, or 0."""
    asked = response.headers.get("Retry-After", "")
    return float(asked) if asked.isdecimal() else 0


def backoff(failures: int, longest: float) -> float:
    """Seconds to wait. The spread keeps clients that failed together from coming back together."""
    doubled = _FIRST_WAIT * 2.0 ** min(failures - 1, 16)
    return min(doubled, longest) * random.uniform(1, 1.5)
