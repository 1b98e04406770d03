"""The operator's client for the receipt service: the dealers' steps over HTTP, retried safely."""

import re
import secrets
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx
import msgspec
import tenacity

from fairdeal import retries
from fairdeal.issue.private.step import Step, require_seat
from fairdeal.protocol.private.documents import MAX_SEATS, SeenCard
from fairdeal.protocol.reading import typed_hash
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.value_types import Ending, Json
from fairdeal.protocol.whole_deck.documents import Cards

__all__ = ["Client", "ServiceError"]

_LONGEST_BACKOFF, _LONGEST_WAIT = 8, 60  # seconds
_Answer = TypeVar("_Answer")


class ServiceError(Exception):
    """A call was refused, or never answered. `problem` is an RFC 9457 document either way.

    `status` is None where no answer came. Then, as after a 5xx, the call may have taken effect.
    """

    def __init__(self, problem: Json) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status: int | None = problem.get("status")

    def __str__(self) -> str:
        return f"{self.problem.get('title')}: {self.problem.get('detail')}"


class Offered(msgspec.Struct, frozen=True):
    game_id: str
    receipt: Json


class _Cards(Cards, frozen=True, forbid_unknown_fields=False):
    """A later service may add members."""


class _SeenCard(SeenCard, frozen=True, forbid_unknown_fields=False):
    """A later service may add members."""


class _StepAnswer(HidesSecrets, msgspec.Struct):
    cards: list[_SeenCard]
    public: Json
    seats: list[Json]


class _Page(msgspec.Struct):
    games: list[Json]
    next: str | None


class _Keys(msgspec.Struct):
    keys: list[str]


def _read(response: httpx.Response, kind: type[_Answer]) -> _Answer:
    problem: Json = {
        "title": response.reason_phrase,
        "status": response.status_code,
        "detail": "the answer is not the service's; check the URL and any proxy",
    }
    try:
        if response.is_success:
            return msgspec.json.decode(response.content, type=kind)
        problem |= msgspec.json.decode(response.content, type=Json)
    except (msgspec.DecodeError, UnicodeDecodeError):
        pass
    raise ServiceError(problem)


def _send(http: httpx.Client, request: httpx.Request, attempts: int) -> httpx.Response:
    """Every attempt sends the one request, and so the same body and the same Idempotency-Key."""

    def gives_up(attempt: tenacity.RetryCallState) -> bool:
        return attempt.attempt_number >= attempts or attempt.upcoming_sleep > _LONGEST_WAIT

    try:
        return retries.send_with_retries(partial(http.send, request), gives_up, _LONGEST_BACKOFF)
    except httpx.RequestError as error:
        detail = f"{type(error).__name__}: {error}; repeating the call is safe"
        raise ServiceError({"title": "No answer", "detail": detail}) from error


class _SharedCalls:
    """The calls that games of every format have."""

    def __init__(self, http: httpx.Client, attempts: int, path: str) -> None:
        self._http, self._attempts, self._path = http, attempts, path

    def take_seeds(self, game_id: str, seeds: Sequence[str]) -> Json:
        """Hand in one seed, or one for each seal. Returns the offer with the seeds."""
        return self._call("PUT", f"{self._game(game_id)}/seeds", Json, json={"player_seeds": seeds})

    def receipt(self, game_id: str) -> Json:
        """All that is public so far. It needs no token."""
        return self._call("GET", self._game(game_id), Json)

    def games(self, state: str | None = None) -> Iterator[Json]:
        """A summary of each of the operator's games in this format, oldest first."""
        query = {"state": state}
        while True:
            page = self._call("GET", self._path, _Page, params=_given(query))
            yield from page.games
            if not page.next:
                return
            query["after"] = page.next

    def _offer(self, terms: Json, idempotency_key: str | None) -> Offered:
        # Quoted so that any string can be a key, which a header could not carry.
        headers = {"Idempotency-Key": quote(idempotency_key or secrets.token_hex(16))}
        return self._call("POST", self._path, Offered, json=_given(terms), headers=headers)

    def _game(self, game_id: str) -> str:
        return f"{self._path}/{typed_hash('a game id', game_id)}"

    def _call(self, method: str, path: str, kind: type[_Answer], **parts: Any) -> _Answer:
        request = self._http.build_request(method, path, **parts)
        return _read(_send(self._http, request, self._attempts), kind)


