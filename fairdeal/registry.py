"""Games plug in through the entry-point group `fairdeal.games`."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from inspect import Parameter, signature
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import msgspec

from fairdeal.protocol.base_documents import BaseOffer
from fairdeal.protocol.findings import Checker, Finding
from fairdeal.protocol.formats import FORMATS
from fairdeal.protocol.value_types import Json
from fairdeal.protocol.whole_deck.checks import GameRecord

if TYPE_CHECKING:
    from fairdeal.protocol.private.checks import PrivateRecord


class Game(msgspec.Struct, frozen=True, kw_only=True):
    """What an entry point names. docs/plugins.md describes each member.

    A text of the form "module:name" is imported only when it is needed.
    """

    name: str
    check: Callable[[GameRecord], Iterable[Finding]] | None = None
    check_private: Callable[["PrivateRecord"], Iterable[Finding]] | None = None
    looks_back: int | None = None  # how many earlier hands `check` needs to judge one; None is all
    describe: Callable[[Json], Iterable[tuple[str, str]]] | None = None
    seat_names: Callable[[Json, int | None], Sequence[str]] | None = None
    commands: Mapping[str, str] = {}
    routes: str | None = None
    serve_options: str | None = None
    statistics: str | None = None
    web_checker: Path | None = None
    web_page: str | None = None


class BrokenGameError(Exception):
    """An installed game names code that cannot be imported."""


def resolve(reference: str) -> Any:
    """What a game's "module:name" stands for."""
    try:
        return resolve_name(reference)
    except Exception as error:
        message = f"an installed game names {reference}, which did not load: {error}"
        raise BrokenGameError(message) from None


@cache
def installed() -> dict[str, Game]:
    from importlib.metadata import entry_points

    by_name: dict[str, dict[str, Game]] = defaultdict(dict)
    for entry in sorted(entry_points(group="fairdeal.games"), key=lambda entry: entry.name):
        try:
            game = entry.load()
            by_name[game.name][entry.value] = game
        except Exception as error:  # One broken package must not stop the checking of others.
            warnings.warn(f"the game {entry.name} did not load: {error}", stacklevel=1)
    games = {}
    for name, found in by_name.items():
        if len(found) == 1:
            [games[name]] = found.values()
        else:  # Their checkers may disagree, and a verdict must not depend on which sorts first.
            both = " and ".join(found)
            warnings.warn(f"{both} are each the game {name}, so neither is used", stacklevel=1)
    return games


def game_of(offer: BaseOffer) -> Game | None:
    return installed().get(offer.game["name"]) if offer.game else None


def checker(offer: BaseOffer) -> Checker | None:
    """The installed checker for an offer. If it crashes, the play counts as not checked."""
    game = game_of(offer)
    if not game or not (own_check := getattr(game, FORMATS[offer.format_name].checker, None)):
        return None

    def check(record: object) -> Iterable[Finding]:
        try:
            yield from own_check(record)
        except Exception as error:
            message = f"the checker of {game.name} broke down: {error!r}"
            yield Finding.of("play_not_checked", message)

    return check


def seat_names(offer: BaseOffer, own_seat: int | None) -> Sequence[str]:
    """What the offer's game calls its seats. A fault in its code must not stop a verdict."""
    if offer.game and (game := game_of(offer)) and game.seat_names:
        with suppress(Exception):
            return tuple(map(str, game.seat_names(offer.game, own_seat)))
    return ()


def serve_flags(game: Game) -> Mapping[str, Parameter]:
    """The flags that a game adds to `fairdeal serve`, by name."""
    return signature(resolve(game.serve_options)).parameters if game.serve_options else {}


def serve_options(game: Game, values: Mapping[str, object]) -> Any:
    """The game's own object for the values of those flags. One not given keeps its default."""
    if not game.serve_options:
        return None
    own = {name: values[name] for name in serve_flags(game) if name in values}
    return resolve(game.serve_options)(**own)
