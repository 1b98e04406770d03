"""What the rules for lists are given, and what they answer. The browser's rules use the same."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import Literal

import msgspec

from fairdeal.files.tables import Row
from fairdeal.protocol.draw.documents import MAX_NAME

_RULES = json.loads(files(__package__).joinpath("list_rules.json").read_bytes())
# With re.ASCII these patterns mean the same as they do in JavaScript.
PATTERNS = {name: re.compile(text, re.I | re.ASCII) for name, text in _RULES["patterns"].items()}


def matches(pattern: str, cell: str) -> bool:
    """A long cell never does, since some patterns take a time that grows with its square."""
    return len(cell) <= MAX_NAME and PATTERNS[pattern].search(cell) is not None


class Options(msgspec.Struct, frozen=True):
    columns: Sequence[str] = ()
    chances: str | None = None  # a heading, or "none"
    where: Sequence[tuple[str, str]] = ()  # a heading and a value
    hidden_rows: Literal["keep", "skip"] | None = None
    same_name_same_person: bool = False
    show_contacts: bool = False


class Refusal(Exception):
    """The list could be meant in more than one way, or cannot be drawn from."""

    def __init__(self, code: str, rows: Iterable[int] = (), quoted: Iterable[str] = ()) -> None:
        self.code = code
        self.rows = sorted(rows)
        self.quoted = list(quoted)  # what the organiser needs to see of those rows


class EntryList(msgspec.Struct):
    """The names to publish, and all that was left out or changed, to tell the organiser."""

    names: list[str] = []  # all different
    chances: list[int] = []
    private: dict[str, str] = {}  # each masked name in full
    notes: defaultdict[str, list[int]] = msgspec.field(default_factory=lambda: defaultdict(list))
    unmatched: set[str] = set()  # the values that `where` left out, in case one is a misspelling
    taken_as_one: list[int] = []  # lines that share a name but not an id, if that was allowed
    heading: Row | None = None
    columns: list[str] = []  # the headings of the names
    sheet: str | None = None
    sheet_is_hidden: bool = False
