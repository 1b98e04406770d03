"""What histories hold besides rounds. Anything that could matter is named in a note."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from typing import Any

from fairdeal.core.phrases import counted
from fairdeal.sites.files.card_spellings import (
    is_another_spelling,
    is_card,
    is_card_object,
    looks_like_cards,
)
from fairdeal.sites.remarks import Remark

MOST_NAMED = 50
UNREAD_COLUMN = "unread_column"

_HASH = re.compile(r"""[\s='"]*(?:0x)?([0-9a-fA-F]{64})[\s"]*""")
_MOST_SHOWN = 8


def kind_of(value: Any, known: Container[str | None] = ()) -> str | None:
    """Whether a value looks like "cards", "a card", or "a hash" that is not among `known`."""
    if type(value) is list:
        first = value[0] if value else None
        is_cards = is_card_object(first) or (type(first) is str and looks_like_cards(first))
        return "cards" if is_cards else None
    if type(value) is not str:
        return "cards" if is_card_object(value) else None
    if match := _HASH.fullmatch(value):
        return None if match[1].lower() in known else "a hash"
    if is_card(value):
        return "a card"
    return "cards" if looks_like_cards(value) or is_another_spelling(value) else None


class Leftovers:
    def __init__(self) -> None:
        self.seeds: set[str] = set()  # any text that may be a revealed seed
        self.other_games: Counter[str] = Counter()
        self._unread: dict[str, tuple[str, str]] = {}
        self._rows: list[str] = []
        self._row_count = 0

    def unread(self, name: str, kind: str, source: str) -> None:
        if len(self._unread) < MOST_NAMED:
            self._unread.setdefault(name[:100], (kind, source))

    def other_game(self, name: str) -> None:
        is_listed = name in self.other_games or len(self.other_games) < MOST_NAMED
        self.other_games[name[:40] if is_listed else "others"] += 1

    def not_a_round(self, source: str) -> None:
        self._row_count += 1
        if len(self._rows) < _MOST_SHOWN:
            self._rows.append(source)

    def notes(self) -> Iterator[Remark]:
        for name, (kind, source) in self._unread.items():
            fields = "hash or server-seed" if kind == "a hash" else "cards, player, dealer or final"
            message = (
                f'"{name}" looks like {kind} at {source}, and was not read. To check it, add '
                f"--column FIELD=NAME with this name and a field such as {fields}; or the field "
                "ignore, if it is something else"
            )
            # Initials such as JD look like a card, and a bet's id like a hash.
            yield Remark(UNREAD_COLUMN, "partial" if kind == "cards" else "note", message)
        if self.other_games:
            games = ", ".join(f"{n:,} {name}" for name, n in self.other_games.most_common())
            count = counted(self.other_games.total(), "bet")
            yield Remark("other_games", "note", f"skipped {count} on other games: {games}")
        if self._rows:
            more = " and more" if self._row_count > len(self._rows) else ""
            message = (
                f"skipped {counted(self._row_count, 'row')} with no round, such as a total or a "
                f"footer: {', '.join(self._rows)}{more}"
            )
            yield Remark("rows_skipped", "note", message)
