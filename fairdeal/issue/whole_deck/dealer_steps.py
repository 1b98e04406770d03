"""The operator's steps on structs: offer, take seeds, deal and close each hand, reveal.

`Dealer` gives them to programs as JSON. The service runs them on the games that it stores.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from fairdeal.issue.operator_steps import NOT_YET_KNOWN, BaseDealing, read_terms, require_ending
from fairdeal.protocol.reading import read_value
from fairdeal.protocol.shuffle import digest, hand_seed
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.tree import Tree, seed_tree
from fairdeal.protocol.value_types import Ending, Json, as_json
from fairdeal.protocol.whole_deck.documents import (
    FORMAT,
    BotSeeds,
    Cards,
    Hand,
    Offer,
    Receipt,
    Reveal,
)

DEFAULT_CAPACITY = 32
DERIVED = ("commitment", "seed_root", "operator_key")  # the members that no caller chooses


def make_offer(master: str, terms: Mapping[str, object], key: SigningKey | None = None) -> Offer:
    """`terms` are the offer's members, apart from `DERIVED`. One that is None is left out."""
    derived = {"commitment": digest(master), "seed_root": NOT_YET_KNOWN}
    offer = read_terms(Offer, {**terms, **derived}, key)
    # `game` is copied, so that the caller's own object cannot change it later.
    return replace(
        offer, seed_root=seed_tree(master, offer.capacity).root, game=as_json(offer.game)
    )


def ending(asked: Ending, hand_is_open: bool) -> Ending:
    """A game with a hand still open cannot count as finished."""
    require_ending(asked)
    return "abandoned" if hand_is_open and asked == "finished" else asked


@dataclass(repr=False)
class Dealing(BaseDealing[Offer, Receipt]):
    plays: list[Json | None] = field(default_factory=list)  # one for each closed hand
    hand_is_open: bool = False
    make_tree: Callable[[str, int], Tree] = seed_tree  # so that a caller can cache trees

    over_message = "the game is over and its master is out"

    def _receipt_with(self, seeds: list[str] | None) -> Receipt:
        return Receipt(FORMAT, self.offer, seeds)

    def deal(self) -> Cards:
        self._require_seeds()
        self._require(not self.hand_is_open, "the open hand must be closed first")
        self._require(len(self.plays) < self.offer.capacity, "the offer's capacity is used up")
        self.hand_is_open = True
        return self.open_hand()

    def open_hand(self) -> Cards:
        self._require(self.hand_is_open, "no hand is open")
        n = len(self.plays) + 1
        return self.offer.cards(hand_seed(self.master, n), self.player_seed, n)

    def bot_seeds(self) -> BotSeeds:
        self._require(self.hand_is_open, "no hand is open")
        return BotSeeds(hand_seed(self.master, len(self.plays) + 1), self.player_seed)

    def close(self, given: object = None) -> Receipt:
        self._require(self.hand_is_open, "no hand is open")
        play = None if given is None else as_json(read_value(Json, given, ("hands", 0, "play")))
        hand = self._proven(self.hand(len(self.plays) + 1, play))
        receipt = Receipt(FORMAT, self.offer, self.seeds, [hand])
        self.plays.append(play)
        self.hand_is_open = False
        return receipt.signed_by(self.key)

    def reveal(self, ended: Ending) -> Receipt:
        self._require_not_over()
        self.ended = ending(ended, self.hand_is_open)
        if self.hand_is_open:
            self.plays.append(None)
            self.hand_is_open = False
        return self.receipt()

    def receipt(self) -> Receipt:
        hands = [self.hand(n, play) for n, play in enumerate(self.plays, 1)]
        if self.ended:
            reveal = Reveal(self.master, len(hands), self.ended)
        else:
            reveal, hands = None, [self._proven(hand) for hand in hands]
        return Receipt(FORMAT, self.offer, self.seeds, hands or None, reveal).signed_by(self.key)

    def hand(self, n: int, play: Json | None) -> Hand:
        seed = hand_seed(self.master, n)
        cards = self.offer.cards(seed, self.player_seed, n)
        return Hand(n, seed, cards.deck, cards.dealer, cards.dealt, cards.turned, play=play)

    @property
    def player_seed(self) -> str:
        return self.offer.player_seed(self.seeds or ())

    @cached_property
    def _tree(self) -> Tree:
        return self.make_tree(self.master, self.offer.capacity)

    def _proven(self, hand: Hand) -> Hand:
        return replace(hand, proof=self._tree.proof(hand.n - 1))
