"""The operator's steps on structs: offer, take seeds, deal and show cards, end.

`PrivateDealer` gives them to programs as JSON. The service runs them on the games that it stores.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from fairdeal.issue.operator_steps import NOT_YET_KNOWN, BaseDealing, read_terms, require_ending
from fairdeal.protocol.errors import OrderError, UnreadableError
from fairdeal.protocol.phrases import counted
from fairdeal.protocol.private.checks import PrivateRecord
from fairdeal.protocol.private.documents import (
    FORMAT,
    TABLE,
    DealtCard,
    End,
    Offer,
    Pile,
    Receipt,
    Recipient,
    SeenCard,
)
from fairdeal.protocol.private.locked_deck import LockedDeck
from fairdeal.protocol.reading import read_value
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.value_types import Ending, Json, Natural, Part, Positive, as_json, require

DERIVED = ("commitment", "operator_key")  # the members that no caller chooses


class DealRequest(Part, frozen=True):
    """`count` cards for `to`, from its own pile or the stock. Only the table's start face up."""

    to: Recipient
    count: Positive = 1
    stock: bool = False
    face_up: bool | None = None

    def __post_init__(self) -> None:
        hides_the_board = self.to == TABLE and not self.stock and self.face_up is False
        rule = "the table's pile is dealt face up; to keep a card hidden, deal it later"
        require(not hides_the_board, "face_up", rule)


class Placed(Part, frozen=True):
    """Where a card went, and whether everyone has seen it. None of this is secret."""

    position: Natural
    to: Recipient
    face_up: bool = False


def with_pile_defaults(piles: object) -> object:
    """A caller may leave out a `table` or `stock` of 0. An offer may not."""
    return {"table": 0, "stock": 0, **piles} if isinstance(piles, Mapping) else piles


def make_offer(
    master: str,
    terms: Mapping[str, object],
    key: SigningKey | None = None,
    lock: Callable[[str, int], LockedDeck] = LockedDeck,
) -> Offer:
    """`terms` are the offer's members, apart from `DERIVED`. One that is None is left out."""
    members = {
        **terms,
        "commitment": NOT_YET_KNOWN,
        "piles": with_pile_defaults(terms.get("piles")),
    }
    if members.get("reveal") is False:
        del members["reveal"]
    offer = read_terms(Offer, members, key)
    # `game` is copied, so that the caller's own object cannot change it later.
    return replace(offer, commitment=lock(master, offer.size).commitment, game=as_json(offer.game))


