"""Picking the one game, and hand, that a command such as `explain` is about."""

from pathlib import Path
from typing import Annotated

import typer

from fairdeal.cli.render.output import CommandError, complain
from fairdeal.cli.render.unread_files import unreadable_lines, warn_of_skipped
from fairdeal.core.open.checks import Merged
from fairdeal.core.open.documents import Hand, Receipt
from fairdeal.inputs.json_texts import read_paths
from fairdeal.inputs.unread import Problems
from fairdeal.inputs.wrong_command import once_for_each_file

_MOST_COMPLAINTS = 10

ReceiptPath = Annotated[
    Path,
    typer.Argument(metavar="PATH", readable=False, help="A receipt, or - for standard input."),
]
GameOption = Annotated[
    str,
    typer.Option(
        "--game",
        metavar="ID",
        show_default=False,
        help="The start of a game id, if there are several.",
    ),
]


def one_game(path: Path, prefix: str) -> list[Receipt]:
    """The receipts of the only game whose id starts with `prefix`."""
    problems = Problems()
    chosen: list[Receipt] = []
    for receipt in read_paths(Receipt, [path], problems):
        if (game_id := receipt.offer.game_id).startswith(prefix.strip().lower()):
            if chosen and (other := chosen[0].offer.game_id) != game_id:
                raise CommandError(
                    f"there are several games; choose one, as in --game {other[:12]} "
                    f"or --game {game_id[:12]}"
                )
            chosen.append(receipt)
    warn_of_skipped(problems.skipped)
    lines = unreadable_lines(once_for_each_file(problems.unreadable))
    complaints = [f"{source}: {message}" for source, message in lines]
    if not chosen:
        raise CommandError(complaints[0] if complaints else f"{path} has no receipt of such a game")
    for complaint in complaints[:_MOST_COMPLAINTS]:
        complain(complaint)
    if rest := complaints[_MOST_COMPLAINTS:]:
        complain(f"and {len(rest):,} more that could not be read")
    return chosen


def hands_of(game: Merged, n: int | None) -> list[tuple[Hand, str]]:
    """Hand `n`, or every hand, each with its player seed."""
    if not game.hands:
        raise CommandError("this receipt shows no hand yet")
    if n is not None and n not in game.hands:
        raise CommandError(f"there is no hand {n} here; the last is hand {max(game.hands)}")
    return game.statements if n is None else game.hands[n]
