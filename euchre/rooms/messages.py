"""What a player may send to a room, and what a room sends back. See docs/table.md."""

from typing import Annotated

from msgspec import Meta, Struct, field

from euchre.engine.record import HUMAN, names_from
from euchre.rooms.frames import Frame, frame
from euchre.rooms.room import Phase, Room
from fairdeal.plugin import Hash, HidesSecrets, Text

TOKEN_HEADER = "X-Seat-Token"
_MAX_FRAMES = 60

SeatNumber = Annotated[int, Meta(ge=0, le=3)]


class Message(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Open(Message, frozen=True):
    name: str = ""
    solo: bool = False
    bots: str = "medium"
    partner: str | None = None  # the level of seat 2's bot


class Join(HidesSecrets, Message, frozen=True):
    name: str = ""
    seat: SeatNumber | None = None
    # A client that brings its own token can repeat the call without taking a second seat.
    token: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{32,128}\Z")] | None = None


class Command(Message, frozen=True, tag_field="do", tag=str.lower):
    pass


class Sit(Command, frozen=True):
    seat: SeatNumber


class Rename(Command, frozen=True):
    name: str


class Start(Command, frozen=True):
    pass


class Seal(Command, frozen=True):
    hash: Hash


class Seed(HidesSecrets, Command, frozen=True):
    game_id: Hash
    seed: Text


class Move(HidesSecrets, Command, frozen=True):
    hand: int
    step: int
    action: str


class Back(Command, frozen=True):
    pass


class Leave(Command, frozen=True):
    pass


class Again(Command, frozen=True):
    pass


AnyCommand = Sit | Rename | Start | Seal | Seed | Move | Back | Leave | Again


class Seated(HidesSecrets, Struct, frozen=True):
    code: str
    token: str


class Seat(Struct, frozen=True):
    name: str
    bot: str | None  # None for a person
    away: bool = False
    ready: bool = False  # has given the seal or seed that is being waited for


class Scene(Struct, frozen=True, kw_only=True):
    code: str
    version: int
    solo: bool
    phase: Phase
    game_number: int = field(name="round")  # how many games have begun in the room
    seat: int | None  # None for someone with only the code
    seats: list[Seat]
    wait: float
    seconds_left: float | None
    notice: str
    game_id: str | None
    closed: int
    frames: list[Frame]
    more: bool  # whether frames follow these
    # The end of the game that the caller's cursor is in, if the room has gone on from it.
    earlier: "Scene | None" = None


class Cursor(Struct, frozen=True):
    """The last frame that a client has."""

    game_number: int = field(name="round", default=0)
    hand: int = 0
    step: int = -1


def _seats(room: Room, viewer: int | None) -> list[Seat]:
    seats = []
    for seat, (person, who) in enumerate(zip(room.people, room.seats, strict=True)):
        if person:
            ready = person.seal if room.phase == "sealing" else person.seed
            seats.append(Seat(person.name, None, person.away, bool(ready)))
        else:
            place = "Bot" if viewer is None else names_from(viewer)[seat]
            seats.append(Seat(place, None if who == HUMAN else who))
    return seats


def _frames(room: Room, seat: int, names: list[str], after: Cursor) -> list[Frame]:
    last = (after.hand, after.step) if after.game_number == room.game_number else (0, 0)
    frames: list[Frame] = []
    for n, hand in enumerate(room.hands, 1):
        if n < last[0] or len(frames) > _MAX_FRAMES:
            continue
        states = hand.states()
        stood_in = {standin.action + 1 for standin in hand.standins}
        for step, state in enumerate(states):
            if (n, step) > last:
                before = states[step - 1].view(seat) if step else None
                action = hand.actions[step - 1] if step else None
                frames.append(
                    frame(n, step, before, action, state.view(seat), step in stood_in, names)
                )
    return frames


def scene(
    code: str, version: int, room: Room, seat: int | None, after: Cursor, now: float
) -> Scene:
    seats, frames = _seats(room, seat), []
    if seat is not None:
        frames = _frames(
            room, seat, ["You" if i == seat else s.name for i, s in enumerate(seats)], after
        )
    return Scene(
        code=code,
        version=version,
        solo=room.solo,
        phase=room.phase,
        game_number=room.game_number,
        seat=seat,
        seats=seats,
        wait=room.wait,
        seconds_left=room.deadline and round(max(0, room.deadline - now), 1),
        notice=room.notice,
        game_id=None if seat is None else room.game_id,
        closed=room.closed,
        frames=frames[:_MAX_FRAMES],
        more=len(frames) > _MAX_FRAMES,
        earlier=None if seat is None else _earlier(code, version, room, seat, after, now),
    )


def _earlier(
    code: str, version: int, room: Room, seat: int, after: Cursor, now: float
) -> Scene | None:
    if not room.earlier or room.earlier.game_number != after.game_number:
        return None
    # Seats can change in the lobby, so it is the token that tells which one was the caller's.
    for old_seat, person in room.earlier.seated.items():
        if person.token_hash == room.seated[seat].token_hash:
            return scene(code, version, room.earlier, old_seat, after, now)
    return None
