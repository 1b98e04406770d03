"""What every bot is: a pure function from its seat's view and its dice to a move."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from euchre.engine.rules import View
from fairdeal.plugin import Dice, HidesSecrets

Reason = Literal[
    # Bids
    "too weak",
    "holds back",
    "bad hunch",
    "good hunch",
    "strong enough",
    "stuck",
    "strong enough alone",
    "alone by chance",
    "two points win",
    # Discards, and any card
    "empties a suit",
    "weakest",
    "forced",
    "random",
    # Leads
    "strongest",
    "top of only trumps",
    "lowest of only trumps",
    "top trump alone",
    "draws trumps",
    "trump to the maker",
    "low trump",
    "top of its suit",
    "spare lead",
    # Later cards of a trick
    "spare under partner",
    "weakest under partner",
    "spare loser",
    "weakest loser",
    "must beat partner",
    "trumps partner",
    "lowest trump",
    "safe winner",
    "lowest winner",
]
"""The step of a bot's rule that chose a move. `euchre.explanations` puts it into words."""


class Move(HidesSecrets, Struct, frozen=True):
    action: str
    reason: Reason  # It tells of the bot's own cards, so it is for after the hand.


Bot = Callable[[View, Dice], Move]
