"""Euchre as fairdeal finds it, under the entry-point group `fairdeal.games`."""

from pathlib import Path

from euchre.bots import BOTS
from euchre.checker import check
from euchre.engine import record
from fairdeal import Game


def describe(game: object) -> list[tuple[str, str]]:
    """Who sits where, as rows for a report. Malformed terms give none: the checker names them."""
    try:
        terms = record.read_terms(game)
    except record.RecordError:
        return []
    players = [_player(seat) for seat in terms.seats]
    if names := record.seat_names(terms):
        players = [f"{name} ({player})" for name, player in zip(names, players, strict=True)]
    return [(f"Seats {side}, {side + 2}", " and ".join(players[side::2])) for side in (0, 1)]


def _player(seat: str) -> str:
    if seat == record.HUMAN:
        return "a human"
    return f"the bot {seat}" if seat in BOTS else f"the unknown bot {seat}"


def seat_names(game: object, own_seat: int | None) -> list[str]:
    try:
        return record.seat_names(record.read_terms(game), own_seat)
    except record.RecordError:
        return []


_COMMANDS = ("play", "replay", "simulate", "odds")

GAME = Game(
    name=record.NAME,
    check=check,
    looks_back=1,
    routes="euchre.rooms.endpoints:mount",
    serve_options="euchre.rooms.serve_options:Options",
    describe=describe,
    seat_names=seat_names,
    commands={name: f"euchre.terminal.commands.{name}:{name}" for name in _COMMANDS},
    statistics="euchre.statistics:figures",
    web_checker=Path(__file__).parent / "web" / "built" / "checker.js",
    web_page="euchre.offline_page:render",
)
