"""Bots' levels as people type them."""

from euchre.bots import BOTS
from fairdeal.cli.output import CommandError

# Where a level has several versions, its plain name means the newest.
LEVELS = {bot.partition("/")[0]: bot for bot in BOTS}


def bot_id(typed: str) -> str:
    """The id for `sharp`, or for exactly `sharp/1`."""
    level = typed.strip().lower()
    if (bot := LEVELS.get(level, level)) not in BOTS:
        raise CommandError(f"there is no level {typed[:40]!r}; the levels are {', '.join(LEVELS)}")
    return bot
