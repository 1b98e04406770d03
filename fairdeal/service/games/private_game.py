"""A stored `fairdeal/2` game, and the `PrivateDealing` that it becomes again."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import msgspec

from fairdeal.issue.private.dealer_steps import Placed, PrivateDealing
from fairdeal.protocol.private.documents import Offer, Receipt, SeenCard
from fairdeal.protocol.private.locked_deck import LockedDeck, width_of
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.value_types import Part
from fairdeal.service.store.game_rows import GameRow, UnlockedGame

decode_private_offer = msgspec.json.Decoder(Offer).decode
_decode_steps = msgspec.json.Decoder(list[list[Placed]]).decode

# Only a cache: without it, each step would hash the whole tree again.
_small_decks, _large_decks = lru_cache(512)(LockedDeck), lru_cache(32)(LockedDeck)

_WEIGHT_OF_A_HASH = 67
_WEIGHT_OF_THE_REST = 600  # of a dealt card, with the longest label


class StepAnswer(HidesSecrets, Part, frozen=True):
    """`cards` is for the operator alone, `public` for onlookers, and `seats` for one seat each."""

    cards: list[SeenCard]
    public: Receipt
    seats: list[Receipt]


def locked_deck(master: str, size: int) -> LockedDeck:
    return (_small_decks if size <= 64 else _large_decks)(master, size)


def stored_steps(row: GameRow) -> list[list[Placed]]:
    return _decode_steps(row.steps) if row.steps else []


def placed_by(steps: Iterable[Sequence[Placed]]) -> dict[int, Placed]:
    """A card that a later step shows replaces the one that was dealt face down."""
    return {card.position: card for step in steps for card in step}


def leaf_count(offer: Offer) -> int:
    return 2 * width_of(offer.size)


def card_weight(offer: Offer) -> int:
    """The most bytes that one card and its proof take in a receipt."""
    depth = leaf_count(offer).bit_length() - 1
    return _WEIGHT_OF_THE_REST + 2 * depth * _WEIGHT_OF_A_HASH


class PrivateGame:
    def __init__(self, unlocked: UnlockedGame) -> None:
        self.row, self.master, self.key = unlocked.row, unlocked.master, unlocked.key
        self.offer = decode_private_offer(self.row.offer)
        self.steps = stored_steps(self.row)

    def after(self, step_count: int) -> PrivateDealing:
        """The game as it stood after that many steps."""
        placed = placed_by(self.steps[:step_count])
        return PrivateDealing(
            self.master, self.offer, self.key, self.row.seed_list, placed, lock=locked_deck
        )

    def as_it_stands(self) -> PrivateDealing:
        row, dealing = self.row, self.after(len(self.steps))
        if row.state != "open" and row.state != "withheld":
            dealing.ended = row.state
            dealing.play = msgspec.json.decode(row.play) if row.play else None
            dealing.knows_every_card = row.offered_on is not None
        return dealing

    def answer(self, n: int) -> StepAnswer:
        dealing, cards = self.after(n), self.steps[n - 1]
        public = dealing.step_receipt(cards, None)
        # Most seats see what onlookers do, and then the receipt need not be signed again.
        see_more = {card.to for card in cards if not card.face_up}
        seats = [
            dealing.step_receipt(cards, seat) if seat in see_more else public
            for seat in range(self.offer.seat_count)
        ]
        return StepAnswer(dealing.with_labels(cards), public, seats)

    def answer_weight(self, cards: Sequence[Placed]) -> int:
        """At least the bytes of a step's answer."""
        face_up = sum(card.face_up for card in cards)
        face_down, in_full = len(cards) - face_up, card_weight(self.offer)
        one_receipt = len(f"{self.row.offer}{self.row.seeds}".encode()) + _WEIGHT_OF_THE_REST
        one_receipt += face_up * in_full + face_down * len('{"position":4095,"to":"table"},')
        return (self.offer.seat_count + 1) * one_receipt + len(cards) * in_full
