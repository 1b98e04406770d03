"""Advice from the `hard` bot, which is given the player's own view and nothing else."""

from collections.abc import Sequence

from msgspec import Struct

from euchre import bid_odds
from euchre.bots import Move
from euchre.bots.base import Reason
from euchre.bots.valuation import (
    ALONE_BAR,
    CALL_BAR,
    HARD,
    ORDER_BAR,
    VOID,
    WORTH,
    Appraisal,
    appraise,
    best_suit,
)
from euchre.engine.cards import STRENGTH, SUIT_NAMES, Suit, printed_suit
from euchre.engine.rules import View, partner
from euchre.explanations import YOU, Pronouns, explanation
from euchre.teaching import FACES, move_name, sentence
from fairdeal.plugin import HidesSecrets

STAKES = (
    "Three tricks make a bid, for 1 point; all five give 2, or 4 alone. With fewer than three you "
    "are euchred, and they get 2. Odds are from strong bots' games."
)

_VERDICTS: dict[Reason, str] = {
    "too weak": "too weak",
    "stuck": "too weak",
    "strong enough": "worth a bid",
    "two points win": "worth a bid",
    "strong enough alone": "go alone",
}


class Value(HidesSecrets, Struct, frozen=True):
    """What a hand is worth with one suit as trump."""

    suit: Suit
    parts: tuple[tuple[str, int], ...]  # each card, void and so on, in hundredths
    total: int
    verdict: str
    odds: str  # empty for a suit that was turned down


def suggestion(view: View) -> Move:
    # Fixed dice, since the hand's own would tell the player something of its seed.
    return HARD.move(view, lambda _: 0)


def reasons(view: View, pronouns: Pronouns = YOU, faces: Sequence[str] = FACES) -> str:
    """Why the coach suggests what it does, in whole sentences."""
    move = suggestion(view)
    why = sentence(explanation(view, move, pronouns, faces))
    if view.trump is not None:
        return why
    suit, value = best_suit(view)
    if move.reason == "too weak" and _pays(view, suit, value):
        why = "It is close, but the coach bids only with a stronger hand."
    if move.action == "order alone" and view.dealer == partner(view.seat):
        why = f"{why[:-1]}, though {faces[view.turned]} is then out of play."
    success, euchred = _odds(view, suit, value, alone=move.action.endswith("alone"))
    return (
        f"{why} With {SUIT_NAMES[suit]} as trump, such a hand {success} of the time, and is "
        f"{euchred}."
    )


def advice(view: View, faces: Sequence[str] = FACES) -> str:
    return f"Hint: {move_name(view, suggestion(view).action, faces)}. {reasons(view, YOU, faces)}"


def bars() -> str:
    return (
        f"Order from {decimal(ORDER_BAR)}, call in round two from {decimal(CALL_BAR)}, "
        f"go alone from {decimal(ALONE_BAR)}."
    )


def decimal(hundredths: int) -> str:
    return f"{hundredths / 100:.2f}"


def values(view: View) -> list[Value]:
    """All four suits during the bidding: the turned one first, then the others from the best."""
    turned = printed_suit(view.turned)
    found = [_value(view, suit) for suit in range(4)]
    return sorted(found, key=lambda value: (value.suit != turned, -value.total))


def _value(view: View, suit: Suit) -> Value:
    appraisal = appraise(view, suit)
    total, is_turned = appraisal.total, suit == printed_suit(view.turned)
    parts = _parts(view, suit, appraisal)
    if is_turned and view.phase == "call":
        return Value(suit, parts, total, "turned down", "")
    # The verdict comes from the rule that gives the advice, so the two cannot disagree.
    reason = HARD.bid_in(view, suit, total).reason
    verdict, is_for_later = _VERDICTS[reason], view.phase == "order" and not is_turned
    if reason == "stuck" and suit == best_suit(view)[0]:
        verdict = "your best"
    elif reason == "too weak" and _pays(view, suit, total):
        verdict = "close"
    elif reason != "too weak" and is_for_later:
        verdict = "call later"
    odds = ", ".join(_odds(view, suit, total, alone=verdict == "go alone"))
    return Value(suit, parts, total, verdict, f"in round two {odds}" if is_for_later else odds)


def _parts(view: View, suit: Suit, appraisal: Appraisal) -> tuple[tuple[str, int], ...]:
    cards = sorted(appraisal.cards, key=STRENGTH[suit].__getitem__, reverse=True)
    parts = [(FACES[card], WORTH[suit][card]) for card in cards]
    parts += [(f"void in {SUIT_NAMES[void]}", VOID) for void in sorted(appraisal.voids)]
    if appraisal.turned:
        taker = "partner" if appraisal.turned > 0 else "an opponent"
        parts.append((f"{FACES[view.turned]} goes to {taker}", appraisal.turned))
    return tuple(parts)


def _pays(view: View, suit: Suit, value: int) -> bool:
    """Whether bidding makes more than twice as often as it is euchred, and so gains points."""
    band = bid_odds.band_of(view, suit, value, alone=False)
    return band.made > 2 * (band.bids - band.made)


def _odds(view: View, suit: Suit, value: int, alone: bool) -> tuple[str, str]:
    """How often the bid gets what it is after, and how often it is euchred."""
    band = bid_odds.band_of(view, suit, value, alone)
    made = _percent(band.made, band.bids)
    euchred = f"euchred {_about(100 - made)}"
    if alone:
        return f"takes all five {_about(_percent(band.marches, band.bids))}", euchred
    return f"makes {_about(made)}", euchred


def _percent(count: int, total: int) -> int:
    """To the nearest 5, since the table is no more exact than that."""
    return 5 * round(20 * count / total)


def _about(percent: int) -> str:
    return {0: "under 5%", 100: "over 95%"}.get(percent, f"about {percent}%")
