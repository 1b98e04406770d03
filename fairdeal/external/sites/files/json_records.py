"""Finding the bets in JSON, at any depth: sites' own records, and objects with known names."""

import re
from collections.abc import Container, Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from fairdeal.external.sites.bets import Bet
from fairdeal.external.sites.files import json_values, shapes
from fairdeal.external.sites.files.column_names import HANDS, field_of, normalized_name
from fairdeal.external.sites.files.columns import Columns, Reading
from fairdeal.external.sites.files.fields import MAX_SEED, Found, OtherGame, read_bet
from fairdeal.external.sites.files.json_values import ELEMENT, JsonObject, JsonPath, Piece
from fairdeal.external.sites.files.shapes import SHAPES, Shape, Statement
from fairdeal.external.sites.files.unread_values import kind_of, unread_kind
from fairdeal.files.unread import file_of
from fairdeal.files.wrong_command import RECEIPT_AS_HISTORY, WrongCommand
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable

_MAX_WAITING = 10_000
_TOP_LEVEL: tuple[JsonPath, ...] = ((), (ELEMENT,))
# A member's name may be a player's id, which must not be printed.
_PLAIN_NAME = re.compile(r"(?!.*[0-9]{3})[A-Za-z_][\w ]{0,39}")


class _Place(msgspec.Struct, frozen=True, gc=False):
    source: str
    path: JsonPath  # from the bet that it is within, or else from the top
    is_within_a_bet: bool = False

    def at(self, key: str | None) -> "_Place":
        if len(self.path) >= json_values.MAX_DEPTH:
            raise UnreadableError(json_values.TOO_DEEP)
        return _Place(self.source, (*self.path, key), self.is_within_a_bet)

    def names(self) -> list[str]:
        return [key for key in self.path if key is not ELEMENT]

    def is_beside_bets(self) -> bool:
        return any(key in SHAPES.beside_rounds for key in self.path)


class _SiteRecord(msgspec.Struct, frozen=True, gc=False):
    """What reading a site's record gave, for the search of the rest of it."""

    read: Container[int] = ()  # the id of each member whose cards will be compared
    known: Container[str | None] = ()  # its seeds and hash
    codes: Container[str] = ()  # the site's own names for cards
    is_another_game: bool = False


def _header(record: JsonObject) -> tuple[str, ...]:
    return tuple([name for name, _ in record.members])


def _may_be_a_server_seed(name: str, value: Any) -> bool:
    if type(value) is not str or not 0 < len(value) <= MAX_SEED:
        return False
    name = normalized_name(name)
    return "seed" in name and "hash" not in name.replace("unhashed", "") and "client" not in name


def _holds_a_nonce(value: Any) -> bool:
    objects = (each for each in json_values.walk(value) if type(each) is JsonObject)
    return any(field_of(name) == "nonce" for each in objects for name in _header(each))


def _merged(outer: Bet, inner: list[Found]) -> list[Found]:
    """A capture repeats a bet's seeds around one or more copies of the site's own record."""
    others = []
    for found in inner:
        if (
            isinstance(found, Bet)
            and (found.hash, found.client_seed) == (outer.hash, outer.client_seed)
            and found.nonce == outer.nonce
            and found.server_seed in (None, outer.server_seed)
        ):
            hands = (*outer.hands, *found.statements())
            outer = replace(outer, scheme=found.scheme or outer.scheme, hands=hands)
        else:
            others.append(found)
    return [outer, *others]


