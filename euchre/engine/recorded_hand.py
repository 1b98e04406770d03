"""A hand's deal and its actions so far, and the one replay of them."""

from functools import cached_property
from typing import NamedTuple, Self

from msgspec import Struct

from euchre.engine import record, rules
from euchre.engine.record import Play, Standin
from euchre.engine.rules import ActionError, Pair, State
from fairdeal.plugin import Cards, Hand, HidesSecrets, Json


class Replay(NamedTuple):
    states: list[State]  # after the deal, and after each action up to the first illegal one
    error: ActionError | None  # why that action is illegal, if there is one


class RecordedHand(HidesSecrets, Struct, dict=True):
    """Rooms store it, so its members are part of `fairdeal-euchre-room/1`."""

    dealer: int
    cards: list[list[str]]
    turned: str
    score: Pair  # before the hand
    seed: str
    player_seed: str
    actions: list[str] = []
    standins: list[Standin] = []

    @classmethod
    def dealt(cls, cards: Cards | Hand, score: Pair, seed: str, player_seed: str) -> Self:
        if cards.dealer is None or not cards.dealt or not cards.turned:
            raise ValueError("it has no euchre deal")
        return cls(cards.dealer, cards.dealt, cards.turned[0], score, seed, player_seed)

    @classmethod
    def from_receipt(cls, hand: Hand, player_seed: str, play: Play) -> Self:
        recorded = cls.dealt(hand, play.score, hand.seed, player_seed)
        recorded.actions, recorded.standins = list(play.actions), list(play.standins)
        return recorded

    def replay(self) -> Replay:
        """Raises KeyError or ValueError if the cards are not a deal of euchre."""
        states = [rules.start(self.dealer, self.cards, self.turned, self.score)]
        try:
            for action in self.actions:
                states.append(rules.apply(states[-1], action))
        except ActionError as error:
            return Replay(states, error)
        return Replay(states, None)

    def states(self) -> list[State]:
        """As `replay`, for a hand that this program recorded, so that every action is legal."""
        states, error = self.replay()
        if error:  # Its message is left out, since it can name hidden cards and this is logged.
            raise ValueError(f"action {len(states) - 1} of a recorded hand is not legal")
        return states

    @cached_property
    def state(self) -> State:
        """The position now. From here on, add actions only through `act`."""
        return self.states()[-1]

    def act(self, action: str, standin: str | None = None) -> None:
        """`standin` is the bot that chose the action for an absent person. Raises ActionError."""
        self.state = rules.apply(self.state, action)
        if standin:
            self.standins.append(Standin(len(self.actions), standin))
        self.actions.append(action)

    def play(self) -> Json:
        """The hand's `play` for its receipt, whether it is over or was cut short."""
        return record.write_play(self.state, self.standins)
