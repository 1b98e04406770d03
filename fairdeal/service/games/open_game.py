"""A stored `fairdeal/1` game, and the `Dealing` that it becomes again."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec
import sqlalchemy as sa

from fairdeal.issue.whole_deck.dealer_steps import Dealing
from fairdeal.protocol.tree import Tree, seed_tree
from fairdeal.protocol.value_types import Json
from fairdeal.protocol.whole_deck.documents import Offer, Receipt
from fairdeal.service.store import game_rows
from fairdeal.service.store.game_rows import UnlockedGame

decode_offer = msgspec.json.Decoder(Offer).decode

# Only a cache: without it, each proof of a long game would hash its whole tree again.
_small_trees, _large_trees = lru_cache(2048)(seed_tree), lru_cache(64)(seed_tree)


def _tree(master: str, capacity: int) -> Tree:
    return (_small_trees if capacity <= 64 else _large_trees)(master, capacity)


def decode_plays(texts: Mapping[int, str]) -> dict[int, Json]:
    return {n: msgspec.json.decode(text) for n, text in texts.items()}


class OpenGame:
    """Open is the format, in which whole decks are shown. The game itself may be over."""

    def __init__(self, unlocked: UnlockedGame) -> None:
        self.row, self.master, self.key = unlocked.row, unlocked.master, unlocked.key
        self.offer = decode_offer(self.row.offer)
        self.seeds = self.row.seed_list

    def at(self, closed: int, hand_is_open: bool) -> Dealing:
        """The game as it stood at some point, without its earlier plays."""
        plays: list[Json | None] = [None] * closed
        return Dealing(
            self.master, self.offer, self.key, self.seeds, plays, hand_is_open, make_tree=_tree
        )

    def read_plays(self, connection: sa.Connection) -> dict[int, Json]:
        """Plays are only ever added, so no lock is needed to read them."""
        if not self.offer.game:
            return {}
        return decode_plays(game_rows.read_plays(connection, self.row.id, 1, self.row.closed))

    def receipt(self, plays: Mapping[int, Json]) -> Receipt:
        """All that is public."""
        row = self.row
        dealing = self.at(row.closed, row.dealing)
        dealing.plays = [plays.get(n) for n in range(1, row.closed + 1)]
        if row.state == "open" or row.state == "withheld":
            return dealing.receipt()
        return dealing.reveal(row.state)