class Records:
    """The reader of one file."""

    def __init__(self, name: str, reading: Reading) -> None:
        self._name, self._reading, self._leftovers = name, reading, reading.leftovers
        self._paths = [path for path in reading.mapping if "." in path]
        self._asked = [
            Statement({"drawn" if field == "cards" else field: [path]})
            for path, field in reading.mapping.items()
            if field == "cards" or field in HANDS
        ]
        self.seeds_found = 0
        # An entry with no bet is a fault only in a list whose other entries are bets.
        self._lists_of_bets: set[JsonPath] = set(_TOP_LEVEL)
        self._waiting: dict[JsonPath, list[Unreadable]] = {}

    def read(self, pieces: Iterable[Piece]) -> Iterator[Found]:
        for line, path, value in pieces:
            source = f"{self._name}:{line}"
            try:
                if type(value) is JsonObject and value.members and path in _TOP_LEVEL:
                    # Most rows of a flat file have only a bet's own fields, and need no search.
                    header, row = zip(*value.members)  # noqa: B905 (the keyword is slow)
                    columns = self._reading.columns(header)
                    if columns.is_only_a_bet and not self._paths:
                        yield columns.read(source, row)
                        continue
                yield from self._piece(value, _Place(source, path))
            except UnreadableError as error:
                yield Unreadable(source, str(error))
            except RecursionError:  # Comparing the values of a repeated key goes to any depth.
                yield Unreadable(source, json_values.TOO_DEEP)

    def _piece(self, value: Any, place: _Place) -> list[Found]:
        if isinstance(value, UnreadableError):
            raise value
        name = place.path[-1] if place.path else None
        if name and field_of(name) == "nonce" and not place.is_beside_bets():
            raise UnreadableError("a nonce stands outside any whole bet of at most 8 MiB")
        return self._entry(value, place)

    def _entry(self, value: Any, place: _Place) -> list[Found]:
        """Search a value. If it is an entry of a list of bets, it must hold one."""
        path, seeds_before = place.path, self.seeds_found
        if type(value) is JsonObject and value.line:
            place = _Place(f"{self._name}:{value.line}", path, place.is_within_a_bet)
        found = self._search(value, place)
        is_outermost = path == () or (path[-1] is ELEMENT and ELEMENT not in path[:-1])
        if not is_outermost or place.is_within_a_bet or (type(value) is list and not path):
            return found
        if found:
            self._lists_of_bets.add(path)
            return [*self._waiting.pop(path, ()), *found]
        if place.is_beside_bets():
            return []
        fault = self._why_no_bet(value, place, has_seeds=self.seeds_found > seeds_before)
        if path in self._lists_of_bets:
            return list(fault)
        if len(self._waiting) < _MAX_WAITING:
            waiting = self._waiting.setdefault(path, [])
            waiting += fault if len(waiting) < _MAX_WAITING else []
        return []

    def _why_no_bet(self, value: Any, place: _Place, has_seeds: bool) -> list[Unreadable]:
        message = "a bet is an object with seeds and a nonce"
        if type(value) is JsonObject:
            columns = self._reading.columns(_header(value))
            if has_seeds and not (columns.has_cards or columns.found["client seed"]):
                return []
            if columns.known:
                message = f"it has no {' and no '.join(columns.missing())}"
            elif "offer" in columns.header:
                return [WrongCommand(file_of(place.source), RECEIPT_AS_HISTORY)]
            elif not place.path:
                message = "it holds no bet with seeds and a nonce"
        return [Unreadable(place.source, message)]

    def _search(self, value: Any, place: _Place) -> list[Found]:
        if type(value) is JsonObject:
            header = _header(value)
            if shape := shapes.of_record(value, header):
                return [self._site_record(shape, value, place)]
            if record := self._as_a_row(value, place):
                return self._row(record, place)
        if self._note_leftover(value, place):
            return []
        found = []
        if type(value) is JsonObject:
            for name, member in value.members:
                found += self._entry(member, place.at(name))
        elif type(value) is list:
            for element in value:
                found += self._entry(element, place.at(ELEMENT))
        return found

    def _note_leftover(self, value: Any, place: _Place, site: _SiteRecord | None = None) -> bool:
        """Keep a value that may be a seed, and name one that looks like cards or a bet's hash."""
        names = place.names()
        if not names:
            return False
        known, codes = (site.known, site.codes) if site else ((), ())
        kind = unread_kind(names, value, known, codes)
        if site and site.is_another_game:
            # Its seeds are of no use, and one card's letters may mean anything in another game.
            if kind != "cards" or kind_of(value) == "a card":
                return False
        elif kind != "cards" and _may_be_a_server_seed(names[-1], value):
            self._leftovers.seeds.add(value)
            self.seeds_found += 1
            return True
        if kind is None:
            return False
        path = ".".join(name if _PLAIN_NAME.fullmatch(name) else "*" for name in names)
        if (kind != "a hash" or site) and path not in self._reading.mapping:
            self._leftovers.unread(path, kind, place.source)
        return True

    def _as_a_row(self, record: JsonObject, place: _Place) -> JsonObject | None:
        """The object, if it is a bet. Its seeds and nonce may stand together one level down."""
        members = record.members + [
            (path, value)
            for path in self._paths
            for value in shapes.as_hands(shapes.values_at(record, path))
        ]
        record = JsonObject(members)
        columns = self._reading.columns(_header(record))
        if not columns.has_nonce and not place.is_within_a_bet:
            holders = [
                (name, member)
                for name, member in members
                if type(member) is JsonObject
                and name not in SHAPES.beside_rounds
                and self._reading.columns(header := _header(member)).has_nonce
                and not shapes.of_record(member, header)
            ]
            if len(holders) == 1:
                others = [pair for pair in members if pair != holders[0]]
                record = JsonObject(holders[0][1].members + others)
                columns = self._reading.columns(_header(record))
        return record if self._is_a_bet(record, columns, place) else None

    def _is_a_bet(self, record: JsonObject, columns: Columns, place: _Place) -> bool:
        if not columns.has_nonce:
            # Elsewhere, seeds alone may be the record of a rotation, or the head of an export.
            is_a_bet = columns.has_cards or place.path in _TOP_LEVEL
            return is_a_bet and columns.has_all_seeds and not _holds_a_nonce(record)
        if columns.has_cards:
            return True
        if place.is_within_a_bet:
            return place.path[-1] is ELEMENT and not columns.missing()
        return not place.is_beside_bets()

    def _row(self, record: JsonObject, place: _Place) -> list[Found]:
        columns = self._reading.columns(_header(record))
        row = [value for _, value in record.members]
        unread_before = self._leftovers.unread_cards
        outer: Found
        try:
            outer = columns.read(place.source, row)
        except UnreadableError as error:
            outer = Unreadable(place.source, str(error))
        inner: list[Found] = []
        within = _Place(place.source, place.path if place.is_within_a_bet else (), True)
        for i in columns.may_hold_more:
            if type(row[i]) in (JsonObject, list) and not kind_of(row[i]):
                inner += self._entry(row[i], within.at(columns.header[i]))
        if inner and isinstance(outer, Unreadable):
            columns.name_the_unread(place.source, row, ())
        is_another_game = bool(inner) and all(isinstance(found, OtherGame) for found in inner)
        if is_another_game and not columns.shows_cards(row):
            return inner[:1]  # A capture may hold several copies of the site's record of one bet.
        if isinstance(outer, Bet):
            has_unread_cards = self._leftovers.unread_cards > unread_before
            return _merged(replace(outer, has_unread_cards=has_unread_cards), inner)
        if columns.has_cards or not inner:
            return [outer, *inner]
        return inner

    def _site_record(self, shape: Shape, record: JsonObject, place: _Place) -> Found:
        default, read = self._reading.scheme, set[int]()
        top, unread_before = _Place(place.source, ()), self._leftovers.unread_cards
        for path in [path for path in self._reading.unused_names if shapes.values_at(record, path)]:
            self._reading.unused_names.remove(path)
        try:
            game = shapes.game_of(shape, record)
            if isinstance(game, OtherGame):
                self._note_the_rest(record, top, _SiteRecord(is_another_game=True))
                return game
            fields = shapes.fields_of(shape, game, record, default)
            hands = shapes.statements([*game.statements, *self._asked], record, read)
            bet = read_bet(place.source, fields, default, tuple(hands))
            codes = shapes.site_codes(*(each.spelling for each in game.statements))
            known = (bet.hash, bet.server_seed, bet.client_seed)
            self._note_the_rest(record, top, _SiteRecord(read, known, codes))
        except UnreadableError as error:
            return Unreadable(place.source, f"{shape.name}: {error}")
        has_unread_cards = self._leftovers.unread_cards > unread_before
        return replace(bet, origin="site", has_unread_cards=has_unread_cards)

    def _note_the_rest(self, value: Any, place: _Place, site: _SiteRecord) -> None:
        if self._note_leftover(value, place, site):
            return
        if type(value) is JsonObject:
            for member in value.members:
                if id(member) not in site.read:
                    self._note_the_rest(member[1], place.at(member[0]), site)
        elif type(value) is list:
            for element in value:
                self._note_the_rest(element, place.at(ELEMENT), site)
