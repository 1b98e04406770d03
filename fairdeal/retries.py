"""How this project's HTTP clients treat proxies, and when they send a call again."""

import ipaddress
import random
import socket
from collections.abc import Callable

import httpx
import tenacity

_FIRST_WAIT = 0.25  # seconds


def _is_this_machine(host: str) -> bool:
    host = host.rstrip(".")
    if host == "localhost" or host.endswith(".localhost"):
        return True
    try:
        # The resolver knows every spelling of an address, such as 127.1. This looks up no name.
        *_, socket_address = socket.getaddrinfo(host, None, flags=socket.AI_NUMERICHOST)[0]
    except (OSError, UnicodeError):
        return False
    address = ipaddress.ip_address(socket_address[0])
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


def _asked_wait(attempt: tenacity.RetryCallState) -> float:
    """The seconds in the last answer's `Retry-After`, or 0."""
    if not attempt.outcome or attempt.outcome.failed:
        return 0
    asked = attempt.outcome.result().headers.get("Retry-After", "")
    return float(asked) if asked.isdecimal() else 0


def backoff(longest: float) -> Callable[[tenacity.RetryCallState], float]:
    """Waits that double. The spread keeps clients that failed together from returning together."""
    doubling = tenacity.wait_exponential(_FIRST_WAIT, max=longest)
    return lambda attempt: doubling(attempt) * random.uniform(1, 1.5)


def send_with_retries(
    send: Callable[[], httpx.Response],
    stop: Callable[[tenacity.RetryCallState], bool],
    longest_backoff: float,
    before_sleep: Callable[[tenacity.RetryCallState], None] | None = None,
) -> httpx.Response:
    """The first answer that is not temporary. At `stop`, the last answer, or its error."""
    wait = backoff(longest_backoff)
    return tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(httpx.RequestError)
        | tenacity.retry_if_result(is_temporary),
        wait=lambda attempt: max(wait(attempt), _asked_wait(attempt)),
        stop=stop,
        before_sleep=before_sleep,
        retry_error_callback=lambda attempt: attempt.outcome and attempt.outcome.result(),
    )(send)
