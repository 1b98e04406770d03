"""The bots by id, and the one way to get a bot's move, for playing and for checking alike."""

from collections.abc import Mapping
from types import MappingProxyType

from euchre.bots.base import Bot, Move
from euchre.bots.tally import TallyBot
from euchre.bots.valuation import HARD, ValuationBot, easy
from euchre.engine.rules import State
from fairdeal.plugin import Dice, dice, digest

__all__ = ["BOTS", "LEVELS", "Move", "bot_move"]

# An id names a behaviour for good: add ids, but never change or remove one.
BOTS: Mapping[str, Bot] = MappingProxyType(
    {
        "loose/1": TallyBot(skill=35),
        "steady/1": TallyBot(skill=70),
        "sharp/1": TallyBot(skill=100),
        "easy/1": easy,
        "medium/1": ValuationBot(looser=100, careful=False),
        "hard/1": HARD,
    }
)
# Where a level has several versions, its plain name means the newest.
LEVELS = {bot.partition("/")[0]: bot for bot in BOTS}


def dice_key(hand_seed: str, player_seed: str, n: int, index: int) -> str:
    return digest(f"{hand_seed}:{player_seed}:{n}:bot:{index}")


def bot_move(bot: str, state: State, hand_seed: str, player_seed: str, n: int, index: int) -> Move:
    """What a bot does for the seat on turn as action `index`, counted from 0, of hand `n`."""
    if state.over:
        raise ValueError("the hand is over")
    rolls: Dice | None = None

    def roll(m: int) -> int:
        nonlocal rolls  # Most moves roll nothing, so the key is hashed only at the first roll.
        rolls = rolls or dice(dice_key(hand_seed, player_seed, n, index))
        return rolls(m)

    return BOTS[bot](state.view(state.turn), roll)
