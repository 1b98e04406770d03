"""Wins, losses and the best result against each level."""

from pathlib import Path
from typing import Literal

import msgspec
from filelock import FileLock

from euchre.engine.rules import Pair
from fairdeal.cli.render.output import CommandError
from fairdeal.inputs import data_folder


class _Result(msgspec.Struct, frozen=True):
    level: str
    score: Pair  # the player's side first


class _Results(msgspec.Struct, frozen=True):
    format: Literal["fairdeal-euchre-results/1"] = "fairdeal-euchre-results/1"
    games: dict[str, _Result] = {}  # by game id, so that no game counts twice


def _path() -> Path:
    return data_folder.folder() / "euchre" / "results.json"


def _read() -> _Results:
    try:
        return msgspec.json.decode(_path().read_bytes(), type=_Results)
    except FileNotFoundError:
        return _Results()
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise CommandError(f"{_path()} is damaged, and is left as it is: {error}") from None


def add(game_id: str, level: str, score: Pair) -> None:
    with FileLock(_path().with_suffix(".lock")):
        results = _read()
        results.games[game_id] = _Result(level, score)
        data_folder.write(_path(), msgspec.json.encode(results).decode())


def summary() -> dict[str, str]:
    """A line for each level that has been played."""
    games, lines = _read().games.values(), {}
    for level in sorted({game.level for game in games}):
        scores = [game.score for game in games if game.level == level]
        wins = sum(ours > theirs for ours, theirs in scores)
        best = max(scores, key=lambda score: score[0] - score[1])
        lines[level] = (
            f"Against {level}: won {wins}, lost {len(scores) - wins}, best {best[0]}-{best[1]}."
        )
    return lines
