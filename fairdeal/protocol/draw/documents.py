"""Sections 1 and 3: the members of a draw's documents, and the result that follows from them."""

from functools import cached_property
from typing import Annotated, Final, Literal

from msgspec import Meta

from fairdeal.protocol.base_documents import Verifiable
from fairdeal.protocol.draw import beacon
from fairdeal.protocol.shuffle import digest, shuffled_numbers
from fairdeal.protocol.value_types import Natural, Part, Positive, Text, canonical, require

FORMAT: Final = "fairdeal-draw/1"
MAX_ENTRIES = 1_000_000
MAX_NAME = 128

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
BeaconSignature = Annotated[
    str, Meta(pattern=r"\A[0-9a-f]{96}\Z", description="96 lower-case hex digits")
]


class Winner(Part, frozen=True, gc=False):
    entry: Natural
    name: str


class Offer(Part, frozen=True, kw_only=True, dict=True):
    label: Text | None = None
    beacon: Literal["quicknet"]
    round: Positive
    count: Positive
    distinct: bool | None = None
    entries: Annotated[list[Name], Meta(min_length=2, max_length=MAX_ENTRIES)]

    def __post_init__(self) -> None:
        require(self.distinct is not False, "distinct", "`distinct` must be true or left out")
        most = most_winners(self.entries, bool(self.distinct))
        what = "different names" if self.distinct else "entries"
        require(self.count <= most, "count", f"`count` is above the number of {what}, {most:,}")

    @cached_property
    def draw_id(self) -> str:
        return digest(f"{FORMAT}:{canonical(self).decode()}")

    def stream_prefix(self, signature: str) -> str:
        return f"{self.draw_id}:{beacon.randomness(signature)}"

    def order(self, signature: str) -> list[int]:
        """Every place that can win, first to last. With `distinct` that is one for each name."""
        shuffled = shuffled_numbers(len(self.entries), self.stream_prefix(signature))
        if not self.distinct:
            return shuffled
        first_places: dict[str, int] = {}
        for place in shuffled:
            first_places.setdefault(self.entries[place], place)
        return list(first_places.values())

    def winners(self, signature: str) -> list[Winner]:
        return self.winners_in(self.order(signature))

    def winners_in(self, order: list[int]) -> list[Winner]:
        return [Winner(place, self.entries[place]) for place in order[: self.count]]


def most_winners(entries: list[str], distinct: bool) -> int:
    return len(set(entries)) if distinct else len(entries)


class Draw(Verifiable, Part, frozen=True):
    """An announcement or, with `winners`, a result."""

    format: Literal["fairdeal-draw/1"]
    offer: Offer
    beacon_signature: BeaconSignature | None = None
    winners: list[Winner] | None = None

    noun = "draw"

    def __post_init__(self) -> None:
        together = (self.beacon_signature is None) == (self.winners is None)
        require(together, "winners", "`winners` and `beacon_signature` need each other")

    @property
    def game_id(self) -> str:
        return self.offer.draw_id

    @property
    def ends_the_game(self) -> bool:
        return self.winners is not None
