"""The table's calls over HTTP. An answer is believed only as far as its size and form."""

import re
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

import httpx
import msgspec

from euchre.rooms.messages import TOKEN_HEADER, Command, Cursor, Join, Open, Scene, Seated
from fairdeal import retries
from fairdeal.cli.render.output import CommandError
from fairdeal.core.open.documents import Receipt
from fairdeal.core.reading import UnreadableError, load

# Seconds of retrying: enough for a restart once seated, few for an address that may be wrong.
PATIENCE, BRIEF_PATIENCE = 90.0, 6.0
MAX_ANSWER = 2**20  # ten times the longest scene or receipt
_LONG_POLL = 20
_TIMEOUT = 15
_LONGEST_BACKOFF = 2  # A person is waiting.

_Form = TypeVar("_Form")


class Trouble(CommandError):
    """The server gave no answer that can be used. That says nothing about its honesty."""


class Refused(Trouble):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(f"the server says: {detail}")
        self.status = status


class Garbled(Trouble):
    def __init__(self, cause: object) -> None:
        super().__init__(f"the server's answer is not a euchre table's ({str(cause)[:160]})")


class _Problem(msgspec.Struct):
    detail: str


def address(typed: str) -> str:
    """The server's URL in one spelling, since saved seats are found by it."""
    try:
        url = httpx.URL(typed.strip())
        if url.scheme in ("http", "https") and url.host and (url.port or 0) in range(65536):
            url.host.encode("idna")  # The resolver raises no network error for a bad label.
            if url.userinfo or url.query or url.fragment:
                raise CommandError("--server takes the address alone; give a code with --room")
            return str(url.copy_with(query=None, fragment=None)).rstrip("/")
    except (httpx.InvalidURL, UnicodeError):
        pass
    raise CommandError("--server takes an address such as http://127.0.0.1:8000")


def _decoded(body: bytes, form: type[_Form]) -> _Form:
    try:
        return msgspec.json.decode(body, type=form)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise Garbled(error) from None


def _detail(status: int, body: bytes) -> str:
    try:
        return _decoded(body, _Problem).detail[:200]
    except Garbled:
        return f"status {status}, with no word from a euchre table; check the address"


class Link:
    def __init__(self, server: str, say: Callable[[str], None]) -> None:
        self.server, self.patience, self._say = server, BRIEF_PATIENCE, say
        self._http = httpx.Client(
            base_url=server,
            headers={"Accept-Encoding": "identity", "Content-Type": "application/json"},
            transport=retries.transport_for(server),
        )

    def close(self) -> None:
        self._http.close()

    def enter(self, path: str, asked: Open | Join) -> Seated:
        seated = _decoded(self._call(f"/euchre/{path}", msgspec.json.encode(asked)), Seated)
        if not re.fullmatch("[A-Z]{4,24} [!-~]{1,256}", f"{seated.code} {seated.token}"):
            raise Garbled("no room code or no token")
        return seated

    def look(self, seated: Seated, after: Cursor, past: int | None = None) -> Scene:
        """The scene now, or when it has changed from version `past`."""
        path = f"/euchre/rooms/{seated.code}?version={past or 0}"
        path += f"&round={after.round}&hand={after.hand}&step={after.step}"
        body = self._call(path, token=seated.token, held=0 if past is None else _LONG_POLL)
        scene = _decoded(body, Scene)
        if len(scene.seats) != 4 or scene.seat is None or scene.seat not in range(4):
            raise Garbled("no seat among four")
        if not (0 <= scene.version < 2**53 and 0 <= scene.round < 2**53):
            raise Garbled("a number out of range")
        if scene.game_id is not None and not re.fullmatch("[0-9a-f]{64}", scene.game_id):
            raise Garbled("no game id")
        if scene.version == past:
            time.sleep(0.25)  # A server that does not hold the call is not hammered.
        return scene

    def send(self, seated: Seated, command: Command) -> str | None:
        """Gives the room's reason if it declines, as it does a repeat after a lost answer."""
        try:
            body = self._call(
                f"/euchre/rooms/{seated.code}", msgspec.json.encode(command), seated.token
            )
        except Refused as refused:
            if refused.status != 409:
                raise
            return str(refused)
        if "version" not in _decoded(body, dict[str, object]):
            raise Garbled("no version")
        return None

    def receipt(self, game_id: str) -> Receipt:
        try:
            return load(Receipt, self._call(f"/v1/games/{game_id}"))
        except UnreadableError as error:
            raise Garbled(error) from None

    def tries(self) -> Iterator[float]:
        """Yields at growing intervals until patience ends. Each value is the seconds left."""
        end, failures = time.monotonic() + self.patience, 0
        yield self.patience
        while (left := end - time.monotonic()) > 0:
            failures += 1
            time.sleep(min(left, retries.backoff(failures, _LONGEST_BACKOFF)))
            yield max(0, end - time.monotonic())

    def _call(self, path: str, body: bytes | None = None, token: str = "", held: int = 0) -> bytes:
        cause = ""
        for attempt, left in enumerate(self.tries()):
            if attempt == 2:
                self._say(f"No answer from the server; trying for {left:.0f} seconds more.")
            try:
                response, answer = self._once(path, body, token, held + _TIMEOUT)
            except httpx.HTTPError as error:
                cause = str(error)[:160] or type(error).__name__
                continue
            except (httpx.InvalidURL, UnicodeError) as error:  # in a header such as Location
                raise Garbled(error) from None
            if response.is_success:
                return answer
            cause = _detail(response.status_code, answer)
            if not retries.is_temporary(response):
                raise Refused(response.status_code, cause)
            if (asked := retries.asked_wait(response)) > left:
                break
            time.sleep(asked)
        raise Trouble(f"no answer from {self.server}: {cause}")

    def _once(
        self, path: str, body: bytes | None, token: str, seconds: float
    ) -> tuple[httpx.Response, bytes]:
        end, answer = time.monotonic() + seconds, bytearray()
        method, headers = "POST" if body else "GET", {TOKEN_HEADER: token} if token else {}
        with self._http.stream(method, path, content=body, headers=headers, timeout=seconds) as got:
            for chunk in got.iter_raw():  # Raw, so that nothing small unpacks into something huge.
                answer += chunk
                if len(answer) > MAX_ANSWER:
                    raise Garbled("it is over 1 MiB")
                if time.monotonic() > end:
                    raise httpx.ReadTimeout("the answer came too slowly")
        return got, bytes(answer)
