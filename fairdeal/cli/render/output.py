"""Writing to a terminal or a pipe. Everything passes through `visible`, so text stays text."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
from rich.console import Console
from rich.text import Text

from fairdeal.protocol.findings import Verdict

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

Piece = str | tuple[str, str] | Text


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


def styled(*pieces: Piece) -> Text:
    """Join texts, each alone or with its style."""
    text = Text()
    for piece in pieces:
        if isinstance(piece, Text):
            text.append_text(piece)
        elif isinstance(piece, str):
            text.append(visible(piece))
        else:
            text.append(visible(piece[0]), piece[1])
    return text


class Output:
    """Lines that wrap under their label on a terminal, and stay whole in a pipe."""

    def __init__(self) -> None:
        self.console = Console(markup=False, highlight=False, emoji=False)
        self.pips = self.console.encoding.startswith("utf")

    def whole(self, *pieces: Piece) -> None:
        """A line that is never broken, since it may be pasted."""
        text = styled(*pieces)
        if self.console.is_terminal:
            self.console.print(text, soft_wrap=True)
        else:
            print(text.plain)

    def say(self, *pieces: Piece, label: Piece = "", indent: int = 0) -> None:
        head, text = styled(label), styled(*pieces)
        indent = max(indent, head.cell_len)
        head.pad_right(indent - head.cell_len)
        room = max(20, self.console.width - indent)
        for line in text.wrap(self.console, room) if self.console.is_terminal else [text]:
            line = head + line
            line.rstrip()
            self.whole(line)
            head = Text(" " * indent)

    def more(self, count: int) -> None:
        """The line after a list of `count` items that was cut at `MAX_LISTED`."""
        if count > MAX_LISTED:
            self.say(f"and {count - MAX_LISTED:,} more; --json lists them all", indent=2)

    def verdict(self, verdict: Verdict, meaning: str) -> None:
        self.say(meaning, label=(f"{verdict.upper()}  ", VERDICT_STYLE[verdict]))

    def card(self, label: str) -> Text:
        """A label such as `JS` with its suit drawn. Anything else stays as it is."""
        if len(label) != 2 or label[1] not in PIPS:
            return styled(label)
        face = label[0] + PIPS[label[1]] if self.pips else label
        return styled((face, "red" if label[1] in "HD" else ""))
