"""Sections 3 to 6: the members of offers, receipts and tickets, and what follows from them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Any, Final, Literal

import msgspec
import rfc8785
from msgspec import Meta

from fairdeal.core.secret import HidesSecrets
from fairdeal.core.shuffle import DECKS, deal_out, digest, shuffle
from fairdeal.core.signing import signature_holds

FORMAT: Final = "fairdeal/1"
TICKET_FORMAT: Final = "fairdeal-ticket/1"

Json = dict[str, Any]
Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Signature = Annotated[str, Meta(pattern=r"\A[0-9a-f]{128}\Z")]
Text = Annotated[str, Meta(min_length=1, max_length=256)]
Label = Annotated[str, Meta(min_length=1, max_length=64)]
Natural = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
HandNumber = Annotated[int, Meta(ge=1, le=4096)]
Ending = Literal["finished", "abandoned", "expired"]


def _require(holds: object, rule: str) -> None:
    if not holds:
        raise ValueError(rule)


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A JSON object with exactly the named members. None stands for one that is left out."""

    def json(self) -> Json:
        value: Json = msgspec.json.decode(msgspec.json.encode(self))
        return value


class Deal(Part, frozen=True):
    seats: Positive
    cards: Positive
    turned: Natural
    first_dealer: Natural

    def __post_init__(self) -> None:
        _require(self.first_dealer < self.seats, "`first_dealer` must be below `seats`")


class Seal(Part, frozen=True):
    seat: Natural
    hash: Hash


class Cards(HidesSecrets, Part, frozen=True):
    """What one shuffle gives. The last three are None where the offer has no `deal`."""

    n: int
    deck: list[str]
    dealer: int | None = None
    dealt: list[list[str]] | None = None
    turned: list[str] | None = None

    public_fields = ("n",)


class Offer(Part, frozen=True):
    commitment: Hash
    capacity: HandNumber
    seed_root: Hash
    deck: (
        Literal["euchre24", "standard52"]
        | Annotated[list[Label], Meta(min_length=2, max_length=4096)]
    )
    deal: Deal | None = None
    seals: Annotated[list[Seal], Meta(min_length=1, max_length=64)] | None = None
    operator_key: Hash | None = None
    game: Json | None = None
    expires: Natural | None = None
    label: Text | None = None

    def __post_init__(self) -> None:
        seats = [seal.seat for seal in self.seals or ()]
        _require(all(a < b for a, b in pairwise(seats)), "the seats of `seals` must rise")
        if deal := self.deal:
            needed = deal.seats * deal.cards + deal.turned
            _require(needed <= len(self.labels), "`deal` needs more cards than `deck` has")
            _require(all(s < deal.seats for s in seats), "`seals` has a seat that `deal` lacks")
        if self.game is not None:
            name = self.game.get("name")
            _require(isinstance(name, str) and name, "`game` needs a `name` that is text")

    @property
    def labels(self) -> Sequence[str]:
        return DECKS[self.deck] if isinstance(self.deck, str) else self.deck

    @property
    def game_id(self) -> str:
        return digest(f"{FORMAT}:{canonical(self).decode()}")

    def player_seed(self, seeds: Sequence[str]) -> str:
        return digest(canonical(seeds).decode()) if self.seals else seeds[0]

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
    dealer: int | None = None
    dealt: list[list[str]] | None = None
    turned: list[str] | None = None
    proof: list[Hash] | None = None
    play: Json | None = None


class Reveal(Part, frozen=True):
    master: Hash
    hand_count: Natural
    ended: Ending


class Receipt(Part, frozen=True):
    format: Literal["fairdeal/1"]
    offer: Offer
    player_seeds: list[Text] | None = None
    hands: Annotated[list[Hand], Meta(min_length=1)] | None = None
    reveal: Reveal | None = None
    signature: Signature | None = None

    def __post_init__(self) -> None:
        offer, seeds = self.offer, self.player_seeds
        due = len(offer.seals or "1")
        _require(seeds is None or len(seeds) == due, f"`player_seeds` must list exactly {due}")
        _require(seeds or not self.hands, "`hands` needs `player_seeds`")
        _require(offer.operator_key or not self.signature, "`signature` needs an `operator_key`")
        count = self.reveal.hand_count if self.reveal else 0
        _require(count <= offer.capacity, "`reveal.hand_count` is above the offer's `capacity`")
        for i, hand in enumerate(self.hands or ()):
            if hand.n > offer.capacity:
                raise ValueError(f"`hands[{i}].n` is above the offer's `capacity`")
            if (hand.dealer, hand.dealt, hand.turned).count(None) != (0 if offer.deal else 3):
                raise ValueError(
                    f"`hands[{i}]` must have `dealer`, `dealt` and `turned` "
                    "exactly when the offer has `deal`"
                )
            if hand.play is not None and offer.game is None:
                raise ValueError(f"`hands[{i}].play` needs a `game` in the offer")

    def signed_bytes(self) -> bytes:
        return canonical(msgspec.structs.replace(self, signature=None))

    def is_authentic(self) -> bool:
        """Whether it is validly signed by the offer's key, if the offer names one."""
        if not (key := self.offer.operator_key):
            return True
        return bool(self.signature and signature_holds(key, self.signed_bytes(), self.signature))


class Seen(HidesSecrets, Part, frozen=True):
    n: HandNumber
    cards: list[str]


class Ticket(HidesSecrets, Part, frozen=True):
    format: Literal["fairdeal-ticket/1"]
    game_id: Hash
    seed: Text
    seat: Natural | None = None
    seen: list[Seen] | None = None

    public_fields = ("game_id", "seat")

    def __post_init__(self) -> None:
        _require(self.seen is None or self.seat is not None, "`seen` needs `seat`")


class TypedTicket(Ticket, frozen=True):
    """A game id and seed that a person typed in, so that a difference may be a slip."""


def canonical(value: object) -> bytes:
    """The protocol's JCS. For ASCII with no floats, sorted JSON is the same and far quicker."""
    quick = msgspec.json.encode(value, order="sorted")
    return quick if quick.isascii() else rfc8785.dumps(msgspec.to_builtins(value))
