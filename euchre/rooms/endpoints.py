"""The table's page and its calls, added to the service through the game's entry point."""

import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib.resources import files

import msgspec
from fastapi import FastAPI, Request, Response

from euchre import teaching
from euchre.bots import LEVELS
from euchre.rooms import frames, messages
from euchre.rooms.messages import TOKEN_HEADER, AnyCommand, Cursor, Seated
from euchre.rooms.room import Person, Refusal, Room
from euchre.rooms.serve_options import Options
from euchre.rooms.storage import NoRoom, RoomStore, StoredRoom
from fairdeal.plugin import digest
from fairdeal.plugin.hosting import Host, Problem, Rate

MAX_MESSAGE_KIB = 4
POLL_SECONDS = 20
GUESS_RATE = "20/minute"
MESSAGE_RATE = "50/second"


def _name(typed: str) -> str:
    name = " ".join(typed.split())
    if not name.isprintable():
        raise Problem(422, "a name is at most 24 printable characters", "name")
    # The table's sentences call each player "You", so no one else may be called that.
    return "Player" if name.lower() in ("", "you") else name


def _bot(level: str, field: str) -> str:
    if not (bot := LEVELS.get(level, level if level in LEVELS.values() else None)):
        raise Problem(422, f"the levels are {', '.join(LEVELS)}", field)
    return bot


def _seat(room: Room, token: str) -> int:
    if (seat := room.seat_of(token)) is None:
        raise NoRoom
    return seat


def _carry_out(room: Room, seat: int, command: AnyCommand, now: float) -> None:
    match command:
        case messages.Sit():
            room.sit(seat, command.seat)
        case messages.Start():
            room.start(secrets.randbelow(4), now)
        case messages.Seal():
            room.take_seal(seat, command.hash)
        case messages.Seed():
            room.take_seed(seat, command.game_id, command.seed)
        case messages.Move():
            room.move(seat, command.hand, command.step, command.action, now)
        case messages.Back():
            room.back(seat, now)
        case messages.Leave():
            room.leave(seat, now)
        case messages.Again():
            room.again()


class _Endpoints:
    def __init__(self, host: Host) -> None:
        options: Options = host.options
        self._host, self._store = host, RoomStore(host)
        self._wait, self._rooms = options.seat_wait, options.room_rate
        self._guesses, self._messages = Rate(GUESS_RATE), Rate(MESSAGE_RATE)

    @contextmanager
    def _room_request(self, request: Request, by_token: bool) -> Iterator[tuple[str, str]]:
        """Gives the room's code and the caller's token. Each miss counts as a guess."""
        code, caller = request.path_params["code"].upper(), self._host.address(request)
        token = request.headers.get(TOKEN_HEADER, "")
        # A token cannot be guessed, so those who hold one are not locked out by others' guesses.
        if not by_token:
            self._guesses.check(caller)
        try:
            if not re.fullmatch("[A-Z]{4,24}", code):
                raise NoRoom
            yield code, token
        except NoRoom:
            self._guesses.count(caller)
            raise Problem(404, "There is no such room, or you have no seat in it.") from None
        except Refusal as refusal:
            raise Problem(409, str(refusal)) from None

    async def about(self) -> Response:
        return self._host.answer(
            {"levels": list(LEVELS), "rules": teaching.RULES, "wait": self._wait}
        )

    async def open(self, request: Request) -> Response:
        asked: messages.Open = await self._host.read_message(
            request, messages.Open, MAX_MESSAGE_KIB
        )
        bots = [_bot(asked.bots, "bots")] * 4
        bots[2] = _bot(asked.partner or asked.bots, "partner")
        token = secrets.token_urlsafe(32)
        people = [Person(_name(asked.name), digest(token)), None, None, None]
        self._rooms.count(self._host.address(request))
        room = Room(
            nonce=secrets.token_hex(16), solo=asked.solo, bots=bots, wait=self._wait, people=people
        )
        if room.solo:
            room.start(secrets.randbelow(4), time.time())
        return self._host.answer(Seated(await self._store.open(room), token), 201)

    async def join(self, request: Request) -> Response:
        asked: messages.Join = await self._host.read_message(
            request, messages.Join, MAX_MESSAGE_KIB
        )
        name, token = _name(asked.name), asked.token or secrets.token_urlsafe(32)
        with self._room_request(request, by_token=False) as (code, _):
            await self._store.change(code, lambda room, now: room.join(name, token, asked.seat))
        return self._host.answer(Seated(code, token), 201)

    async def look(self, request: Request) -> Response:
        try:
            query = dict(request.query_params)
            after = msgspec.convert(query, Cursor, strict=False)
            version = int(query.get("version", 0))
        except ValueError:
            raise Problem(422, "version, round, hand and step are whole numbers", "query") from None
        by_token = TOKEN_HEADER in request.headers
        with self._room_request(request, by_token) as (code, token):
            if by_token:
                stored = await self._store.wait(
                    code, version, POLL_SECONDS, lambda room: _seat(room, token)
                )
            else:
                stored = await self._store.read(code)
            seat = _seat(stored.room, token) if by_token else None
        return self._host.answer(messages.scene(code, *stored, seat, after, time.time()))

    async def command(self, request: Request) -> Response:
        command: AnyCommand = await self._host.read_message(request, AnyCommand, MAX_MESSAGE_KIB)
        with self._room_request(request, by_token=True) as (code, token):
            self._messages.count(digest(token))
            stored: StoredRoom = await self._store.change(
                code, lambda room, now: _carry_out(room, _seat(room, token), command, now)
            )
        return self._host.answer({"version": stored.version})

    async def hint(self, request: Request) -> Response:
        with self._room_request(request, by_token=True) as (code, token):
            self._messages.count(digest(token))
            room = (await self._store.read(code)).room
            seat = _seat(room, token)
            view = room.hand.state.view(seat) if room.hands else None
            if not view or view.over or view.turn != seat:
                raise Refusal("A hint is for your own turn.")
        return self._host.answer(await self._host.run(f"hint {code}", partial(frames.hint, view)))


def mount(app: FastAPI, host: Host) -> None:
    host.add_assets("euchre")
    host.add_page("/", (files("euchre") / "web/table/index.html").read_text("utf-8"))
    table = _Endpoints(host)
    for method, path, endpoint in (
        ("GET", "/rooms/{code}", table.look),
        ("POST", "/rooms/{code}", table.command),
        ("POST", "/rooms/{code}/seats", table.join),
        ("GET", "/rooms/{code}/hint", table.hint),
        ("POST", "/rooms", table.open),
        ("GET", "/about", table.about),
    ):
        app.add_api_route(f"/euchre{path}", endpoint, methods=[method], include_in_schema=False)
