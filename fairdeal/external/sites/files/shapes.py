"""Sites' own records, read as `shapes.json` describes them. docs/sites.md explains that file."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec

from fairdeal.external.sites.bets import Hands
from fairdeal.external.sites.files.card_spellings import is_card, is_card_object
from fairdeal.external.sites.files.column_names import normalized_name
from fairdeal.external.sites.files.fields import OtherGame, other_game, read_hand, statement
from fairdeal.external.sites.files.json_values import JsonObject
from fairdeal.external.sites.schemes import Scheme, earlier_rules
from fairdeal.protocol.errors import UnreadableError

Paths = list[str]
"""Places where a value may be."""

Member = tuple[str, Any]


class Statement(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    hands: dict[str, Paths]  # by their field of `Hands`
    within: tuple[str, ...] = ("",)  # each object at one of these paths makes a statement
    spelling: str | None = None
    skip_first: bool = False


class Game(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    scheme: str | None
    statements: list[Statement] = []
    has: Paths = []  # what shows this game, where the site gives other games the same name


class Shape(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    has: list[Paths]
    games: dict[str, Game]  # by the record's name for the game, with "*" for any other
    lacks: Paths = []
    equals: dict[str, str] = {}
    game: Paths = []
    server_seed: Paths = []
    hash: Paths = []
    client_seed: Paths = []
    nonce: Paths = []


class Shapes(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    beside_rounds: list[str]  # members of an export whose entries have nonces but are not bets
    spellings: dict[str, dict[str, str]]  # each suit's ace; the number at its end counts up
    records: list[Shape]
    links: list[Shape]


SHAPES = msgspec.json.decode(Path(__file__).with_suffix(".json").read_bytes(), type=Shapes)


@cache
def _codes(spelling: str | None) -> dict[str, str]:
    codes = {}
    for suit, ace in SHAPES.spellings[spelling].items() if spelling else ():
        prefix = ace.rstrip("0123456789")
        for number, rank in enumerate("A23456789TJQK", int(ace.removeprefix(prefix))):
            codes[f"{prefix}{number}"] = rank + suit
    return codes


@cache
def site_codes(*spellings: str | None) -> set[str]:
    return {code for spelling in spellings for code in _codes(spelling)}


def _members_at(record: Any, path: str) -> list[Member]:
    """A path passes through a list to each element, and the key * stands for every key."""
    found: list[Member] = [("", record)]
    for key in path.split(".") if path else ():
        parents, found = found, []
        for _, parent in parents:
            for each in parent if type(parent) is list else (parent,):
                for member in each.members if type(each) is JsonObject else ():
                    if key in (member[0], "*") and member[1] is not None:
                        found.append(member)
    return found


def values_at(record: Any, path: str) -> list[Any]:
    return [value for _, value in _members_at(record, path)]


def as_hands(values: list[Any], codes: Container[str] = ()) -> list[Any]:
    """A path that leads to single cards gives one hand."""
    are_cards = all(
        is_card_object(value) or (type(value) is str and (value in codes or is_card(value)))
        for value in values
    )
    return [values] if values and are_cards else values


def _first(record: Any, paths: Paths) -> list[Member]:
    for path in paths:
        if found := _members_at(record, path):
            return found
    return []


def _one(record: JsonObject, paths: Paths) -> Any:
    found = [value for path in paths for value in values_at(record, path)] or [None]
    if found.count(found[0]) != len(found):
        raise UnreadableError(f"it has two values for {paths[0]}, and either could be meant")
    return found[0]


def matching(shapes: Iterable[Shape], record: JsonObject) -> Shape | None:
    for shape in shapes:
        if (
            all(_first(record, paths) for paths in shape.has)
            and all(values_at(record, path) == [value] for path, value in shape.equals.items())
            and not _first(record, shape.lacks)
        ):
            return shape
    return None


@lru_cache(maxsize=256)
def _possible(header: tuple[str, ...]) -> list[Shape]:
    return [
        shape
        for shape in SHAPES.records
        if all(any(path.partition(".")[0] in header for path in paths) for paths in shape.has)
    ]


def of_record(record: JsonObject, header: tuple[str, ...]) -> Shape | None:
    return matching(_possible(header), record)


def _seeds_and_nonce(shape: Shape, record: JsonObject) -> list[Any]:
    places = (shape.server_seed, shape.hash, shape.client_seed, shape.nonce)
    return [_one(record, paths) for paths in places]


def game_of(shape: Shape, record: JsonObject) -> Game | OtherGame:
    name = _one(record, shape.game)
    if not isinstance(name, str) or not re.fullmatch(r"[\w .-]{1,40}", name):
        name = "unnamed"
    game = shape.games.get(normalized_name(name)) or shape.games.get("*")
    if game is None or (game.has and not _first(record, game.has)):
        return other_game(shape.name if game else name, _seeds_and_nonce(shape, record))
    return game


def fields_of(shape: Shape, game: Game, record: JsonObject, default: Scheme | None) -> list[Any]:
    """As `read_bet` takes them. The user may name the rule that the site had at the time."""
    is_earlier_rule = default and any(
        rule.deal == default.deal for rule in earlier_rules(game.scheme).values()
    )
    return [None if is_earlier_rule else game.scheme, *_seeds_and_nonce(shape, record), None]


def _hands(
    described: Statement, holder: Any, codes: Mapping[str, str], read: set[int]
) -> tuple[Hands, ...]:
    fields: dict[str, Any] = {}
    for role, paths in described.hands.items():
        found = _first(holder, paths)
        read.update(map(id, found))
        values = as_hands([value for _, value in found], codes)
        roles = ("player", "split") if role == "player" else (role,)
        if len(values) > len(roles):
            raise UnreadableError(
                f"it has {len(values)} hands at {paths[0]}, whose order is unknown"
            )
        for own_role, value in zip(roles, values, strict=False):
            skips = described.skip_first and isinstance(value, list)
            fields |= read_hand(own_role, value[1:] if skips else value, codes)
    return statement(fields)


def statements(
    described: Iterable[Statement], record: JsonObject, read: set[int]
) -> Iterator[Hands]:
    """Every statement of cards that the record makes. `read` gains the id of each member read."""
    for each in described:
        for path in each.within:
            for holder in values_at(record, path):
                yield from _hands(each, holder, _codes(each.spelling), read)
