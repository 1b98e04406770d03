"""Writing to a terminal or a pipe. Everything passes through `visible`, so text stays text.

Rich takes a sixth of a short run to import, so it is loaded only to write to a terminal.
"""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Union

import msgspec

from fairdeal.protocol.findings import Verdict

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

TROUBLE = 2
MAX_LISTED = 50
STATUS: dict[Verdict, int] = {
    "verified": 0,
    "consistent": 0,
    "failed": 1,
    "unreadable": TROUBLE,
    "partial": 3,
}
VERDICT_STYLE: dict[Verdict, str] = {
    "verified": "bold green",
    "consistent": "bold cyan",
    "failed": "bold red",
    "unreadable": "bold magenta",
    "partial": "bold yellow",
}
PIPS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

Piece = Union[str, tuple[str, str], "Text", list["Piece"]]
"""A text, alone or with its style, or several pieces in a row."""


class CommandError(Exception):
    """A command cannot go on. It ends with this one line and status 2."""


def visible(text: str) -> str:
    """Text with each character that could act on a terminal, or hide, written as an escape."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def complain(message: str) -> None:
    with suppress(OSError):  # With nowhere to write it, the exit status must still be right.
        print(f"fairdeal: {visible(message)}", file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def json_line(value: object) -> str:
    """Structs as JSON in ASCII, so that no text in them can act on a terminal."""
    return json.dumps(msgspec.to_builtins(value))


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around the imports of a command that the base install lacks."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise CommandError(
            f"this command needs the extra {extra!r} ({error.name} is missing). In fairdeal's "
            f"folder run: pip install '.[{extra}]'"
        ) from None


def styled(*pieces: Piece) -> "Text":
    """Join texts, each alone or with its style."""
    from rich.text import Text

    text = Text()
    for piece in pieces:
        if isinstance(piece, str):
            text.append(visible(piece))
        elif isinstance(piece, tuple):
            text.append(visible(piece[0]), piece[1])
        else:
            text.append_text(styled(*piece) if isinstance(piece, list) else piece)
    return text


def _plain(piece: Piece) -> str:
    if isinstance(piece, list):
        return "".join(map(_plain, piece))
    if isinstance(piece, str | tuple):
        return visible(piece if isinstance(piece, str) else piece[0])
    return piece.plain


def row_of_cards(cards: Sequence[Piece], limit: int, are_short: bool = True) -> Piece:
    """The first `limit` cards. Long labels may hold spaces, so commas part them."""
    shown = list(cards[:limit])
    if len(cards) > limit:
        shown.append(f"and {len(cards) - limit:,} more")
    separator = " " if are_short else ", "
    return [[separator, card] if i else card for i, card in enumerate(shown)]


class Output:
    """Lines that wrap under their label on a terminal, and stay whole in a pipe."""

    def __init__(self) -> None:
        self.is_terminal = sys.stdout.isatty() or bool(os.environ.get("FORCE_COLOR"))
        self.pips = (sys.stdout.encoding or "utf-8").lower().startswith("utf")

    @cached_property
    def console(self) -> "Console":
        from rich.console import Console

        return Console(markup=False, highlight=False, emoji=False)

    def width(self, piece: Piece) -> int:
        return styled(piece).cell_len if self.is_terminal else len(_plain(piece))

    def whole(self, *pieces: Piece) -> None:
        """A line that is never broken, since it may be pasted."""
        if self.is_terminal:
            text = styled(*pieces)
            text.rstrip()
            self.console.print(text, soft_wrap=True)
        else:
            print(_plain(list(pieces)).rstrip())

    def say(self, *pieces: Piece, label: Piece = "", indent: int = 0) -> None:
        indent = max(indent, self.width(label))
        head: Piece = [label, " " * (indent - self.width(label))]
        if not self.is_terminal:
            self.whole(head, *pieces)
            return
        for line in styled(*pieces).wrap(self.console, max(20, self.console.width - indent)):
            self.whole(head, line)
            head = " " * indent

    def rows(self, rows: Iterable[tuple[str, Piece]]) -> None:
        """Each value after its name, in two columns."""
        for name, value in rows:
            self.say(value, label=(f"{name} ", "bold"), indent=15)

    def more(self, count: int) -> None:
        """The line after a list of `count` items that was cut at `MAX_LISTED`."""
        if count > MAX_LISTED:
            self.say(f"and {count - MAX_LISTED:,} more; --json lists them all", indent=2)

    def verdict(self, verdict: Verdict, meaning: str) -> None:
        self.say(meaning, label=(f"{verdict.upper()}  ", VERDICT_STYLE[verdict]))

    def card(self, label: str, ten: str = "10") -> tuple[str, str]:
        """A label such as `TS` as a player writes it, 10♠, and its style. Others are kept."""
        if len(label) != 2 or label[1] not in PIPS:
            return label[:64], ""
        face = label[0].replace("T", ten) + PIPS[label[1]] if self.pips else label
        return face, "red" if label[1] in "HD" else ""

    def cards(self, labels: Sequence[str], limit: int = sys.maxsize) -> Piece:
        are_short = all(len(label) <= 3 for label in labels)
        return row_of_cards([self.card(label) for label in labels], limit, are_short)
