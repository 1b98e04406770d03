"""Sections 2 to 5: the members of offers, receipts and tickets, and what follows from them."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta

from fairdeal.protocol.base_documents import BaseOffer, BaseReceipt, BaseTicket
from fairdeal.protocol.errors import JsonPath, UnreadableError
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.shuffle import shuffled_numbers
from fairdeal.protocol.value_types import (
    Deck,
    Ending,
    Hash,
    Json,
    Natural,
    Part,
    Seals,
    Text,
    require,
)

FORMAT: Final = "fairdeal/2"
TICKET_FORMAT: Final = "fairdeal-ticket/2"
TABLE: Final = "table"
MAX_SEATS = 64

Recipient = Natural | Literal["table"]
Position = Annotated[int, Meta(ge=0, le=4095)]
PileSizes = Annotated[list[Natural], Meta(min_length=1, max_length=MAX_SEATS)]
HashLength = Annotated[str, Meta(min_length=64, max_length=64)]
CardNumber = Annotated[str, Meta(pattern=r"\A[0-9]{4}\Z", description="four digits")]


def name_of(recipient: Recipient) -> str:
    return "the table" if recipient == TABLE else f"seat {recipient}"


class Pile(NamedTuple):
    owner: Recipient | None  # None for the stock
    positions: range

    @property
    def name(self) -> str:
        return "the stock" if self.owner is None else f"{name_of(self.owner)}'s pile"


class Piles(Part, frozen=True):
    seats: PileSizes
    table: Natural
    stock: Natural

    @property
    def total(self) -> int:
        return sum(self.seats) + self.table + self.stock

    def in_order(self) -> list[Pile]:
        """Each seat's pile, the table's and the stock, end to end from position 0."""
        sizes: list[tuple[Recipient | None, int]] = list(enumerate(self.seats))
        sizes += [(TABLE, self.table), (None, self.stock)]
        piles, start = [], 0
        for owner, size in sizes:
            piles.append(Pile(owner, range(start, start + size)))
            start += size
        return piles

    def by_position(self) -> dict[int, Pile]:
        return {position: pile for pile in self.in_order() for position in pile.positions}


class Offer(BaseOffer, Part, frozen=True):
    commitment: Hash
    deck: Deck
    piles: Piles
    seals: Seals | None = None
    reveal: bool | None = None
    operator_key: Hash | None = None
    game: Json | None = None
    expires: Natural | None = None
    label: Text | None = None

    format_name = FORMAT
    numbers_its_hands = False

    def __post_init__(self) -> None:
        super().__post_init__()
        fits = 1 <= self.piles.total <= self.size
        require(fits, "piles", f"`piles` must hold 1 to {self.size} cards, the size of `deck`")
        seated = all(seal.seat < self.seat_count for seal in self.seals or ())
        require(seated, "seals", "`seals` has a seat that `piles` lacks")
        require(self.reveal is not False, "reveal", "`reveal` is either true or left out")

    @property
    def size(self) -> int:
        return len(self.labels)

    @property
    def seat_count(self) -> int:
        return len(self.piles.seats)

    def slot_prefix(self, seeds: Sequence[str]) -> str:
        return f"{self.game_id}:{self.player_seed(seeds)}"

    def slots(self, seeds: Sequence[str]) -> list[int]:
        """The slot that lies at each position."""
        return shuffled_numbers(self.size, self.slot_prefix(seeds))


def _is_lower_hex(text: str) -> bool:
    try:
        return bytes.fromhex(text).hex() == text
    except ValueError:
        return False


class Proof(HidesSecrets, Part, frozen=True):
    number: CardNumber
    salt: Hash
    by_slot: list[HashLength]
    by_card: list[HashLength]

    def __post_init__(self) -> None:
        # Most of a receipt is these hashes, and a pattern for each is a fifth of verifying it.
        if not _is_lower_hex("".join(self.by_slot + self.by_card)):
            raise UnreadableError("`by_slot` and `by_card` must list hashes in lower-case hex")


class DealtCard(HidesSecrets, Part, frozen=True):
    position: Natural
    to: Recipient
    card: str | None = None  # None if it is face down
    proof: Proof | None = None

    public_fields = ("position", "to")

    def __post_init__(self) -> None:
        require(self.proof is None or self.card is not None, "proof", "`proof` needs `card`")


class End(Part, frozen=True):
    card_count: Natural
    ended: Ending


class Receipt(HidesSecrets, BaseReceipt, frozen=True):
    format: Literal["fairdeal/2"]
    offer: Offer
    cards: Annotated[list[DealtCard], Meta(min_length=1)] | None = None
    end: End | None = None
    master: Hash | None = None
    play: Json | None = None

    public_fields = ("game_id",)

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.player_seeds or not self.cards, "cards", "`cards` needs `player_seeds`")
        require(self.end or not self.master, "master", "`master` needs `end`")
        if self.play is not None:
            require(self.end, "play", "`play` needs `end`")
            require(self.offer.game, "play", "`play` needs a `game` in the offer")
        total, seat_count, size = self.offer.piles.total, self.offer.seat_count, self.offer.size
        if self.end and self.end.card_count > total:
            raise UnreadableError("`end.card_count` is more than the piles hold")
        for i, card in enumerate(self.cards or ()):
            if card.position >= total:
                raise UnreadableError(f"`cards[{i}].position` is in no pile")
            if card.to != TABLE and card.to >= seat_count:
                raise UnreadableError(f"`cards[{i}].to` is a seat that `piles` lacks")
            if card.proof and int(card.proof.number) >= size:
                raise UnreadableError(f"`cards[{i}].proof.number` is past the end of the deck")

    @property
    def ends_the_game(self) -> bool:
        return self.end is not None

    def free_form_members(self) -> Iterator[tuple[JsonPath, Json | None]]:
        yield ("offer", "game"), self.offer.game
        yield ("play",), self.play


class SeenCard(HidesSecrets, Part, frozen=True):
    """A dealt card without its proof, as a ticket, a checker or the operator has it."""

    position: Position
    to: Recipient
    card: str | None = None

    public_fields = ("position", "to")


class Ticket(BaseTicket, frozen=True):
    format: Literal["fairdeal-ticket/2"]
    seen: list[SeenCard] | None = None

    def __post_init__(self) -> None:
        require(self.seat is not None, "seat", "missing member `seat`")

    @property
    def has_seen_cards(self) -> bool:
        return bool(self.seen)
