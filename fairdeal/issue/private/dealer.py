"""The operator's side as programs use it: JSON in and out, and a game that can be saved."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any, Final, Literal, Self

from msgspec import field

from fairdeal.issue.operator_steps import new_master, require_own_key
from fairdeal.issue.private.dealer_steps import Placed, PrivateDealing, make_offer
from fairdeal.issue.private.step import Step, require_seat
from fairdeal.issue.saving import read_state
from fairdeal.protocol.private.documents import TABLE, Offer, Recipient, SeenCard
from fairdeal.protocol.private.locked_deck import LockedDeck
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.value_types import Ending, Hash, Json, Part, Text, require

DEALER_FORMAT: Final = "fairdeal-dealer/2"


class _SavedDealer(HidesSecrets, Part, frozen=True):
    format: Literal["fairdeal-dealer/2"]
    master: Hash
    offer: Offer
    player_seeds: list[Text] | None = None
    cards: list[Placed] = field(default_factory=list)
    ended: Ending | None = None
    play: Json | None = None
    ended_undealt: bool = False  # If so, its receipts have the master.

    def check(self) -> None:
        offer = self.offer
        is_own = LockedDeck(self.master, offer.size).commitment == offer.commitment
        require(is_own, "master", "`master` is not this offer's")
        require(self.player_seeds or not self.cards, "cards", "a card needs `player_seeds`")
        require(self.ended or self.play is None, "play", "`play` needs `ended`")
        if self.ended_undealt:
            rule = "`ended_undealt` needs `ended`, and no `cards`"
            require(self.ended and not self.cards, "ended_undealt", rule)
        piles, positions = offer.piles.by_position(), {card.position for card in self.cards}
        require(len(positions) == len(self.cards), "cards", "`cards` has a position twice")
        require(positions <= piles.keys(), "cards", "`cards` has a position that is in no pile")
        for card in self.cards:
            pile = piles[card.position]
            follows = card.position == pile.positions.start or card.position - 1 in positions
            require(follows, "cards", "`cards` skips a position")
            is_recipient = card.to == TABLE or card.to < offer.seat_count
            is_due = is_recipient and pile.owner in (None, card.to)
            require(is_due, "cards", "`cards` has a `to` that the offer does not allow")
            require(card.face_up or pile.owner != TABLE, "cards", "the table's pile is face up")


class PrivateDealer:
    """One shuffle under one new master. Each receipt that it returns is for one kind of reader."""

    def __init__(
        self,
        deck: str | Sequence[str],
        piles: Mapping[str, Any],
        *,
        seals: Sequence[Json] | None = None,
        reveal: bool = False,
        game: Json | None = None,
        expires: int | None = None,
        label: str | None = None,
        key: SigningKey | None = None,
    ) -> None:
        terms: Json = {"deck": deck, "piles": piles, "seals": seals, "reveal": reveal}
        terms |= {"game": game, "expires": expires, "label": label}
        master, lock = new_master(), cache(LockedDeck)
        offer = make_offer(master, terms, key, lock)
        self._game = PrivateDealing(master, offer, key, lock=lock, knows_every_card=True)

    @cached_property
    def game_id(self) -> str:
        return self._game.offer.game_id

    def __repr__(self) -> str:
        return f"<PrivateDealer of game {self.game_id}>"

    def offer(self) -> Json:
        """The first receipt. Publish it before any player's seed is known."""
        return self._game.offer_receipt().json()

    def take_seeds(self, seeds: Sequence[str]) -> Json:
        """Take one seed, or one for each seal. Returns the offer with the seeds."""
        return self._game.take_seeds(seeds).json()

    def deal(
        self, to: Recipient, count: int = 1, *, stock: bool = False, face_up: bool | None = None
    ) -> Step:
        """Deal to a seat or "table", from its own pile or from the stock."""
        request: Json = {"to": to, "count": count, "stock": stock}
        if face_up is not None:
            request["face_up"] = face_up
        return self.step(deal=[request])

    def show(self, positions: Sequence[int]) -> Step:
        """Turn dealt cards up for everyone."""
        return self.step(show=positions)

    def step(self, deal: Sequence[Json] = (), show: Sequence[int] = ()) -> Step:
        """Several deals, and then a show, with one receipt for each reader."""
        game = self._game
        cards = game.step(deal, show)

        def receipt_for(seat: int | None) -> Json:
            return game.step_receipt(cards, seat).json()

        return Step(game.with_labels(cards), game.offer.seat_count, receipt_for)

    def end(self, ended: Ending = "finished", play: Json | None = None) -> Json:
        """End the game, and turn up the table's cards. Returns the public receipt.

        If no card was dealt, the receipt has the master, unless this dealer came from `restore`.
        """
        self._game.end(ended, play)
        return self.receipt()

    def receipt(self) -> Json:
        """All that is public so far."""
        return self._game.receipt().json()

    def seat_receipt(self, seat: int) -> Json:
        """All that this seat may see so far. It is for that seat, and for no one else."""
        require_seat(seat, self._game.offer.seat_count)
        return self._game.receipt(seat).json()

    def auditor_receipt(self) -> Json:
        """The ended game with its master, which opens every card, the folded ones too."""
        return self._game.auditor_receipt().json()

    def cards(self) -> tuple[SeenCard, ...]:
        """Every card dealt so far, for the operator's eyes."""
        return self._game.record().cards

    def save(self) -> Json:
        """All that `restore` needs, apart from the signing key.

        It holds the master, which gives away every card: keep it as secret as a key.
        """
        game = self._game
        return _SavedDealer(
            DEALER_FORMAT,
            game.master,
            game.offer,
            game.seeds,
            game.in_order(),
            game.ended,
            game.play,
            game.ended_undealt,
        ).json()

    @classmethod
    def restore(cls, saved: Json | str | bytes, *, key: SigningKey | None = None) -> Self:
        """The dealer that `save` was called on. A signed game needs the same `key`.

        Stop using the first dealer: if it ends with no card, it publishes this one's master.
        """
        state = read_state(_SavedDealer, DEALER_FORMAT, saved)
        state.check()
        require_own_key(state.offer, key)
        game = PrivateDealing(state.master, state.offer, key, knows_every_card=state.ended_undealt)
        game.restore_seeds(state.player_seeds)
        game.placed = {card.position: card for card in state.cards}
        if state.ended:
            game.end(state.ended, state.play)
        dealer = cls.__new__(cls)
        dealer._game = game
        return dealer
