"""The bots by id, and the one way to get a bot's move, for playing and for checking alike."""

from collections.abc import Mapping

from msgspec import Struct

from euchre.bots.base import Bot, Move
from euchre.bots.tally import TallyBot
from euchre.bots.valuation import HARD, ValuationBot, easy
from euchre.engine.rules import State
from fairdeal.plugin import Dice, HidesSecrets, dice, digest

__all__ = ["BOTS", "LEVELS", "Move", "bot_move"]

# An id names a behaviour for good: add ids, but never change or remove one.
BOTS: Mapping[str, Bot] = {
    "loose/1": TallyBot(skill=35).move,
    "steady/1": TallyBot(skill=70).move,
    "sharp/1": TallyBot(skill=100).move,
    "easy/1": easy,
    "medium/1": ValuationBot(looser=100, careful=False).move,
    "hard/1": HARD.move,
}
# Where a level has several versions, its plain name means the newest.
LEVELS = {bot.partition("/")[0]: bot for bot in BOTS}


def dice_key(hand_seed: str, player_seed: str, n: int, index: int) -> str:
    return digest(f"{hand_seed}:{player_seed}:{n}:bot:{index}")


class _LazyDice(HidesSecrets, Struct):
    """Most moves roll nothing, so the key is hashed only at the first roll."""

    hand_seed: str
    player_seed: str
    n: int
    index: int
    rolls: Dice | None = None

    def __call__(self, m: int) -> int:
        if self.rolls is None:
            self.rolls = dice(dice_key(self.hand_seed, self.player_seed, self.n, self.index))
        return self.rolls(m)


def bot_move(bot: str, state: State, hand_seed: str, player_seed: str, n: int, index: int) -> Move:
    """What a bot does for the seat on turn as action `index`, counted from 0, of hand `n`."""
    if state.phase == "over":
        raise ValueError("the hand is over")
    return BOTS[bot](state.view(state.turn), _LazyDice(hand_seed, player_seed, n, index))
