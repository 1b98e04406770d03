"""Names that recur or look alike in a draw's list, and where one name stands."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from fairdeal.protocol.draw.documents import Offer

MAX_SUGGESTED = 5
_MAX_COMPARED_CLOSELY = 20_000  # names; difflib takes about a second for so many


class Standing(NamedTuple):
    chances: int  # how often the name is listed
    places: list[int]  # in the whole order, from 1, rising; empty with no result


def _folded(name: str) -> str:
    """The same text for names that a reader takes for one, such as `Zoë  Lee` and `zoe lee`."""
    if not (name.isascii() and name.isprintable()):
        parts = unicodedata.normalize("NFKD", name)
        # Only the accents of Latin, Greek and Cyrillic go: other scripts' marks tell names apart.
        kept = (
            c for c in parts if c.isspace() or (c.isprintable() and not "\u0300" <= c <= "\u036f")
        )
        name = "".join(kept).replace("\u2019", "'")
    return " ".join(name.casefold().split())


def repeated(entries: Sequence[str]) -> list[tuple[str, int]]:
    """Each name that is listed more than once, with how often; the commonest first."""
    return [(name, times) for name, times in Counter(entries).most_common() if times > 1]


def look_alikes(entries: Sequence[str]) -> list[list[str]]:
    """Groups of different names that may be one person's."""
    first_seen: dict[str, str] = {}
    others = defaultdict(list)
    for name in dict.fromkeys(entries):
        if (first := first_seen.setdefault(_folded(name), name)) != name:
            others[first].append(name)
    return [[first, *rest] for first, rest in others.items()]


def standing(offer: Offer, order: Sequence[int], name: str) -> Standing:
    places = [number for number, entry in enumerate(order, 1) if offer.entries[entry] == name]
    return Standing(offer.entries.count(name), places)


def names_like(entries: Sequence[str], typed: str) -> tuple[list[str], list[str]]:
    """The names that differ from this only as look-alikes do, and a few others that are close."""
    wanted = _folded(typed)
    same, close, by_folded = [], [], {}
    for name in dict.fromkeys(entries):
        folded = _folded(name)
        if folded == wanted:
            same.append(name)
        elif wanted and wanted in folded:
            close.append(name)
        elif len(entries) <= _MAX_COMPARED_CLOSELY:
            by_folded[folded] = name
    close += [by_folded[match] for match in get_close_matches(wanted, by_folded, cutoff=0.75)]
    return same, close[:MAX_SUGGESTED]
