"""One hand of euchre as immutable states: `start`, then `legal_actions` and `apply` until over.

Seats are 0 to 3, clockwise. A seat's side is `seat % 2`, and a pair of scores, points or tricks
gives seat 0's side first. An action is its text: `pass`, `order alone`, `call S`, `play JS`.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from euchre.engine.cards import (
    BEATEN_BY,
    CARDS,
    LABELS,
    SUIT_OF,
    SUITS,
    Card,
    Suit,
    printed_suit,
)
from fairdeal.plugin import HidesSecrets

GAME_POINTS = 10

Pair = tuple[int, int]
Phase = Literal["order", "call", "discard", "play", "over"]
Plays = tuple[tuple[int, Card], ...]
"""The cards of one trick in the order played, each as (seat, card)."""

PASS = "pass"
ORDERS = ("order", "order alone")
CALLS = tuple((f"call {suit}", f"call {suit} alone") for suit in SUITS)
DISCARDS = tuple(f"discard {label}" for label in LABELS)
PLAYS = tuple(f"play {label}" for label in LABELS)

CARD_OF = {action: card for kind in (DISCARDS, PLAYS) for card, action in enumerate(kind)}
_CARD_PLAYED = {action: card for card, action in enumerate(PLAYS)}
SUIT_CALLED = {action: suit for suit, actions in enumerate(CALLS) for action in actions}
ACTIONS = frozenset((PASS, *ORDERS, *SUIT_CALLED, *CARD_OF))

# Indexed [the seat that sits out][seat], the next seat in play.
_NEXT_SEAT = {
    out: [(seat + (2 if (seat + 1) % 4 == out else 1)) % 4 for seat in range(4)]
    for out in (None, 0, 1, 2, 3)
}


class ActionError(ValueError):
    """An action that cannot be taken. `teaching.objection` tells a player why."""


class Trick(NamedTuple):
    plays: Plays
    winner: int


class Table(Struct, frozen=True):
    """What all four seats know."""

    dealer: int
    turned: Card
    score: Pair  # before this hand
    phase: Phase  # "order" is the first round of bidding and "call" the second
    turn: int  # once the hand is over, the winner of the last trick
    bids: tuple[str, ...] = ()  # from the dealer's left, passes included
    trump: Suit | None = None
    maker: int | None = None
    sitting_out: int | None = None  # the partner of a maker who goes alone
    trick: Plays = ()  # the trick under way
    tricks: tuple[Trick, ...] = ()  # the finished ones

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def alone(self) -> bool:
        return self.sitting_out is not None

    @property
    def stuck(self) -> bool:
        """Whether it is the dealer's turn in round two, when passing is not allowed."""
        return self.phase == "call" and self.turn == self.dealer

    @property
    def tricks_won(self) -> Pair:
        won = [0, 0]
        for trick in self.tricks:
            won[trick.winner % 2] += 1
        return won[0], won[1]

    @property
    def points(self) -> Pair:
        """What the hand gave each side: nothing until it is over."""
        if not self.over or self.maker is None:
            return 0, 0
        side = self.maker % 2
        taken = self.tricks_won[side]
        if taken < 3:
            side, points = 1 - side, 2
        elif taken < 5:
            points = 1
        else:
            points = 4 if self.alone else 2
        return (0, points) if side else (points, 0)

    @property
    def score_after(self) -> Pair:
        return add_points(self.score, self.points)


class View(HidesSecrets, Table, frozen=True, kw_only=True):
    """What one seat knows. No field can hold another seat's card before it is played."""

    seat: int
    hand: tuple[Card, ...]  # in rising card number
    discard: Card | None  # only if this seat made it

    public_fields = (*Table.__struct_fields__, "seat")


class State(HidesSecrets, Table, frozen=True, kw_only=True):
    """The whole position, the hidden cards included."""

    hands: tuple[tuple[Card, ...], ...]  # by seat, each in rising card number
    discard: Card | None = None
    playable: tuple[Card, ...] = ()  # by the seat on turn, once the tricks have begun

    public_fields = Table.__struct_fields__

    def view(self, seat: int) -> View:
        return View(
            dealer=self.dealer,
            turned=self.turned,
            score=self.score,
            phase=self.phase,
            turn=self.turn,
            bids=self.bids,
            trump=self.trump,
            maker=self.maker,
            sitting_out=self.sitting_out,
            trick=self.trick,
            tricks=self.tricks,
            seat=seat,
            hand=self.hands[seat],
            discard=self.discard if seat == self.dealer else None,
        )

    @property
    def actions(self) -> tuple[str, ...]:
        """Every action so far, in order. The dealer's hidden discard is among them."""
        discarded = () if self.discard is None else (DISCARDS[self.discard],)
        tricks = (*(trick.plays for trick in self.tricks), self.trick)
        return (*self.bids, *discarded, *(PLAYS[card] for plays in tricks for _, card in plays))


def start(dealer: int, dealt: Iterable[Iterable[str]], turned: str, score: Pair = (0, 0)) -> State:
    """The position before the first bid, from the labels of each seat's cards, seat 0 first."""
    hands = tuple(tuple(sorted([CARDS[label] for label in hand])) for hand in dealt)
    if [len(hand) for hand in hands] != [5] * 4 or len({CARDS[turned]}.union(*hands)) != 21:
        raise ValueError("a deal is four hands of five cards and a turned card, all different")
    if dealer not in range(4):
        raise ValueError(f"the dealer is a seat from 0 to 3, not {dealer}")
    return State(
        dealer=dealer,
        turned=CARDS[turned],
        score=score,
        phase="order",
        turn=(dealer + 1) % 4,
        hands=hands,
    )


