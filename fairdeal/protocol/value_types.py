"""The kinds of value that the documents of every format are made of."""

from typing import Annotated, Any, Literal

import msgspec
import rfc8785
from msgspec import Meta

from fairdeal.protocol.errors import UnreadableError

Json = dict[str, Any]
Given = Json | str | bytes  # a document as a value, or as its text
Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z", description="64 lower-case hex digits")]
Signature = Annotated[
    str, Meta(pattern=r"\A[0-9a-f]{128}\Z", description="128 lower-case hex digits")
]
Text = Annotated[str, Meta(min_length=1, max_length=256)]
Label = Annotated[str, Meta(min_length=1, max_length=64)]
MAX_SAFE = 2**53 - 1  # JavaScript cannot hold a larger integer exactly.
Integer = Annotated[int, Meta(ge=-MAX_SAFE, le=MAX_SAFE)]
Natural = Annotated[int, Meta(ge=0, le=MAX_SAFE)]
Positive = Annotated[int, Meta(ge=1, le=MAX_SAFE)]
Deck = (
    Literal["euchre24", "standard52"] | Annotated[list[Label], Meta(min_length=2, max_length=4096)]
)
MAX_DROPPED = 4096
DroppedIds = Annotated[list[Hash], Meta(max_length=MAX_DROPPED)]
Ending = Literal["finished", "abandoned", "expired"]


def require(holds: object, member: str, rule: str) -> None:
    """For a rule between the members of one object. `member` is the one that gets the blame."""
    if not holds:
        raise UnreadableError(rule, member=member)


def as_json(value: object) -> Any:
    """A deep copy that is made of plain dicts and lists alone."""
    return msgspec.json.decode(msgspec.json.encode(value))


def canonical(value: object) -> bytes:
    """The protocol's JCS. For ASCII with no floats, sorted JSON is the same and far quicker."""
    quick = msgspec.json.encode(value, order="sorted")
    return quick if quick.isascii() else rfc8785.dumps(msgspec.to_builtins(value))


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A JSON object with exactly the named members. None stands for one that is left out."""

    def json(self) -> Json:
        value: Json = as_json(self)
        return value


class Seal(Part, frozen=True):
    seat: Natural
    hash: Hash


Seals = Annotated[list[Seal], Meta(min_length=1, max_length=64)]


class Deal(Part, frozen=True):
    seats: Positive
    cards: Positive
    turned: Natural
    first_dealer: Natural

    def __post_init__(self) -> None:
        is_seat = self.first_dealer < self.seats
        require(is_seat, "first_dealer", "`first_dealer` must be below `seats`")
