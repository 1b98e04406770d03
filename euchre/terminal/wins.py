"""Wins, losses and the best result against each level."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from euchre.engine.record import HUMAN
from euchre.engine.rules import Pair
from euchre.terminal.saved_files import DATA
from fairdeal.plugin.console import CommandError
from fairdeal.plugin.files import SaveFile

_NAME = "results.json"


class _Result(msgspec.Struct, frozen=True):
    level: str
    score: Pair  # the player's side first


class _Results(msgspec.Struct, frozen=True):
    format: Literal["fairdeal-euchre-results/1"] = "fairdeal-euchre-results/1"
    games: dict[str, _Result] = {}  # by game id, so that no game counts twice


def _read(file: SaveFile) -> _Results:
    try:
        return file.read(_Results)
    except FileNotFoundError:
        return _Results()
    except ValueError as error:
        raise CommandError(f"{file.path} is damaged, and is left as it is: {error}") from None


def add(game_id: str, level: str, score: Pair) -> None:
    file = DATA.file(_NAME)
    with file.lock:
        results = _read(file)
        results.games[game_id] = _Result(level, score)
        file.write(results)


def count(game_id: str, seats: Sequence[str], seat: int, score: Pair) -> str:
    """Add a finished game, whose `score` gives this seat's side first. Gives a line to show."""
    opponents = {seats[(seat + 1) % 4], seats[(seat + 3) % 4]}
    levels = sorted({bot.partition("/")[0] for bot in opponents})
    level = "people" if HUMAN in opponents else " and ".join(levels)
    try:
        add(game_id, level, score)
        return summary()[level]
    except (CommandError, OSError) as error:
        return f"This result was not counted: {error}"


def summary() -> dict[str, str]:
    """A line for each level that has been played."""
    games, lines = _read(DATA.file(_NAME)).games.values(), {}
    for level in sorted({game.level for game in games}):
        scores = [game.score for game in games if game.level == level]
        wins = sum(ours > theirs for ours, theirs in scores)
        best = max(scores, key=lambda score: score[0] - score[1])
        lines[level] = (
            f"Against {level}: won {wins}, lost {len(scores) - wins}, best {best[0]}-{best[1]}."
        )
    return lines
