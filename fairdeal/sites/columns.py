"""Which of a file's columns, or an object's members, hold a round's fields."""

import re
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from fairdeal.core.errors import UnreadableError
from fairdeal.sites.rounds import normalized_name

# In the order that `read_round` takes them. Names in the second set are vague, and count only
# where no column has one from the first.
_NAMES = {
    "scheme": ("scheme", ""),
    "server seed": (
        "serverseed revealedserverseed serverseedrevealed unhashedserverseed serverseedunhashed",
        "",
    ),
    "hash": ("serverseedhash serverseedhashed hashedserverseed", "hash seedhash serverhash"),
    "client seed": ("clientseed", "playerseed"),
    "nonce": ("nonce", ""),
    "cards": ("cards", "cardsdrawn drawncards dealtcards"),
}


class Columns:
    def __init__(self, header: tuple[str, ...]) -> None:
        self.header = header
        names = [normalized_name(name) for name in header]
        self.found = {
            field: [i for i, name in enumerate(names) if name in sure.split()]
            or [i for i, name in enumerate(names) if name in vague.split()]
            for field, (sure, vague) in _NAMES.items()
        }
        numbered = ((re.fullmatch("card([0-9]{1,3})", name), i) for i, name in enumerate(names))
        in_order = sorted((int(match[1]), i) for match, i in numbered if match)
        self._each_card = [] if self.found["cards"] else [i for _, i in in_order]
        self._repeated = [(k, at) for k, at in enumerate(self.found.values()) if len(at) > 1]
        self._take = itemgetter(*(at[0] if at else -1 for at in self.found.values()))
        self.known = sum(map(bool, self.found.values()))

    def missing(self) -> list[str]:
        needed = [field for field in ("client seed", "nonce") if not self.found[field]]
        either = self.found["server seed"] or self.found["hash"]
        return needed if either else ["server seed or its hash", *needed]

    def fields(self, row: Sequence[Any]) -> Sequence[Any]:
        """The fields of a row that is as long as the header."""
        taken: Sequence[Any] = self._take((*row, None))
        if not (self._repeated or self._each_card):
            return taken
        fields = list(taken)
        if self._each_card:
            fields[-1] = [row[i] for i in self._each_card]
        for k, places in self._repeated:
            given = [i for i in places if row[i] not in (None, "")] or places[:1]
            if other := next((i for i in given if row[i] != row[given[0]]), None):
                raise UnreadableError(
                    f"{self.header[given[0]]!r} and {self.header[other]!r} differ, "
                    "and either could be meant"
                )
            fields[k] = row[given[0]]
        return fields


columns_of = lru_cache(maxsize=256)(Columns)
