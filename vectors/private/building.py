"""Small private deals from fixed masters, and the means to spoil them."""

from collections.abc import Sequence

from fairdeal import SigningKey
from fairdeal.protocol.private.locked_deck import card_leaf, slot_leaf, width_of
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.tree import Tree
from fairdeal.protocol.value_types import Json
from vectors.dealers import private_dealer_of

LABELS = list("ABCDEFG")
# Seat 0 has positions 0 and 1, seat 1 has 2, and the table 3 and 4. The stock has 5 and 6.
PILES = {"seats": [2, 1], "table": 2, "stock": 2}
OWN_PILES: list[Json] = [{"to": 0, "count": 2}, {"to": 1}, {"to": "table", "count": 2}]


class PrivateGame:
    """The receipts that an honest operator issues over one game, and seat 0's ticket."""

    def __init__(
        self,
        secret: str = "private master",
        seeds: Sequence[str] = ("my seed for a private deal",),
        deal: Sequence[Json] = OWN_PILES,
        play: Json | None = None,
        key: SigningKey | None = None,
        **terms: object,
    ) -> None:
        self.master = digest(secret)
        dealer = private_dealer_of(self.master, {"deck": LABELS, "piles": PILES} | terms, key)
        self.offer, self.seeded = dealer.offer(), dealer.take_seeds(seeds)
        self.steps = [dealer.step([request]).for_seat(0) for request in deal]
        self.public = dealer.end(play=play)
        self.own, self.other = dealer.seat_receipt(0), dealer.seat_receipt(1)
        self.audited = dealer.auditor_receipt()
        self.labels = {card.position: card.card for card in dealer.cards()}
        self.id = dealer.game_id
        self.bare_ticket: Json = {
            "format": "fairdeal-ticket/2",
            "game_id": self.id,
            "seed": seeds[0],
            "seat": 0,
        }
        self.ticket = self.saw(*map(without_proof, self.own.get("cards", ())))

    def saw(self, *seen: Json) -> Json:
        return self.bare_ticket | {"seen": list(seen)}

    def other_label(self, position: int) -> str:
        return next(label for label in LABELS if label != self.labels[position])


def without_proof(card: Json) -> Json:
    return {name: value for name, value in card.items() if name != "proof"}


class DoctoredLock:
    """A tree that an operator filled as it liked.

    `in_slot` gives the card number in each slot's leaf, and `slot_of` the slot in each card's.
    """

    def __init__(self, in_slot: Sequence[int], slot_of: Sequence[int]) -> None:
        self._width, self._salt = width_of(len(in_slot)), digest("one salt for all")
        leaves = [b"none"] * (2 * self._width)
        for slot, number in enumerate(in_slot):
            leaves[slot] = slot_leaf(slot, number, self._salt)
        for number, slot in enumerate(slot_of):
            leaves[self._width + number] = card_leaf(slot, number, self._salt)
        self._tree = Tree(leaves)
        self.commitment = self._tree.root

    def proof(self, slot: int, number: int) -> Json:
        """The best that can be offered for the claim that this slot holds this card."""
        return {
            "number": f"{number:04}",
            "salt": self._salt,
            "by_slot": self._tree.proof(slot),
            "by_card": self._tree.proof(self._width + number),
        }
