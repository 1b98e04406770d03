"""A committed game of euchre in one process: the rules on one side, a `Dealer` on the other."""

import secrets
from collections.abc import Sequence
from typing import Self

from euchre.bots import Move, bot_move
from euchre.engine import record, rules
from euchre.engine.rules import Pair, State
from fairdeal.core.open.dealer import Dealer, make_offer, new_master
from fairdeal.core.open.documents import Cards, Json, Offer
from fairdeal.core.shuffle import hand_seed


class Match:
    """Call `begin`, then `deal`, `act` and `close` for each hand, and at any point `reveal`."""

    def __init__(self, master: str, offer: Offer) -> None:
        self.master, self.offer = master, offer
        self.dealer = Dealer.resume(master, offer)
        self.seats = record.read_terms(offer.game).seats
        self.actions: list[tuple[str, ...]] = []  # of each hand dealt
        self.score: Pair = (0, 0)
        self._seed = ""
        self._state: State | None = None

    @classmethod
    def new(cls, seats: Sequence[str]) -> Self:
        """The first dealer is drawn here, so it is in the offer before any seed is known."""
        terms = {
            "deck": record.DECK,
            "capacity": record.CAPACITY,
            "deal": record.write_deal(secrets.randbelow(4)),
            "game": record.write_terms(seats),
        }
        master = new_master()
        return cls(master, make_offer(master, terms))

    @property
    def n(self) -> int:
        return len(self.actions)

    @property
    def is_open(self) -> bool:
        return self._state is not None

    @property
    def won(self) -> bool:
        return rules.winning_side(self.score) is not None

    @property
    def state(self) -> State:
        """The open hand."""
        if self._state is None:
            raise ValueError("no hand is open")
        return self._state

    def begin(self, seed: str) -> None:
        self.dealer.take_seeds([seed])
        self._seed = seed

    def deal(self) -> Cards:
        cards = self.dealer.deal()
        assert cards.dealer is not None and cards.dealt and cards.turned
        self._state = rules.start(cards.dealer, cards.dealt, cards.turned[0], self.score)
        self.actions.append(())
        return cards

    def bot_move(self) -> Move:
        """The move of the bot whose turn it is."""
        state, seed = self.state, hand_seed(self.master, self.n)
        return bot_move(
            self.seats[state.turn], state, seed, self._seed, self.n, len(self.actions[-1])
        )

    def act(self, action: str) -> None:
        self._state = rules.apply(self.state, action)
        self.actions[-1] += (action,)

    def close(self) -> Json:
        """End the open hand, finished or not, and give its receipt."""
        receipt = self.dealer.close(record.write_play(self.state))
        self.score, self._state = self.state.score_after, None
        return receipt

    def reveal(self) -> Json:
        if self.is_open:
            self.close()
        return self.dealer.reveal("finished" if self.won else "abandoned")
