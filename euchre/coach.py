"""Advice from the `hard` bot, which is given the player's own view and nothing else."""

from collections.abc import Sequence

from msgspec import Struct

from euchre import bid_odds
from euchre.bots import Move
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
from euchre.engine.cards import STRENGTH, Suit, printed_suit
from euchre.engine.rules import View, partner
from euchre.explanations import explanation
from euchre.sentences import SUIT_NAMES, YOU, Pronouns, say, sentence
from euchre.teaching import FACES, move_name
from fairdeal.plugin import HidesSecrets

# These are percentages as they are shown, so that a word never disagrees with the figure by it.
GOOD_ODDS = 70
EVEN_ODDS = 50


class _Odds(Struct, frozen=True):
    grade: str  # the key of the verdict
    success: str  # how often the bid gets what it is after
    euchred: str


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
    why = explanation(view, move, pronouns, faces)
    if view.trump is not None:
        return sentence(why)
    if move.action == "order alone" and view.dealer == partner(view.seat):
        why = say("coach", "turned card is lost", why=why, card=faces[view.turned])
    suit, value = best_suit(view)
    odds = _odds(view, suit, value, alone=move.action.endswith("alone"))
    told = [
        sentence(why),
        say("coach", "odds", suit=SUIT_NAMES[suit], success=odds.success, euchred=odds.euchred),
    ]
    # The bot's bars are the same in every seat but the odds are not, so the two can disagree.
    if move.reason == "too weak" and odds.grade == "good":
        told.append(say("coach", "passes good odds", **pronouns))
    if move.reason == "strong enough" and odds.grade != "good":
        told.append(say("coach", "bids at a risk"))
    return " ".join(told)


def advice(view: View, faces: Sequence[str] = FACES) -> str:
    move = move_name(view, suggestion(view).action, faces)
    return say("coach", "advice", move=move, reasons=reasons(view, YOU, faces))


def stakes() -> str:
    return say("coach", "stakes")


def bars() -> str:
    order, call, alone = map(decimal, (ORDER_BAR, CALL_BAR, ALONE_BAR))
    return say("coach", "bars", order=order, call=call, alone=alone)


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
        return Value(suit, parts, total, say("verdict", "turned down"), "")
    is_for_later = view.phase == "order" and not is_turned
    alone = not is_for_later and HARD.bid_in(view, suit, total).action.endswith("alone")
    odds = _odds(view, suit, total, alone)
    when = "later" if is_for_later else "now"
    told = say("odds", when, success=odds.success, euchred=odds.euchred)
    return Value(suit, parts, total, say("verdict", odds.grade), told)


def _parts(view: View, suit: Suit, appraisal: Appraisal) -> tuple[tuple[str, int], ...]:
    cards = sorted(appraisal.cards, key=STRENGTH[suit].__getitem__, reverse=True)
    parts = [(FACES[card], WORTH[suit][card]) for card in cards]
    for void in sorted(appraisal.voids):
        parts.append((say("part", "void", suit=SUIT_NAMES[void]), VOID))
    if appraisal.turned:
        key = "to partner" if appraisal.turned > 0 else "to opponent"
        parts.append((say("part", key, card=FACES[view.turned]), appraisal.turned))
    return tuple(parts)


def _odds(view: View, suit: Suit, value: int, alone: bool) -> _Odds:
    band = bid_odds.band_of(view, suit, value, alone)
    made = _percent(band.made, band.bids)
    euchred = _about(100 - made)
    if alone:
        share = _about(_percent(band.marches, band.bids))
        return _Odds("alone", say("odds", "marches", share=share), euchred)
    return _Odds(_grade(made), say("odds", "makes", share=_about(made)), euchred)


def _grade(made: int) -> str:
    if made >= GOOD_ODDS:
        return "good"
    return "risky" if made >= EVEN_ODDS else "poor"


def _percent(count: int, total: int) -> int:
    """To the nearest 5, since the table is no more exact than that. Halves go up."""
    return 5 * int(20 * count / total + 0.5)


def _about(percent: int) -> str:
    if percent == 0:
        return say("odds", "lowest")
    return say("odds", "highest") if percent == 100 else say("odds", "about", percent=percent)
