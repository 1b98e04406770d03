"""What one seat is sent of a hand. It is made from that seat's `View`, which can hold no more."""

from collections.abc import Sequence

from msgspec import Struct

from euchre import coach, teaching
from euchre.engine import rules
from euchre.engine.cards import CARDS, LABELS, SUITS
from euchre.engine.rules import Pair, Phase, Plays, Trick, View
from euchre.sentences import SUIT_NAMES
from fairdeal.plugin import HidesSecrets

Played = list[tuple[int, str]]


class Held(HidesSecrets, Struct, frozen=True):
    card: str
    badge: str  # R or L for a bower
    why_not: str | None  # only on the seat's turn, for a card that it may not play


class Choice(HidesSecrets, Struct, frozen=True):
    action: str
    name: str


class Taken(Struct, frozen=True):
    plays: Played
    winner: int


class Frame(HidesSecrets, Struct, frozen=True, kw_only=True):
    """The table after `step` actions of a hand. Pairs give the side of seats 0 and 2 first."""

    hand: int
    step: int
    action: str | None  # the last one; another seat's discard is the bare word
    by: int | None
    stand_in: bool
    seat: int
    dealer: int
    turned: str
    score: Pair  # before the hand
    points: Pair
    phase: Phase
    turn: int
    bids: tuple[str, ...]
    trump: str | None
    maker: int | None
    sitting_out: int | None
    trick: Played
    tricks: list[Taken]
    bowers: dict[str, str]  # the badges of those that have been played
    cards: list[Held]
    discard: str | None
    choices: list[Choice]
    duty: str | None  # why suit must be followed or need not be, or why a card must be discarded
    counter: str | None
    news: list[str]
    outcome: list[str]


def _spelled(plays: Plays) -> Played:
    return [(seat, LABELS[card]) for seat, card in plays]


def _duty(view: View) -> str | None:
    return teaching.why_discard(view) if view.phase == "discard" else teaching.why_follow(view)


def frame(
    n: int,
    step: int,
    before: View | None,
    action: str | None,
    view: View,
    stand_in: bool,
    names: Sequence[str],
) -> Frame:
    legal, by = teaching.choices(view), before.turn if before else None
    playing = bool(legal) and view.phase == "play"
    cards = [
        Held(
            LABELS[card],
            teaching.badge(card, view.trump),
            teaching.why_not(view, rules.PLAYS[card])
            if playing and rules.PLAYS[card] not in legal
            else None,
        )
        for card in teaching.sorted_hand(view.hand, view.trump)
    ]
    played = teaching.played_cards(view)
    told = len(teaching.story(before, names)) if before else 0
    return Frame(
        hand=n,
        step=step,
        action="discard" if action in rules.DISCARDS and by != view.seat else action,
        by=by,
        stand_in=stand_in,
        seat=view.seat,
        dealer=view.dealer,
        turned=LABELS[view.turned],
        score=view.score,
        points=view.points,
        phase=view.phase,
        turn=view.turn,
        bids=view.bids,
        trump=None if view.trump is None else SUITS[view.trump],
        maker=view.maker,
        sitting_out=view.sitting_out,
        trick=_spelled(view.trick),
        tricks=[Taken(_spelled(plays), winner) for plays, winner in view.tricks],
        bowers={LABELS[c]: badge for c in played if (badge := teaching.badge(c, view.trump))},
        cards=cards,
        discard=None if view.discard is None else LABELS[view.discard],
        choices=[Choice(action, teaching.move_name(view, action)) for action in legal],
        duty=_duty(view) if legal else None,
        counter=None if view.trump is None or view.over else teaching.trump_sentence(view),
        news=teaching.story(view, names)[told:],
        outcome=teaching.outcome(view) if view.over else [],
    )


def view_of(shown: Frame) -> View:
    """The view that a frame was made from. Raises LookupError or ValueError for a bad frame."""

    def plays(played: Played) -> Plays:
        return tuple((seat, CARDS[card]) for seat, card in played)

    return View(
        dealer=shown.dealer,
        turned=CARDS[shown.turned],
        score=shown.score,
        phase=shown.phase,
        turn=shown.turn,
        bids=shown.bids,
        trump=None if shown.trump is None else list(SUITS).index(shown.trump),
        maker=shown.maker,
        sitting_out=shown.sitting_out,
        trick=plays(shown.trick),
        tricks=tuple(Trick(plays(taken.plays), taken.winner) for taken in shown.tricks),
        seat=shown.seat,
        hand=tuple(sorted(CARDS[held.card] for held in shown.cards)),
        discard=None if shown.discard is None else CARDS[shown.discard],
    )


def hint(view: View) -> dict[str, object]:
    """The coach's advice to the seat on turn, with each suit's value during the bidding."""
    values = [
        {
            "suit": SUITS[value.suit],
            "name": SUIT_NAMES[value.suit],
            "total": coach.decimal(value.total),
            "verdict": value.verdict,
            "odds": value.odds,
            "parts": [(what, coach.decimal(worth)) for what, worth in value.parts],
        }
        for value in (coach.values(view) if view.trump is None else ())
    ]
    return {
        "action": coach.suggestion(view).action,
        "advice": coach.advice(view),
        "stakes": coach.stakes(),
        "bars": coach.bars(),
        "values": values,
    }
