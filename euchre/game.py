"""A game in progress, and which event is due in it. Every table runs its games by this."""

from typing import Literal

from msgspec import Struct

from euchre.bots import bot_move
from euchre.engine import rules
from euchre.engine.recorded_hand import RecordedHand
from euchre.engine.rules import Pair
from fairdeal.plugin import BotSeeds, Cards, HidesSecrets

Event = Literal["deal", "move", "close", "reveal"]


class GameInProgress(HidesSecrets, Struct, kw_only=True):
    """It calls no dealer. `Match` does that with a `Dealer`, and a room with the service."""

    hands: list[RecordedHand] = []
    closed: int = 0  # hands whose receipt is out

    @property
    def hand(self) -> RecordedHand:
        return self.hands[-1]

    @property
    def hand_is_open(self) -> bool:
        return self.closed < len(self.hands)

    @property
    def score(self) -> Pair:
        return self.hand.state.score_after if self.hands else (0, 0)

    @property
    def won(self) -> bool:
        return rules.winning_side(self.score) is not None

    @property
    def ending(self) -> Literal["finished", "abandoned"]:
        return "finished" if self.won else "abandoned"

    def next_event(self, stopping: bool = False) -> Event:
        """With `stopping`, an open hand is closed as it stands and no other is dealt."""
        if self.hand_is_open:
            return "close" if stopping or self.hand.state.over else "move"
        return "reveal" if stopping or self.won else "deal"

    def add_hand(self, cards: Cards, seeds: BotSeeds) -> None:
        self.hands.append(RecordedHand.dealt(cards, self.score, seeds.hand_seed, seeds.player_seed))

    def bot_action(self, bot: str) -> str:
        """What this bot does for the seat on turn."""
        hand, n = self.hand, len(self.hands)
        return bot_move(bot, hand.state, hand.seed, hand.player_seed, n, len(hand.actions)).action