class Client(_SharedCalls):
    """Each call is sent up to `attempts` times. It may be shared between threads."""

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        attempts: int = 6,
        timeout: float = 30,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        if not re.match("(?i)https?://[^/]", url):
            raise ValueError("the service's URL must start with http:// or https://")
        # Checked here because the HTTP library's own complaint would quote the token.
        token = None if token is None else token.strip()
        if token is not None and not re.fullmatch("[!-~]+", token):
            raise ValueError("a token is one word, as `fairdeal token create` printed it")
        if attempts < 1:
            raise ValueError("`attempts` is at least 1")
        http = httpx.Client(
            base_url=url,
            headers={"Authorization": f"Bearer {token}"} if token else {},
            timeout=timeout,
            transport=transport or retries.transport_for(url),
        )
        super().__init__(http, attempts, "/v1/games")
        self.private = PrivateCalls(http, attempts, "/v2/games")

    def __repr__(self) -> str:
        return f"<Client of {self._http.base_url.netloc.decode()}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.disconnect()

    def disconnect(self) -> None:
        self._http.close()

    def offer(
        self,
        deck: str | Sequence[str],
        *,
        capacity: int | None = None,
        deal: Mapping[str, int] | None = None,
        seals: Sequence[Json] | None = None,
        game: Json | None = None,
        expires: int | None = None,
        label: str | None = None,
        idempotency_key: str | None = None,
    ) -> Offered:
        """Commit to a new game. Give a key of your own to repeat this after your own restart."""
        terms = {"deck": deck, "capacity": capacity, "deal": deal, "seals": seals, "game": game}
        terms |= {"expires": expires, "label": label}
        return self._offer(terms, idempotency_key)

    def deal(self, game_id: str, n: int) -> Cards:
        """Open hand `n`. The cards are for the operator's eyes."""
        return self._call("PUT", f"{self._game(game_id)}/hands/{n:d}", _Cards)

    def close(self, game_id: str, n: int, play: Json | None = None) -> Json:
        """End hand `n`. Returns its receipt, which shows the whole deck."""
        path = f"{self._game(game_id)}/hands/{n:d}/close"
        return self._call("PUT", path, Json, json=_given({"play": play}))

    def reveal(self, game_id: str, ended: Ending = "finished") -> Json:
        """End the game. Returns its whole receipt."""
        return self._call("PUT", f"{self._game(game_id)}/reveal", Json, json={"ended": ended})

    def keys(self, operator: str) -> list[str]:
        """An operator's public keys, newest first. It needs no token."""
        return self._call("GET", f"/v1/operators/{quote(operator, safe='')}/keys", _Keys).keys


class PrivateCalls(_SharedCalls):
    """`Client.private`: the calls for `fairdeal/2` games."""

    def offer(
        self,
        deck: str | Sequence[str],
        piles: Mapping[str, Any],
        *,
        seals: Sequence[Json] | None = None,
        reveal: bool = False,
        game: Json | None = None,
        expires: int | None = None,
        label: str | None = None,
        idempotency_key: str | None = None,
    ) -> Offered:
        """Commit to a new game. Give a key of your own to repeat this after your own restart."""
        terms: Json = {"deck": deck, "piles": dict(piles), "seals": seals, "reveal": reveal or None}
        terms |= {"game": game, "expires": expires, "label": label}
        return self._offer(terms, idempotency_key)

    def step(
        self, game_id: str, n: int, deal: Sequence[Json] = (), show: Sequence[int] = ()
    ) -> Step:
        """Take step `n`, counted from 1: deal cards, and then turn dealt ones up."""
        path = f"{self._game(game_id)}/steps/{n:d}"
        answer = self._call("PUT", path, _StepAnswer, json={"deal": deal, "show": show})

        def receipt_for(seat: int | None) -> Json:
            return answer.public if seat is None else answer.seats[seat]

        return Step(answer.cards, len(answer.seats), receipt_for)

    def end(self, game_id: str, ended: Ending = "finished", play: Json | None = None) -> Json:
        """End the game. Returns its public receipt."""
        body = _given({"ended": ended, "play": play})
        return self._call("PUT", f"{self._game(game_id)}/end", Json, json=body)

    def seat_receipt(self, game_id: str, seat: int) -> Json:
        """All that this seat may see so far. It is for that seat, and for no one else."""
        require_seat(seat, MAX_SEATS)
        return self._call("GET", f"{self._game(game_id)}/seats/{seat}", Json)


def _given(members: Mapping[str, Any]) -> Json:
    return {name: value for name, value in members.items() if value is not None}
