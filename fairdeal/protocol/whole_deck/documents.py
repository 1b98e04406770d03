"""Sections 3 to 6: the members of offers, receipts and tickets, and what follows from them."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from fairdeal.protocol.base_documents import BaseOffer, BaseReceipt, BaseTicket
from fairdeal.protocol.errors import JsonPath, UnreadableError
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.shuffle import deal_out, shuffle
from fairdeal.protocol.value_types import (
    Deal,
    Deck,
    Ending,
    Hash,
    Integer,
    Json,
    Natural,
    Part,
    Seals,
    Text,
    require,
)

FORMAT: Final = "fairdeal/1"
TICKET_FORMAT: Final = "fairdeal-ticket/1"

HandNumber = Annotated[int, Meta(ge=1, le=4096)]


class Cards(HidesSecrets, Part, frozen=True):
    """What one shuffle gives. The last three are None where the offer has no `deal`."""

    n: int
    deck: list[str]
    dealer: int | None = None
    dealt: list[list[str]] | None = None
    turned: list[str] | None = None

    public_fields = ("n",)


class BotSeeds(HidesSecrets, Struct, frozen=True):
    """What a bot's dice are derived from. Together these give away the hand's whole deck."""

    hand_seed: str
    player_seed: str


class Offer(BaseOffer, Part, frozen=True):
    commitment: Hash
    capacity: HandNumber
    seed_root: Hash
    deck: Deck
    deal: Deal | None = None
    seals: Seals | None = None
    operator_key: Hash | None = None
    game: Json | None = None
    expires: Natural | None = None
    label: Text | None = None

    format_name = FORMAT

    def __post_init__(self) -> None:
        super().__post_init__()
        if deal := self.deal:
            needed = deal.seats * deal.cards + deal.turned
            require(needed <= len(self.labels), "deal", "`deal` needs more cards than `deck` has")
            seated = all(seal.seat < deal.seats for seal in self.seals or ())
            require(seated, "seals", "`seals` has a seat that `deal` lacks")

    def cards(self, seed: str, player_seed: str, n: int) -> Cards:
        deck = shuffle(self.labels, seed, player_seed, n)
        if not (deal := self.deal):
            return Cards(n, deck)
        dealer = (deal.first_dealer + n - 1) % deal.seats
        turned = deck[deal.seats * deal.cards :][: deal.turned]
        return Cards(n, deck, dealer, deal_out(deck, deal.seats, deal.cards, dealer), turned)


class Hand(Part, frozen=True):
    n: HandNumber
    seed: Hash
    deck: list[str]
    dealer: Integer | None = None
    dealt: list[list[str]] | None = None
    turned: list[str] | None = None
    proof: list[Hash] | None = None
    play: Json | None = None


class Reveal(Part, frozen=True):
    master: Hash
    hand_count: Natural
    ended: Ending


class Receipt(BaseReceipt, frozen=True):
    format: Literal["fairdeal/1"]
    offer: Offer
    hands: Annotated[list[Hand], Meta(min_length=1)] | None = None
    reveal: Reveal | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        offer = self.offer
        require(self.player_seeds or not self.hands, "hands", "`hands` needs `player_seeds`")
        if self.reveal and self.reveal.hand_count > offer.capacity:
            raise UnreadableError("`reveal.hand_count` is above the offer's `capacity`")
        for i, hand in enumerate(self.hands or ()):
            if hand.n > offer.capacity:
                raise UnreadableError(f"`hands[{i}].n` is above the offer's `capacity`")
            if (hand.dealer, hand.dealt, hand.turned).count(None) != (0 if offer.deal else 3):
                raise UnreadableError(
                    f"`hands[{i}]` must have `dealer`, `dealt` and `turned` "
                    "exactly when the offer has `deal`"
                )
            if hand.play is not None and offer.game is None:
                raise UnreadableError(f"`hands[{i}].play` needs a `game` in the offer")

    @property
    def ends_the_game(self) -> bool:
        return self.reveal is not None

    def free_form_members(self) -> Iterator[tuple[JsonPath, Json | None]]:
        yield ("offer", "game"), self.offer.game
        for i, hand in enumerate(self.hands or ()):
            yield ("hands", i, "play"), hand.play


class Seen(HidesSecrets, Part, frozen=True):
    n: HandNumber
    cards: list[str]


class Ticket(BaseTicket, frozen=True):
    format: Literal["fairdeal-ticket/1"]
    seen: list[Seen] | None = None

    def __post_init__(self) -> None:
        require(self.seen is None or self.seat is not None, "seen", "`seen` needs `seat`")

    @property
    def has_seen_cards(self) -> bool:
        return bool(self.seen)
