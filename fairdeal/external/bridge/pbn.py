"""The boards of a file in Portable Bridge Notation."""

import re
from collections.abc import Iterator

import msgspec

from fairdeal.external.bridge.squaredeal import SEATS, SUITS, Hand
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable

# The tokens of the PBN 2.1 standard, sections 2.4, 3.2 and 3.8. A comment or a string is taken
# whole, since what it holds has no meaning, even if that looks like a tag or another comment.
_TOKEN = re.compile(
    r"""
    \[ \s* (?P<name>\w+) \s* "(?P<value>
        (?: [^"\\\n] | \\. ){0,999}         # a tag's string, in which \" is a quote
        | .{0,999}?                         # or one whose writer did not escape its quotes
    )" \s* \]
    | (?P<empty> ^[ \t]*\n )
    | (?P<broken> (?: \[\s*(?i:deal)\b | "?\b[NESW]:\w{0,14}(?:\.\w{0,14}){3} ) .* )  # a Deal tag
    | " (?: [^"\\\n] | \\. ){0,999} "?      # a string in a table
    | \{ [^}]* \}                           # a comment, which ends at the first closing brace
    | (?P<unclosed> \{ )
    | ;.* | ^%.*                            # a comment to the end of the line
    """,
    re.MULTILINE | re.VERBOSE,
)
_DEAL = re.compile(r"([NESW]):\s*(\S+)\s+(\S+)\s+(\S+)\s+(\S+)")
_HAND = re.compile(r"[2-9TJQKA]*(\.[2-9TJQKA]*){3}")


class Board(msgspec.Struct, frozen=True):
    source: str
    number: int | None
    hands: tuple[Hand | None, ...]  # from North, with None for one that is not given


def _hand(written: str) -> Hand | None:
    if written == "-":
        return None
    plain = written.replace("10", "T").replace("-", "")
    if not _HAND.fullmatch(plain):
        raise UnreadableError(f"{written[:30]!r} is not a hand, as spades.hearts.diamonds.clubs")
    cards = [
        rank + suit for suit, ranks in zip(SUITS, plain.split("."), strict=True) for rank in ranks
    ]
    if len(cards) > 13:
        raise UnreadableError(f"the hand {written[:30]!r} has {len(cards)} cards")
    return frozenset(cards)


def _hands(deal: str) -> tuple[Hand | None, ...]:
    if not (found := _DEAL.fullmatch(deal.strip().upper())):
        raise UnreadableError("its Deal is not a seat and four hands, as N:hand hand hand hand")
    hands, first = [_hand(written) for written in found.groups()[1:]], SEATS.index(found[1])
    if all(hand is None for hand in hands):
        raise UnreadableError("its Deal has no hand")
    return tuple(hands[(seat - first) % 4] for seat in range(4))


def _games(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each game's line, and its Board and Deal tags. A game ends at an empty line or a repeat."""
    tags: dict[str, str] = {}
    line, position, deal_line = 1, 0, 1
    for token in _TOKEN.finditer(text):
        line, position = line + text.count("\n", position, token.start()), token.start()
        if token["unclosed"]:
            raise UnreadableError(f"the comment that starts with {{ on line {line} has no }}")
        name = "deal" if token["broken"] else (token["name"] or "").lower()
        if token["empty"] or name in tags:
            yield deal_line, tags
            tags = {}
        if name in ("board", "deal"):
            tags[name] = token["value"] if token["name"] else "not closed"
            deal_line = line if name == "deal" else deal_line
    yield deal_line, tags


def boards(name: str, text: str) -> Iterator[Board | Unreadable]:
    before: dict[str, str] = {}
    for line, tags in _games(text):
        # A # stands for the value in the game before.
        tags = {tag: before.get(tag, "") if v == "#" else v.lstrip("#") for tag, v in tags.items()}
        before |= tags
        if tags.get("deal", "").strip() in ("", "?"):
            continue
        number = re.fullmatch(r"\s*([0-9]{1,9})\s*", tags.get("board", ""))
        try:
            yield Board(f"{name}:{line}", int(number[1]) if number else None, _hands(tags["deal"]))
        except UnreadableError as error:
            yield Unreadable(f"{name}:{line}", str(error))
