"""What both sides know: the messages, and how a table becomes the terms of an offer.

Each message is one JSON text with a `type`, and may get one in reply.

| the operator sends | with                          | the player replies                    |
|--------------------|-------------------------------|---------------------------------------|
| `table`            | `table`                       | `seal`                                |
| `offer`            | `receipt`                     | `seed`                                |
| `cards`            | `receipt`, `stage`            | nothing, or `catch_up`                |
| `seat_receipt`     | `receipt`                     | nothing                               |
| `your_turn`        | `stage`, `to_call`, `raises`  | `fold`, `call`, or `raise` with `to`  |
| `end`              | `receipt`                     | nothing                               |
"""

from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

SEAT_COUNT = 6
SMALL_BLIND, BIG_BLIND = 1, 2


@dataclass(frozen=True)
class Table:
    """What everyone at the table can see before a hand."""

    hand: int
    button: int
    names: list[str | None]  # An empty seat has None.

    def terms(self) -> Json:
        """The arguments of both `client.private.offer` and `PrivatePlayer.accept`."""
        # The button and the seating decide who wins, so they are fixed before the seeds are told.
        seating = ", ".join(name or "empty" for name in self.names)
        return {
            "deck": "standard52",
            "piles": {"seats": [2 if name else 0 for name in self.names], "table": 5},
            "label": f"hand {self.hand}; button {self.button}; seats: {seating}",
        }
