"""Rooms in the service: stored, waited on, and dealt through the calls that any operator makes.

A change is stored first, and the service's calls follow from what is stored. Those calls can be
repeated, so whichever worker next sees a room finishes what a crash left undone.
"""

import secrets
import time
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from euchre.engine import record
from euchre.rooms.room import Room
from fairdeal.server.http.problems import Problem
from fairdeal.server.service import Service
from fairdeal.server.store.accounts import Caller
from fairdeal.server.store.plugin_records import Record

OPERATOR = "euchre-table"
# With no vowels a code spells no word, and has no letter that reads as a digit.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"

Edit = Callable[[Room, float], None]

_CALLER = Caller(OPERATOR)
_decode = msgspec.json.Decoder(Room).decode


class NoRoom(Exception):
    """There is no such room, or no seat in it for this token. The two are not told apart."""


class Kept(NamedTuple):
    version: int
    room: Room


def _kept(found: Record | None) -> Kept:
    if not found:
        raise NoRoom
    return Kept(found.version, _decode(found.text))


def _stored(room: Room, now: float) -> tuple[str, int]:
    return msgspec.json.encode(room).decode(), room.expires(now)


def _key(code: str) -> str:
    return f"euchre/room/{code}"


class Keeper:
    def __init__(self, service: Service) -> None:
        self._service, self._records = service, service.records

    async def open(self, room: Room) -> str:
        """Store a new room and give its code. No one joins a game against bots, so its is long."""
        for _ in range(20):
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(24 if room.solo else 4))
            if await self._records.add(_key(code), *_stored(room, time.time())):
                return code
        raise Problem(503, "every room is in use; try again later", headers={"Retry-After": "60"})

    async def read(self, code: str) -> Kept:
        return await self._settled(code, _kept(await self._records.read(_key(code))))

    async def change(self, code: str, edit: Edit) -> Kept:
        return await self._settled(code, await self._change(code, edit))

    async def wait(
        self, code: str, version: int, seconds: float, admit: Callable[[Room], object]
    ) -> Kept:
        """The room once it is past `version`, or as it is after `seconds`. `admit` may raise."""
        end = time.monotonic() + seconds
        with self._records.watching(_key(code)) as watch:
            # Someone who is following along needs no read: the watch tells of anything newer.
            recent = self._records.recent(_key(code), version) if version > 0 else None
            kept = await (self._settled(code, _kept(recent)) if recent else self.read(code))
            admit(kept.room)
            while kept.version == version and (left := end - time.monotonic()) > 0:
                if self._records.stopping:
                    break
                heard = await watch.wait(version, min(left, kept.room.due(time.time()) + 0.01))
                # Whoever made the change that was heard is settling it already.
                kept = _kept(heard) if heard else await self.read(code)
        return kept

    async def _change(self, code: str, edit: Edit) -> Kept:
        def edited(text: str) -> tuple[str, int]:
            room, now = _decode(text), time.time()
            room.tick(now)
            edit(room, now)
            return _stored(room, now)

        return _kept(await self._records.change(_key(code), edited))

    async def _settled(self, code: str, kept: Kept) -> Kept:
        if kept.room.due(time.time()) <= 0:
            kept = await self._change(code, lambda room, now: None)
        while True:
            try:
                edit = await self._next_call(kept.room)
            except Problem as problem:
                if problem.status >= 500:
                    raise
                edit = _stopped
            if not edit:
                return kept
            kept = await self._change(code, _unless_overtaken(kept.room, edit))

    async def _next_call(self, room: Room) -> Edit | None:
        """Make the call that the room is waiting for, if any, and say how to note its result."""
        service, game_id, n = self._service, room.game_id or "", len(room.hands)
        if room.phase == "offering":
            offered = await service.create(_CALLER, room.terms, f"{room.nonce}:{room.round}")
            return lambda room, now: room.offered(offered["game_id"], now)
        if room.phase not in ("playing", "ending"):
            return None
        if room.closed < n:
            state = room.hands[-1].states()[-1]
            if room.phase == "playing" and not state.over:
                return None
            await service.close(
                _CALLER, game_id, n, record.write_play(state, room.hands[-1].standins)
            )
            return lambda room, now: setattr(room, "closed", n)
        if room.won or room.phase == "ending":
            await service.reveal(_CALLER, game_id, "finished" if room.won else "abandoned")
            return lambda room, now: room.finish()
        if not n:
            await service.take_seeds(_CALLER, game_id, [p.seed for p in room.seated.values()])
        cards = await service.deal(_CALLER, game_id, n + 1)
        seed, player_seed = await service.bot_seeds(_CALLER, game_id, n + 1)
        return lambda room, now: room.dealt(cards, seed, player_seed, now)


def _stopped(room: Room, now: float) -> None:
    room.finish("The service has ended this game.")


def _stage(room: Room) -> tuple[object, ...]:
    return room.nonce, room.round, room.phase, len(room.hands), room.closed


def _unless_overtaken(before: Room, edit: Edit) -> Edit:
    """Another request may have made the same call, and noted it first."""
    return lambda room, now: edit(room, now) if _stage(room) == _stage(before) else None
