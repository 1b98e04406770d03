"""What every bot is: a pure function from its seat's view and its dice to a move."""

from collections.abc import Callable

from msgspec import Struct

from euchre.engine.rules import View
from fairdeal.plugin import Dice, HidesSecrets


class Move(HidesSecrets, Struct, frozen=True):
    action: str
    # It may speak of the bot's own cards, so it is for after the hand.
    reason: str


Bot = Callable[[View, Dice], Move]
