"""What one step of a private deal gives the operator, from the library and the service alike."""

from collections.abc import Callable, Sequence

from fairdeal.protocol.private.documents import SeenCard
from fairdeal.protocol.value_types import Json


def require_seat(seat: int, seat_count: int) -> None:
    """As an index, -1 or True would pick some other seat's cards, and None an onlooker's."""
    if type(seat) is not int or not 0 <= seat < seat_count:
        raise ValueError(f"a seat is a number from 0 to {seat_count - 1}")


class Step:
    """It is no JSON value and prints no card, so it cannot be sent or logged whole by mistake."""

    __slots__ = ("_receipt_for", "_seat_count", "cards")

    def __init__(
        self, cards: Sequence[SeenCard], seat_count: int, receipt_for: Callable[[int | None], Json]
    ) -> None:
        self.cards = tuple(cards)  # with every label, for the operator's eyes
        self._seat_count, self._receipt_for = seat_count, receipt_for

    def __repr__(self) -> str:
        return f"<Step of positions {self.positions}>"

    @property
    def positions(self) -> list[int]:
        return [card.position for card in self.cards]

    @property
    def public(self) -> Json:
        """The receipt for onlookers."""
        return self._receipt_for(None)

    def for_seat(self, seat: int) -> Json:
        """The receipt for this seat, and for no one else."""
        require_seat(seat, self._seat_count)
        return self._receipt_for(seat)
