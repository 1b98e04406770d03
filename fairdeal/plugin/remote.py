"""For a player's client: calls to a service that may be down for a while, or may be dishonest."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import httpx
import tenacity

from fairdeal import retries
from fairdeal.retries import is_temporary

__all__ = ["AnswerTooLarge", "Connection", "is_temporary"]

_LONGEST_BACKOFF = 2  # seconds, since a person is waiting
_MAX_ANSWER = 2**20

Result = TypeVar("Result")


class AnswerTooLarge(Exception):
    """An answer's body is past 1 MiB."""


class Connection:
    """Calls are repeated for `patience` seconds. `say` is told when a second try fails."""

    def __init__(self, url: str, patience: float, say: Callable[[str], None]) -> None:
        self.patience, self._say = patience, say
        self._http = httpx.Client(
            base_url=url,
            headers={"Accept-Encoding": "identity", "Content-Type": "application/json"},
            transport=retries.transport_for(url),
        )

    def close(self) -> None:
        self._http.close()

    def send(
        self, path: str, body: bytes | None, headers: Mapping[str, str], seconds: float
    ) -> httpx.Response:
        """A POST of `body`, or a GET. Each try has `seconds` in all. Raises httpx's errors."""
        once = partial(self._send_once, path, body, headers, seconds)
        stop = tenacity.stop_before_delay(self.patience)
        return retries.send_with_retries(once, stop, _LONGEST_BACKOFF, self._report_retry)

    def poll(self, ask: Callable[[], Result | None]) -> Result | None:
        """Call `ask` until it gives something other than None, or patience ends."""
        return tenacity.Retrying(
            retry=tenacity.retry_if_result(lambda result: result is None),
            wait=retries.backoff(_LONGEST_BACKOFF),
            stop=tenacity.stop_before_delay(self.patience),
            retry_error_callback=lambda attempt: None,
        )(ask)

    def _report_retry(self, attempt: tenacity.RetryCallState) -> None:
        if attempt.attempt_number == 2:
            left = self.patience - (attempt.seconds_since_start or 0)
            self._say(f"No answer from the server; trying for {left:.0f} seconds more.")

    def _send_once(
        self, path: str, body: bytes | None, headers: Mapping[str, str], seconds: float
    ) -> httpx.Response:
        end, answer = time.monotonic() + seconds, bytearray()
        method = "POST" if body else "GET"
        with self._http.stream(method, path, content=body, headers=headers, timeout=seconds) as got:
            for chunk in got.iter_raw():  # Raw, so that nothing small unpacks into something huge.
                answer += chunk
                if len(answer) > _MAX_ANSWER:
                    raise AnswerTooLarge("it is over 1 MiB")
                if time.monotonic() > end:
                    raise httpx.ReadTimeout("the answer came too slowly")
        got.headers.pop("Content-Encoding", None)
        return httpx.Response(got.status_code, headers=got.headers, content=bytes(answer))
