"""Finding a typed name in a draw's list."""

import heapq
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from fairdeal.issue.draw import entry_contacts
from fairdeal.issue.draw.entry_names import MAX_NORMALISED
from fairdeal.protocol.draw.documents import MAX_NAME

MAX_SUGGESTED = 5
_MAX_COMPARED_CLOSELY = 20_000  # names
_MAX_FOR_DIFFLIB = 100  # It takes about a millisecond for each long name.


def _folded(name: str) -> str:
    """The same text for names that a reader takes for one, such as `Zoë  Lee` and `zoe lee`."""
    if not (name.isascii() and name.isprintable()):
        parts = unicodedata.normalize("NFKD", name[:MAX_NORMALISED])
        # Only the accents of Latin, Greek and Cyrillic go: other scripts' marks tell names apart.
        kept = (
            c for c in parts if c.isspace() or (c.isprintable() and not "\u0300" <= c <= "\u036f")
        )
        name = "".join(kept).replace("\u2019", "'")
    return " ".join(name.casefold().split())


def _closest(wanted: str, names: Iterable[str]) -> list[str]:
    """Only those that share the most pairs of characters with it are compared in full."""
    pairs = {wanted[i : i + 2] for i in range(len(wanted) - 1)}

    def likeness(name: str) -> int:
        return sum(pair in name for pair in pairs) - abs(len(name) - len(wanted))

    likely = heapq.nlargest(_MAX_FOR_DIFFLIB, names, key=likeness)
    return get_close_matches(wanted, likely, cutoff=0.75)


def names_like(names: Sequence[str], typed: str) -> tuple[list[str], list[str]]:
    """The names that differ from this only as look-alikes do, and a few others that are close."""
    wanted = _folded(typed)
    same, close, by_folded = [], [], {}
    for name in names:
        folded = _folded(name)
        if folded == wanted:
            same.append(name)
        elif wanted and wanted in folded:
            close.append(name)
        elif len(names) <= _MAX_COMPARED_CLOSELY:
            by_folded[folded] = name
    close += [by_folded[match] for match in _closest(wanted, by_folded)]
    return same, close[:MAX_SUGGESTED]


def masks_like(names: Sequence[str], typed: str) -> list[str]:
    """The names that hold the mask of this email address or phone number."""
    typed = typed.strip()[:MAX_NAME]
    mask = entry_contacts.masks([typed], ["phone"]).get(typed)
    return [name for name in names if mask.casefold() in name.casefold()] if mask else []
