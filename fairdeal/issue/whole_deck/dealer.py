"""The operator's side as programs use it: JSON in and out, and a game that can be saved."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Final, Literal, Self

from msgspec import field

from fairdeal.issue.operator_steps import new_master, require_own_key
from fairdeal.issue.saving import read_state
from fairdeal.issue.whole_deck.dealer_steps import DEFAULT_CAPACITY, Dealing, make_offer
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.tree import seed_tree
from fairdeal.protocol.value_types import Ending, Hash, Json, Part, Text, require
from fairdeal.protocol.whole_deck.documents import BotSeeds, Cards, Offer

DEALER_FORMAT: Final = "fairdeal-dealer/1"


class _ClosedHand(Part, frozen=True):
    play: Json | None = None


class _SavedDealer(HidesSecrets, Part, frozen=True):
    format: Literal["fairdeal-dealer/1"]
    master: Hash
    offer: Offer
    player_seeds: list[Text] | None = None
    hands: list[_ClosedHand] = field(default_factory=list)
    hand_is_open: bool = False
    ended: Ending | None = None

    def check(self) -> None:
        offer, dealt = self.offer, len(self.hands) + self.hand_is_open
        root = seed_tree(self.master, offer.capacity).root
        is_own = (digest(self.master), root) == (offer.commitment, offer.seed_root)
        require(is_own, "master", "`master` is not this offer's")
        require(self.player_seeds or not dealt, "hands", "a hand needs `player_seeds`")
        require(
            dealt <= offer.capacity, "hands", "there are more hands than the offer's `capacity`"
        )
        has_play = any(hand.play is not None for hand in self.hands)
        require(offer.game or not has_play, "hands", "a `play` needs a `game` in the offer")
        require(not (self.ended and self.hand_is_open), "ended", "an ended game has no open hand")


class Dealer:
    """One game under one new master. Every receipt it returns is plain JSON, safe to publish."""

    def __init__(
        self,
        deck: str | Sequence[str],
        *,
        capacity: int = DEFAULT_CAPACITY,
        deal: Mapping[str, int] | None = None,
        seals: Sequence[Json] | None = None,
        game: Json | None = None,
        expires: int | None = None,
        label: str | None = None,
        key: SigningKey | None = None,
    ) -> None:
        terms = {"deck": deck, "capacity": capacity, "deal": deal, "seals": seals, "game": game}
        terms |= {"expires": expires, "label": label}
        master = new_master()
        self._game = Dealing(master, make_offer(master, terms, key), key)

    @cached_property
    def game_id(self) -> str:
        return self._game.offer.game_id

    def __repr__(self) -> str:
        return f"<Dealer of game {self.game_id}>"

    def offer(self) -> Json:
        """The first receipt. Publish it before any player's seed is known."""
        return self._game.offer_receipt().json()

    def take_seeds(self, seeds: Sequence[str]) -> Json:
        """Take one seed, or one for each seal. Returns the offer with the seeds."""
        return self._game.take_seeds(seeds).json()

    def deal(self) -> Cards:
        """Open the next hand. The cards are for the operator's eyes."""
        return self._game.deal()

    def open_hand(self) -> Cards:
        """What `deal` gave for the hand that is open, as is needed after `restore`."""
        return self._game.open_hand()

    def bot_seeds(self) -> BotSeeds:
        """Provisional: the open hand's secret seeds, for bots whose dice a checker can redo."""
        return self._game.bot_seeds()

    def close(self, play: Json | None = None) -> Json:
        """End the open hand. Returns its receipt, which shows the whole deck."""
        return self._game.close(play).json()

    def reveal(self, ended: Ending = "finished") -> Json:
        """End the game. A hand still open is included, with no `play`."""
        return self._game.reveal(ended).json()

    def receipt(self) -> Json:
        """All that is public so far: never an open hand."""
        return self._game.receipt().json()

    def save(self) -> Json:
        """All that `restore` needs, apart from the signing key.

        It holds the master, which gives away every deck of the game: keep it as secret as a key.
        """
        game = self._game
        hands = [_ClosedHand(play) for play in game.plays]
        return _SavedDealer(
            DEALER_FORMAT, game.master, game.offer, game.seeds, hands, game.hand_is_open, game.ended
        ).json()

    @classmethod
    def restore(cls, saved: Json | str | bytes, *, key: SigningKey | None = None) -> Self:
        """The dealer that `save` was called on. A signed game needs the same `key`."""
        state = read_state(_SavedDealer, DEALER_FORMAT, saved)
        state.check()
        require_own_key(state.offer, key)
        game = Dealing(state.master, state.offer, key)
        game.restore_seeds(state.player_seeds)
        game.plays = [hand.play for hand in state.hands]
        game.hand_is_open, game.ended = state.hand_is_open, state.ended
        dealer = cls.__new__(cls)
        dealer._game = game
        return dealer
