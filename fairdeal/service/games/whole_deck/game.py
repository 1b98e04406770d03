"""A stored `fairdeal/1` game, and the `Dealing` that it becomes again."""

from collections.abc import Mapping
from functools import lru_cache

from fairdeal import registry
from fairdeal.issue.whole_deck.dealer_steps import DEFAULT_CAPACITY, Dealing, make_offer
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.tree import Tree, seed_tree
from fairdeal.protocol.value_types import Json
from fairdeal.protocol.whole_deck.checks import GameRecord, StatedHand
from fairdeal.protocol.whole_deck.documents import FORMAT, Offer, Receipt
from fairdeal.service.games.shared_writes import refuse_failures
from fairdeal.service.games.stored_game import StoredGame, decode_plays
from fairdeal.service.store.transaction import Check, PlayReader

# Only a cache: without it, each proof of a long game would hash its whole tree again.
_small_trees, _large_trees = lru_cache(2048)(seed_tree), lru_cache(64)(seed_tree)


def _tree(master: str, capacity: int) -> Tree:
    return (_small_trees if capacity <= 64 else _large_trees)(master, capacity)


class WholeDeckGame(StoredGame[Offer, Receipt]):
    format_name, offer_type, last_call = FORMAT, Offer, "reveal"

    @staticmethod
    def make_offer(master: str, terms: Json, key: SigningKey) -> Offer:
        return make_offer(master, {"capacity": DEFAULT_CAPACITY, **terms}, key)

    def as_offered(self) -> Dealing:
        return Dealing(self.master, self.offer, self.key)

    def offer_check(self) -> Check | None:
        return self.rules_check(lambda first, last: {}, 0, None, "game")

    def leaf_count(self) -> int:
        return self.offer.capacity

    def at(self, closed: int, hand_is_open: bool) -> Dealing:
        """The game as it stood at some point, without its earlier plays."""
        plays: list[Json | None] = [None] * closed
        seeds = self.row.seed_list
        return Dealing(self.master, self.offer, self.key, seeds, plays, hand_is_open, _tree)

    def public_receipt(self, plays: Mapping[int, Json]) -> Receipt:
        row = self.row
        dealing = self.at(row.closed, row.dealing)
        dealing.plays = [plays.get(n) for n in range(1, row.closed + 1)]
        if row.state == "open" or row.state == "withheld":
            return dealing.receipt()
        return dealing.reveal(row.state)

    def rules_check(
        self, read: PlayReader, last: int, play: Json | None, field: str, revealed: bool = False
    ) -> Check | None:
        """None if the game has no checker. `play` is the record of hand `last`, if it is new."""
        offer = self.offer
        installed, checker = registry.game_of(offer), registry.checker(offer)
        if not installed or not checker:
            return None
        back = installed.looks_back
        first = 1 if back is None else max(1, last - back)
        texts = read(first, last) if last else {}

        def check() -> None:
            plays = decode_plays(texts)
            if play is not None:
                plays[last] = play
            dealing = self.at(0, hand_is_open=False)
            hands = tuple(
                StatedHand(dealing.hand(n, plays.get(n)), dealing.player_seed)
                for n in range(first, last + 1)
            )
            refuse_failures(checker(GameRecord(offer, hands, last, revealed)), field)

        return check
