"""The rules, as one `Round` that the house deals from and the checker replays."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

NAME = "example-blackjack/1"
MAX_SEATS = 7

RANK_POINTS = dict(zip("A23456789TJQK", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10], strict=True))
POINTS = {rank + suit: points for rank, points in RANK_POINTS.items() for suit in "SHDC"}
SHOE = list(POINTS) * 6

Action = Literal["hit", "stand", "double"]
Recipient = int | Literal["table"]


class Rules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The offer's `game`. No round begins once `cut_card` cards have been dealt."""

    name: str
    cut_card: Annotated[int, msgspec.Meta(ge=1, le=len(SHOE))]
    house_hits_soft_17: bool


class Decision(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`cards_dealt` says when it was made, so that it cannot be moved to another hand."""

    cards_dealt: Annotated[int, msgspec.Meta(ge=0)]
    seat: int
    action: Action


class Play(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The receipt's `play`: every decision, in the order that they were made."""

    decisions: list[Decision]


def terms(rules: Rules, seat_count: int) -> dict[str, Any]:
    """The arguments of both `PrivateDealer` and `PrivatePlayer.accept`."""
    return {
        "deck": SHOE,
        "piles": {"seats": [0] * seat_count, "stock": len(SHOE)},
        "reveal": True,
        "game": msgspec.to_builtins(rules),
    }


class Hand(NamedTuple):
    size: int = 0
    points: int = 0  # An ace counts 1 here.
    has_ace: bool = False

    @classmethod
    def of(cls, labels: Iterable[str]) -> "Hand":
        hand = cls()
        for label in labels:
            hand = hand.plus(POINTS[label])
        return hand

    def plus(self, points: int) -> "Hand":
        return Hand(self.size + 1, self.points + points, self.has_ace or points == 1)

    @property
    def is_soft(self) -> bool:
        return self.has_ace and self.points <= 11

    @property
    def total(self) -> int:
        return self.points + 10 if self.is_soft else self.points


class Round(NamedTuple):
    """A round at one moment. It waits for a decision, waits for a card, or is over."""

    rules: Rules
    seats: tuple[Hand, ...]
    house: Hand
    owed: tuple[Recipient, ...]  # These get a card each before anything else happens.
    turn: int  # The seats below this one have stood or doubled.

    @classmethod
    def begin(cls, rules: Rules, seat_count: int) -> "Round":
        everyone: tuple[Recipient, ...] = (*range(seat_count), "table")
        return cls(rules, (Hand(),) * seat_count, Hand(), everyone * 2, 0)

    def seat_to_act(self) -> int | None:
        if not self.owed:
            for seat in range(self.turn, len(self.seats)):
                if self.seats[seat].total < 21:
                    return seat
        return None

    def legal_actions(self) -> tuple[Action, ...]:
        seat = self.seat_to_act()
        if seat is None:
            return ()
        return ("hit", "stand", "double") if self.seats[seat].size == 2 else ("hit", "stand")

    def house_must_draw(self) -> bool:
        if self.owed or self.seat_to_act() is not None:
            return False
        if all(hand.total > 21 for hand in self.seats):
            return False
        if self.house.total == 17 and self.house.is_soft:
            return self.rules.house_hits_soft_17
        return self.house.total < 17

    def next_recipient(self) -> Recipient | None:
        """None if a seat has to decide first, or the round is over."""
        if self.owed:
            return self.owed[0]
        return "table" if self.house_must_draw() else None

    def is_over(self) -> bool:
        return self.next_recipient() is None and self.seat_to_act() is None

    def after_action(self, action: Action) -> "Round":
        seat = self.seat_to_act()
        if seat is None or action not in self.legal_actions():
            raise ValueError(f"no seat may {action} now")
        owed = () if action == "stand" else (seat,)
        turn = seat if action == "hit" else seat + 1
        return Round(self.rules, self.seats, self.house, owed, turn)

    def after_card(self, points: int) -> "Round":
        to = self.next_recipient()
        if to is None:
            raise ValueError("no card is due now")
        seats, house = list(self.seats), self.house
        if to == "table":
            house = house.plus(points)
        else:
            seats[to] = seats[to].plus(points)
        return Round(self.rules, tuple(seats), house, self.owed[1:], self.turn)