@dataclass(repr=False)
class PrivateDealing(BaseDealing[Offer, Receipt]):
    placed: dict[int, Placed] = field(default_factory=dict)  # by position
    play: Json | None = None
    lock: Callable[[str, int], LockedDeck] = LockedDeck  # so that a caller can cache decks
    # A game that was restored while open may have dealt cards that `placed` lacks.
    knows_every_card: bool = False

    over_message = "the game is over"

    def _receipt_with(self, seeds: list[str] | None) -> Receipt:
        return Receipt(FORMAT, self.offer, seeds)

    def step(self, deal: object, show: object) -> list[Placed]:
        """Deal, and then show. Returns the cards that this touched."""
        requests = read_value(list[DealRequest], deal, path=("deal",))
        positions = read_value(list[Natural], show, path=("show",))
        self._require_seeds()
        touched = {card.position: card for card in self._deal(requests)}
        for position in dict.fromkeys(positions):
            if not (card := touched.get(position) or self.placed.get(position)):
                raise OrderError(f"position {position} has not been dealt, so it cannot be shown")
            touched[position] = replace(card, face_up=True)
        self.placed |= touched
        return list(touched.values())

    def end(self, ended: Ending, given_play: object = None) -> None:
        self._require_not_over()
        require_ending(ended)
        if given_play is not None:
            require(self.offer.game, "play", "`play` needs a `game` in the offer")
            self.play = as_json(read_value(Json, given_play, path=("play",)))
        self.ended = ended

    def step_receipt(self, cards: Sequence[Placed], seat: int | None) -> Receipt:
        """One step's cards, as a seat may see them. A seat of None is an onlooker."""
        listed = [self._listed(card, self._may_see(card, seat), proven=True) for card in cards]
        return Receipt(FORMAT, self.offer, self.seeds, listed or None).signed_by(self.key)

    @property
    def ended_undealt(self) -> bool:
        """Whether the game is known to have ended with no card, and so has nothing private."""
        return self.ended is not None and not self.placed and self.knows_every_card

    def receipt(self, seat: int | None = None) -> Receipt:
        """The whole game so far, as a seat or an onlooker may see it."""
        is_promised = bool(self.ended and self.offer.reveal)
        return self._whole_receipt(seat, with_master=is_promised or self.ended_undealt)

    def auditor_receipt(self) -> Receipt:
        if not self.ended:
            raise OrderError("the master stays secret until the game has ended")
        return self._whole_receipt(None, with_master=True)

    def with_labels(self, cards: Iterable[Placed]) -> list[SeenCard]:
        """For the operator's eyes."""
        return [SeenCard(card.position, card.to, self._label(card.position)) for card in cards]

    def record(self) -> PrivateRecord:
        """What the game's checker would be shown if every card were face up."""
        cards = tuple(self.with_labels(self.in_order()))
        return PrivateRecord(self.offer, cards, self._end(), self.play)

    def in_order(self) -> list[Placed]:
        return [self.placed[position] for position in sorted(self.placed)]

    def _deal(self, requests: Sequence[DealRequest]) -> list[Placed]:
        piles = {pile.owner: pile for pile in self.offer.piles.in_order()}
        left = {owner: self._left_in(pile) for owner, pile in piles.items()}
        cards = []
        for i, request in enumerate(requests):
            if request.to not in piles:
                raise UnreadableError("the offer has no such seat", path=("deal", i, "to"))
            owner = None if request.stock else request.to
            if request.count > len(left[owner]):
                remaining = counted(len(left[owner]), "card")
                raise OrderError(f"{piles[owner].name} has {remaining} left, not {request.count}")
            face_up = request.to == TABLE if request.face_up is None else request.face_up
            cards += [Placed(p, request.to, face_up) for p in left[owner][: request.count]]
            left[owner] = left[owner][request.count :]
        return cards

    def _left_in(self, pile: Pile) -> range:
        used = sum(position in self.placed for position in pile.positions)
        return pile.positions[used:]

    def _may_see(self, card: Placed, seat: int | None) -> bool:
        return card.face_up or card.to == seat

    def _whole_receipt(self, seat: int | None, with_master: bool) -> Receipt:
        cards = []
        for card in self.in_order():
            turned_up_by_the_end = self.ended is not None and card.to == TABLE
            visible = self._may_see(card, seat) or turned_up_by_the_end
            cards.append(self._listed(card, visible, proven=not with_master))
        master = self.master if with_master else None
        receipt = Receipt(
            FORMAT, self.offer, self.seeds, cards or None, self._end(), master, self.play
        )
        return receipt.signed_by(self.key)

    def _listed(self, card: Placed, visible: bool, proven: bool) -> DealtCard:
        if not visible:
            return DealtCard(card.position, card.to)
        proof = self._deck.proof(self._slots[card.position]) if proven else None
        return DealtCard(card.position, card.to, self._label(card.position), proof)

    def _end(self) -> End | None:
        return End(len(self.placed), self.ended) if self.ended else None

    def _label(self, position: int) -> str:
        return self.offer.labels[self._deck.numbers[self._slots[position]]]

    @cached_property
    def _deck(self) -> LockedDeck:
        return self.lock(self.master, self.offer.size)

    @cached_property
    def _slots(self) -> list[int]:
        assert self.seeds is not None  # No card is dealt before the seeds are in.
        return self.offer.slots(self.seeds)
