"""Advice from the `hard` bot, which is given the player's own view and nothing else."""

import re
from collections.abc import Sequence

from msgspec import Struct

from euchre.bots import BOTS, Move
from euchre.bots.valuation import ALONE_BAR, CALL_BAR, ORDER_BAR, appraise, decimal
from euchre.engine.cards import CARDS, LABELS, Suit, printed_suit
from euchre.engine.rules import View
from euchre.teaching import FACES, move_name
from fairdeal.plugin import HidesSecrets

_LABEL = re.compile(rf"\b({'|'.join(LABELS)})\b")


class Value(HidesSecrets, Struct, frozen=True):
    """A hand's worth with one suit as trump, in hundredths."""

    suit: Suit
    cards: tuple[tuple[str, int], ...]
    extras: tuple[tuple[str, int], ...]  # voids, and who gets the turned card
    total: int
    verdict: str


def suggestion(view: View) -> Move:
    # Fixed dice, since the hand's own would tell the player something of its seed.
    return BOTS["hard/1"](view, lambda _: 0)


def advice(view: View, faces: Sequence[str] = FACES) -> str:
    move = suggestion(view)
    name = move_name(view, move.action, faces)
    return f"Hint: {name}. In your seat, hard {_respelled(move.reason, faces)}."


def bars() -> str:
    return (
        f"Order from {decimal(ORDER_BAR)}, call in round two from {decimal(CALL_BAR)}, "
        f"go alone from {decimal(ALONE_BAR)}."
    )


def values(view: View, faces: Sequence[str] = FACES) -> list[Value]:
    """All four suits during the bidding: the turned one first, then the others from the best."""
    turned = printed_suit(view.turned)
    found = [_value(view, suit, faces) for suit in range(4)]
    return sorted(found, key=lambda value: (value.suit != turned, -value.total))


def _value(view: View, suit: Suit, faces: Sequence[str]) -> Value:
    appraisal = appraise(view, suit)
    total, is_turned = appraisal.total, suit == printed_suit(view.turned)
    if is_turned and view.phase == "call":
        verdict = "turned down"
    elif total < (ORDER_BAR if is_turned else CALL_BAR):
        verdict = "too weak"
    elif not is_turned and view.phase == "order":
        verdict = "call later"
    else:
        verdict = "go alone" if total >= ALONE_BAR else "worth a bid"
    cards = tuple((faces[CARDS[what]], worth) for what, worth in appraisal.parts if what in CARDS)
    extras = tuple(
        (_respelled(what, faces), worth) for what, worth in appraisal.parts if what not in CARDS
    )
    return Value(suit, cards, extras, total, verdict)


def _respelled(text: str, faces: Sequence[str]) -> str:
    return _LABEL.sub(lambda label: faces[CARDS[label[0]]], text)
