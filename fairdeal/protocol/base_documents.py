"""What the offers, receipts and tickets of every format have in common."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import ClassVar, Self

from msgspec.structs import asdict, replace

from fairdeal.protocol.errors import JsonPath
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.shuffle import DECKS, digest
from fairdeal.protocol.signing import SigningKey, signature_holds
from fairdeal.protocol.value_types import (
    DroppedIds,
    Hash,
    Json,
    Natural,
    Part,
    Seal,
    Signature,
    Text,
    canonical,
    require,
)


class BaseOffer:
    """The members that every offer has. Each format's struct lists them among its own."""

    __slots__ = ()
    format_name: ClassVar[str]
    numbers_its_hands: ClassVar[bool] = True  # If not, no finding names a hand.

    commitment: str
    deck: str | list[str]
    seals: list[Seal] | None
    operator_key: str | None
    game: Json | None
    expires: int | None
    label: str | None

    def __post_init__(self) -> None:
        rising = all(a.seat < b.seat for a, b in pairwise(self.seals or ()))
        require(rising, "seals", "the seats of `seals` must rise")
        if self.game is not None:
            name = self.game.get("name")
            require(isinstance(name, str) and name, "game", "`game` needs a `name` that is text")

    @property
    def labels(self) -> Sequence[str]:
        return DECKS[self.deck] if isinstance(self.deck, str) else self.deck

    @property
    def game_id(self) -> str:
        return digest(f"{self.format_name}:{canonical(self).decode()}")

    @property
    def seed_count(self) -> int:
        return len(self.seals) if self.seals else 1

    def player_seed(self, seeds: Sequence[str]) -> str:
        return digest(canonical(seeds).decode()) if self.seals else seeds[0]


class AnyDocument:
    """What `verify` reads: a ticket, or something `Verifiable`."""

    __slots__ = ()
    format: str
    noun: ClassVar[str] = "receipt"  # for messages

    @property
    def game_id(self) -> str:
        raise NotImplementedError

    def free_form_members(self) -> Iterator[tuple[JsonPath, Json | None]]:
        """Each `game` and `play`. No type describes what they hold."""
        return iter(())


class Verifiable(AnyDocument):
    """What `verify` judges: a receipt, or a draw's announcement or result."""

    __slots__ = ()

    @property
    def ends_the_game(self) -> bool:
        raise NotImplementedError


class _Signed(Part, frozen=True, kw_only=True):
    """Keeps `signature` last in a receipt's JSON: msgspec writes keyword-only members last."""

    signature: Signature | None = None


class BaseReceipt(Verifiable, _Signed, frozen=True):
    format: str
    offer: BaseOffer
    player_seeds: list[Text] | None = None

    def __post_init__(self) -> None:
        due = self.offer.seed_count
        right_count = self.player_seeds is None or len(self.player_seeds) == due
        require(right_count, "player_seeds", f"`player_seeds` must list exactly {due}")
        has_key = self.offer.operator_key or not self.signature
        require(has_key, "signature", "`signature` needs an `operator_key`")

    @property
    def game_id(self) -> str:
        return self.offer.game_id

    def signed_bytes(self) -> bytes:
        members = asdict(self) | {"signature": None}
        return canonical({name: value for name, value in members.items() if value is not None})

    def signed_by(self, key: SigningKey | None) -> Self:
        return replace(self, signature=key.sign(self.signed_bytes())) if key else self

    def is_authentic(self) -> bool:
        """Whether it is validly signed by the offer's key, if the offer names one."""
        if not (key := self.offer.operator_key):
            return True
        return bool(self.signature and signature_holds(key, self.signed_bytes(), self.signature))


class FromSitting(Part, frozen=True, kw_only=True):
    """The members that a sitting adds to a ticket, and so to a saved player."""

    after: DroppedIds | None = None
    time: Natural | None = None


class BaseTicket(AnyDocument, HidesSecrets, FromSitting, frozen=True):
    format: str
    game_id: Hash
    seed: Text
    seat: Natural | None = None

    noun = "ticket"
    public_fields = ("game_id", "seat")

    @property
    def has_seen_cards(self) -> bool:
        return False


class TypedTicket(BaseTicket, frozen=True):
    """A game id and seed that a person typed in, so a difference may be a typing slip.

    It serves for a game of any format.
    """