def playable_cards(hand: tuple[Card, ...], trick: Plays, trump: Suit | None) -> tuple[Card, ...]:
    """Once trump is set: those that follow the suit led, or all if none does."""
    if not trick or trump is None:
        return hand
    suit_of = SUIT_OF[trump]
    _, lead = trick[0]
    led, following = suit_of[lead], []
    for card in hand:  # A loop is quicker here than a comprehension, before Python 3.12.
        if suit_of[card] == led:
            following.append(card)
    return tuple(following) or hand


def legal_actions(position: State | View) -> tuple[str, ...]:
    """What the seat on turn may do, in a fixed order. A view out of turn may do nothing."""
    if isinstance(position, State):
        hand = position.hands[position.turn]
    elif position.seat == position.turn:
        hand = position.hand
    else:
        return ()
    phase = position.phase
    if phase == "play":
        return tuple([PLAYS[card] for card in playable_cards(hand, position.trick, position.trump)])
    if phase == "order":
        return (PASS, *ORDERS)
    if phase == "call":
        barred = printed_suit(position.turned)
        calls = tuple([action for action, suit in SUIT_CALLED.items() if suit != barred])
        return calls if position.stuck else (PASS, *calls)
    if phase == "discard":
        return tuple([DISCARDS[card] for card in hand])
    return ()


def apply(state: State, action: str) -> State:
    """The position after the seat on turn acts. Raises `ActionError`."""
    card = _CARD_PLAYED.get(action)
    if card is not None and card in state.playable:  # This spares most actions listing the others.
        return _play(state, card)
    if action not in legal_actions(state):
        if action not in ACTIONS:
            raise ActionError(
                "an action is pass, order, order alone, or like call S, call S alone, "
                "discard 9H or play JS"
            )
        raise ActionError(f"{action} is not legal now")
    if state.phase == "discard":
        return _discard(state, CARD_OF[action])
    return _bid(state, action)


def winning_play(plays: Plays, trump: Suit) -> tuple[int, Card]:
    """The seat and card that take a trick, or are taking it so far."""
    beaten_by = BEATEN_BY[trump]
    winner, best = plays[0]
    for seat, card in plays:
        if card in beaten_by[best]:
            winner, best = seat, card
    return winner, best


def partner(seat: int) -> int:
    return (seat + 2) % 4


def add_points(score: Pair, points: Pair) -> Pair:
    return score[0] + points[0], score[1] + points[1]


def winning_side(score: Sequence[int]) -> int | None:
    """The side that has won the game, or None while it goes on."""
    return score.index(max(score)) if max(score) >= GAME_POINTS else None


def is_skunk(score: Pair) -> bool:
    return winning_side(score) is not None and min(score) <= 2


def _without(state: State, card: Card) -> tuple[tuple[Card, ...], ...]:
    """The hands once the seat on turn has given up a card."""
    hands = list(state.hands)
    hand = list(hands[state.turn])
    hand.remove(card)
    hands[state.turn] = tuple(hand)
    return tuple(hands)


def _bid(state: State, action: str) -> State:
    bids = (*state.bids, action)
    if action == PASS:
        phase = "order" if len(bids) < 4 else "call"
        return replace(state, bids=bids, phase=phase, turn=(state.turn + 1) % 4)
    sitting_out = partner(state.turn) if action.endswith("alone") else None
    made = replace(state, bids=bids, maker=state.turn, sitting_out=sitting_out)
    if state.phase == "call":
        return _begin_tricks(replace(made, trump=SUIT_CALLED[action]))
    hands = list(state.hands)
    hands[state.dealer] = tuple(sorted((*hands[state.dealer], state.turned)))
    trump = printed_suit(state.turned)
    return replace(made, trump=trump, phase="discard", turn=state.dealer, hands=tuple(hands))


def _discard(state: State, card: Card) -> State:
    return _begin_tricks(replace(state, hands=_without(state, card), discard=card))


def _begin_tricks(state: State) -> State:
    leader = _NEXT_SEAT[state.sitting_out][state.dealer]
    return replace(state, phase="play", turn=leader, playable=state.hands[leader])


def _play(state: State, card: Card) -> State:
    hands = _without(state, card)
    plays = (*state.trick, (state.turn, card))
    turn = _NEXT_SEAT[state.sitting_out][state.turn]
    leader, _ = plays[0]
    if turn != leader:
        playable = playable_cards(hands[turn], plays, state.trump)
        return replace(state, hands=hands, trick=plays, turn=turn, playable=playable)
    assert state.trump is not None
    winner, _ = winning_play(plays, state.trump)
    tricks = (*state.tricks, Trick(plays, winner))
    phase = "over" if len(tricks) == 5 else "play"
    playable = hands[winner]
    return replace(
        state, hands=hands, trick=(), tricks=tricks, turn=winner, phase=phase, playable=playable
    )


def move_due(table: Table, names: Sequence[str]) -> str:
    """The next move as a player would point to it, such as "West's third card"."""
    if table.over:
        return "the move after the last trick"
    if table.phase == "play":
        ordinal = ("first", "second", "third", "fourth", "fifth")[len(table.tricks)]
        return f"{names[table.turn]}'s {ordinal} card"
    what = {"order": "first bid", "call": "second bid", "discard": "discard"}[table.phase]
    return f"{names[table.turn]}'s {what}"
