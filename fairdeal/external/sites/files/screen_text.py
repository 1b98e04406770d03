"""Bets as a player pastes them: verify links, and lines copied from a fairness dialog."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fairdeal.external.sites.bets import Bet
from fairdeal.external.sites.files import links
from fairdeal.external.sites.files.card_spellings import is_card, looks_like_cards
from fairdeal.external.sites.files.column_names import HANDS, field_of, name_key
from fairdeal.external.sites.files.columns import Reading
from fairdeal.external.sites.files.fields import Found
from fairdeal.external.sites.files.words import WORDS
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable

MAX_BET_LINES = 200

_MAX_LABEL_WORDS = 5
_LABEL_AND_VALUE = re.compile(r"([^\W\d][^:=\t]{0,59})[:=\t]\s*(.*)")
_ROTATE = ". If this seed is still in use, rotate it, then copy the details of one bet"


class _Entry(NamedTuple):
    line: int
    label: str
    field: str | None
    value: str


def _field(label: str, reading: Reading) -> str | None:
    mapped = (field for name, field in reading.mapping.items() if name_key(name) == name_key(label))
    return next(mapped, None) or field_of(label)


def _label_and_value(line: str, reading: Reading) -> tuple[str, str]:
    """Either may be empty."""
    if links.read(line, None):
        return "verify link", line
    if len(line) < 100 and _field(line, reading):
        return line.rstrip(":="), ""
    if found := _LABEL_AND_VALUE.fullmatch(line):
        return found[1].strip(), found[2]
    for count in range(_MAX_LABEL_WORDS, 0, -1):
        *words, value = line.split(maxsplit=count)
        is_one_value = len(value.split()) == 1 and not value.startswith("(")
        if _field(" ".join(words), reading) and (is_one_value or looks_like_cards(value)):
            return " ".join(words), value
    return "", line


def _entries(lines: Iterable[str], reading: Reading) -> Iterator[_Entry]:
    """A label with no value takes the next line, unless that line has a label that is known."""
    waiting = None
    for number, line in enumerate(lines, 1):
        line = line.strip().strip("\ufeff\u200b")
        if not line or line.lower() in WORDS.buttons:
            continue
        label, value = _label_and_value(line, reading)
        entry = _Entry(number, label or f"line {number}", _field(label, reading), value)
        names_a_seed = re.search(r"(?i)\b(server|client) seed\b", line)
        if waiting and not entry.field and not names_a_seed:
            yield waiting._replace(value=line)
            waiting = None
            continue
        if waiting:
            yield waiting
        if not label and names_a_seed and len(line) <= 60:
            entry = _Entry(number, line, None, "")
        waiting = None if entry.value else entry
        if entry.value:
            yield entry
    if waiting:
        yield waiting


def is_screen_text(lines: Iterable[str], reading: Reading) -> bool:
    fields = {entry.field for entry in _entries(lines, reading) if entry.value}
    return "link" in fields or len(fields & {"server seed", "hash", "client seed", "nonce"}) > 1


def _goes_on_with(hand: _Entry, entry: _Entry) -> bool:
    """Copying from a page often puts each card of a hand on a line of its own."""
    is_a_hand = hand.field in (*HANDS, "cards") and looks_like_cards(hand.value)
    has_no_label = entry.label == f"line {entry.line}"
    return is_a_hand and has_no_label and (is_card(entry.value) or entry.value == "?")


def _groups(entries: Iterable[_Entry]) -> Iterator[list[_Entry]]:
    """A new bet starts where a label comes again."""
    group: list[_Entry] = []
    for entry in entries:
        if entry.field in (*HANDS, "link") and not entry.value:
            continue
        if group and not entry.field and _goes_on_with(group[-1], entry):
            group[-1] = group[-1]._replace(value=f"{group[-1].value} {entry.value}")
            continue
        if entry.field and any(name_key(entry.label) == name_key(e.label) for e in group):
            yield group
            group = []
        if len(group) == MAX_BET_LINES:
            raise UnreadableError(f"reading stopped: a bet has over {MAX_BET_LINES} lines")
        group.append(entry)
    yield group


def bets(name: str, lines: Iterable[str], reading: Reading) -> Iterator[Found]:
    for group in _groups(_entries(lines, reading)):
        source = f"{name}:{next((entry.line for entry in group if entry.field), 1)}"
        columns = reading.columns(tuple(entry.label for entry in group))
        try:
            found = columns.read(source, [entry.value for entry in group])
            if isinstance(found, Bet) and found.nonce is None and not found.server_seed:
                raise UnreadableError("it has no nonce")
            yield found
        except UnreadableError as error:
            is_in_use = columns.found["hash"] and not columns.found["server seed"]
            yield Unreadable(source, f"{error}{_ROTATE if is_in_use else ''}")
