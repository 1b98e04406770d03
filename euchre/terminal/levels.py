"""Bots' levels as people type them."""

from euchre.bots import BOTS, LEVELS
from fairdeal.plugin.console import CommandError


def bot_id(typed: str) -> str:
    """The id for `sharp`, or for exactly `sharp/1`."""
    level = typed.strip().lower()
    if (bot := LEVELS.get(level, level)) not in BOTS:
        raise CommandError(f"there is no level {typed[:40]!r}; the levels are {', '.join(LEVELS)}")
    return bot


def opponents_and_partner(bots: str | None, partner: str | None) -> tuple[str, str]:
    """The ids for `--bots` and `--partner`. Given neither, the player has the stronger side."""
    return bot_id(bots or "medium"), bot_id(partner or bots or "hard")
