"""Games under fixed masters, honest or with one thing wrong, for the vectors and the tests."""

from collections.abc import Callable, Sequence
from typing import Any

from euchre.bots import BOTS, bot_move
from euchre.engine.record import CAPACITY, DECK, Standin, write_deal, write_play, write_terms
from euchre.engine.rules import State, apply, legal_actions, start, winning_side
from fairdeal.protocol.shuffle import digest, hand_seed
from fairdeal.protocol.value_types import Ending, Json
from vectors.dealers import dealer_of

SEATS = ("human", "loose/1", "steady/1", "sharp/1")
SEED = "a player's own seed"


class Game:
    """A game being dealt. Humans and unknown bots take their first legal action."""

    def __init__(self, name: str, seats: Sequence[str] = SEATS, **other_terms: Any) -> None:
        self.master, self.seats = digest(f"euchre vectors:{name}"), seats
        terms = {"deck": DECK, "capacity": CAPACITY, "deal": write_deal(3)}
        terms |= {"game": write_terms(seats), **other_terms}
        self.dealer = dealer_of(self.master, terms)
        self.dealer.take_seeds([SEED])
        self.score = (0, 0)
        self.hand_receipts: list[Json] = []

    @property
    def ticket(self) -> Json:
        return {
            "format": "fairdeal-ticket/1",
            "game_id": self.dealer.game_id,
            "seed": SEED,
            "seat": 0,
        }

    def play_hand(
        self, standin: str | None = None, meddle: Callable[[State, str], str] | None = None
    ) -> list[State]:
        """Play a hand and return its positions. `meddle` may swap an action for a legal other."""
        cards = self.dealer.deal()
        assert cards.dealer is not None and cards.dealt and cards.turned
        states = [start(cards.dealer, cards.dealt, cards.turned[0], self.score)]
        seed, standins = hand_seed(self.master, cards.n), []
        while not (state := states[-1]).over:
            index, mover = len(states) - 1, self.seats[state.turn]
            if mover == "human" and standin:
                mover = standin
                standins.append(Standin(index, standin))
            action = legal_actions(state)[0]
            if mover in BOTS:
                action = bot_move(mover, state, seed, SEED, cards.n, index).action
            states.append(apply(state, meddle(state, action) if meddle else action))
        self.score = state.score_after
        self.hand_receipts.append(self.dealer.close(write_play(state, standins)))
        return states

    def finish(self) -> Json:
        """Play on until a side has won, and return the final receipt."""
        while winning_side(self.score) is None:
            self.play_hand()
        return self.reveal()

    def reveal(self, ended: Ending = "finished") -> Json:
        return self.dealer.reveal(ended)
