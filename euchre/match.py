"""A game of euchre whose `Dealer` is in this process."""

import secrets
from collections.abc import Sequence
from typing import Self

from euchre.engine import record
from euchre.game import GameInProgress
from fairdeal import Dealer
from fairdeal.plugin import Cards, Json


class Match(GameInProgress, kw_only=True):
    dealer: Dealer
    seats: Sequence[str]

    @classmethod
    def new(cls, seats: Sequence[str]) -> Self:
        """The first dealer is drawn here, so it is in the offer before any seed is known."""
        return cls(dealer=Dealer(**record.offer_terms(seats, secrets.randbelow(4))), seats=seats)

    def deal(self) -> Cards:
        cards = self.dealer.deal()
        self.add_hand(cards, self.dealer.bot_seeds())
        return cards

    def close(self) -> None:
        self.dealer.close(self.hand.play())
        self.closed += 1

    def reveal(self) -> Json:
        if self.hand_is_open:
            self.close()
        return self.dealer.reveal(self.ending)
