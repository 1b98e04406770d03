"""Games plug in through the entry-point group `fairdeal.games`."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

import msgspec

from fairdeal.core.findings import Checker, Finding, GameRecord
from fairdeal.core.open.documents import Json


class Game(msgspec.Struct, frozen=True, kw_only=True):
    """What an entry point names.

    `describe` turns an offer's `game` into rows of the report's terms. `commands` maps a command's
    name to a Typer function as "module:function", which is imported only when it is used.
    `statistics` names, in the same way, the function that gives an audit the game's own figures.
    `web_checker` is the JavaScript module that checks the game on the verifier page.
    """

    name: str
    check: Checker
    looks_back: int | None = None  # how many earlier hands `check` needs to judge one; None is all
    describe: Callable[[Json], Iterable[tuple[str, str]]] | None = None
    commands: Mapping[str, str] = {}
    routes: str | None = None
    statistics: str | None = None
    web_checker: Path | None = None


@cache
def installed() -> dict[str, Game]:
    from importlib.metadata import entry_points

    games = {}
    for entry in sorted(entry_points(group="fairdeal.games"), key=lambda entry: entry.name):
        try:
            game = entry.load()
            games[game.name] = game
        except Exception as error:  # One broken package must not stop the checking of others.
            warnings.warn(f"the game {entry.name} did not load: {error}", stacklevel=1)
    return games


def checker(name: str) -> Checker | None:
    """The installed checker of a game. If it crashes, that accuses no one and clears no one."""
    if not (game := installed().get(name)):
        return None

    def check(record: GameRecord) -> Iterable[Finding]:
        try:
            yield from game.check(record)
        except Exception as error:
            yield Finding.of("play_not_checked", f"the checker of {name} broke down: {error!r}")

    return check
