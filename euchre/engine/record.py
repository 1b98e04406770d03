"""Euchre inside a receipt: the terms in `offer.game` and the record in each hand's `play`."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import UNSET, Struct, UnsetType

from euchre.engine.rules import Pair, State

NAME: Literal["euchre/1"] = "euchre/1"
HUMAN = "human"
DECK = "euchre24"
# Every hand gives a point or more, so 9-9 after 18 hands is the longest way to a last one.
CAPACITY = 19
DEAL = {"seats": 4, "cards": 5, "turned": 1}

_Form = TypeVar("_Form")


class RecordError(ValueError):
    """Terms or a play record that are not of euchre's form. The message gives the place."""


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    name: Literal["euchre/1"]
    seats: tuple[str, str, str, str]  # each `HUMAN` or a bot id


class Standin(Struct, frozen=True, forbid_unknown_fields=True):
    """A move that a bot made for an absent human."""

    action: int  # counting the hand's actions from 0
    bot: str


class Play(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    score: Pair  # before the hand
    actions: tuple[str, ...]
    points: Pair | UnsetType = UNSET  # exactly when the hand is complete
    standins: tuple[Standin, ...] = ()


def write_terms(seats: Sequence[str]) -> dict[str, Any]:
    """The offer's `game` for four seats, each `HUMAN` or a bot id."""
    return _as_json(read_terms({"name": NAME, "seats": seats}))


def write_deal(first_dealer: int) -> dict[str, int]:
    """The offer's `deal`."""
    return {**DEAL, "first_dealer": first_dealer}


def offer_terms(seats: Sequence[str], first_dealer: int) -> dict[str, Any]:
    deal, game = write_deal(first_dealer), write_terms(seats)
    return {"deck": DECK, "capacity": CAPACITY, "deal": deal, "game": game}


def write_play(state: State, standins: Iterable[Standin] = ()) -> dict[str, Any]:
    """A hand's `play`, whether the hand is over or was cut short."""
    points = state.points if state.over else UNSET
    return _as_json(Play(state.score, state.actions, points, tuple(standins)))


def read_terms(game: object) -> Terms:
    return _read(game, Terms, "game")


def read_play(play: object) -> Play:
    """Read a hand's `play` as far as its form can be told without replaying it."""
    record = _read(play, Play, "play")
    previous = -1
    for standin in record.standins:
        if not 0 <= standin.action < len(record.actions):
            raise RecordError(f"a stand-in names action {standin.action}, which is not recorded")
        if standin.action <= previous:
            raise RecordError("the stand-ins are not in rising order of action")
        if standin.bot == HUMAN:
            raise RecordError(f"the stand-in for action {standin.action} is not a bot")
        previous = standin.action
    return record


def _read(value: object, form: type[_Form], place: str) -> _Form:
    try:
        return msgspec.convert(value, form)
    except msgspec.ValidationError as error:
        raise RecordError(str(error).replace("at `$", f"at `{place}")) from None


def _as_json(value: Struct) -> dict[str, Any]:
    # Through text, since `to_builtins` keeps tuples where a receipt read from a file has lists.
    return msgspec.json.decode(msgspec.json.encode(value), type=dict[str, Any])
