"""Names that look alike in a draw's list."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches

MAX_SUGGESTED = 5
_MAX_COMPARED_CLOSELY = 20_000  # names; difflib takes about a second for so many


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


def look_alikes(entries: Sequence[str]) -> list[list[str]]:
    """Groups of different names that may be one person's."""
    first_seen: dict[str, str] = {}
    others = defaultdict(list)
    for name in dict.fromkeys(entries):
        if (first := first_seen.setdefault(_folded(name), name)) != name:
            others[first].append(name)
    return [[first, *rest] for first, rest in others.items()]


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
