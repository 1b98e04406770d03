"""Euchre as fairdeal finds it, under the entry-point group `fairdeal.games`."""

from pathlib import Path

from euchre.bots import BOTS
from euchre.checker import check
from euchre.engine.record import HUMAN, NAME, RecordError, read_terms
from fairdeal import Game


def describe(game: object) -> list[tuple[str, str]]:
    """Who sits where, as rows for a report. Malformed terms give none: the checker names them."""
    try:
        seats = read_terms(game).seats
    except RecordError:
        return []
    return [
        (f"Seats {side}, {side + 2}", " and ".join(map(_player, seats[side::2]))) for side in (0, 1)
    ]


def _player(seat: str) -> str:
    if seat == HUMAN:
        return "a human"
    return f"the bot {seat}" if seat in BOTS else f"the unknown bot {seat}"


_COMMANDS = ("play", "replay", "simulate", "odds")

GAME = Game(
    name=NAME,
    check=check,
    looks_back=1,
    routes="euchre.rooms.endpoints:mount",
    serve_options="euchre.rooms.serve_options:Options",
    describe=describe,
    commands={name: f"euchre.terminal.commands.{name}:{name}" for name in _COMMANDS},
    statistics="euchre.statistics:figures",
    web_checker=Path(__file__).parent / "web" / "built" / "checker.js",
)
