"""`fairdeal export` and `fairdeal end-games`."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from fairdeal import files
from fairdeal.cli.output import CommandError, counted, create_new
from fairdeal.cli.stores import (
    DatabaseOption,
    DataOption,
    KeyFileOption,
    OperatorArgument,
    opened,
    settings_of,
)
from fairdeal.core.documents import Receipt
from fairdeal.core.findings import Unreadable
from fairdeal.core.verify import by_game


def export(
    name: OperatorArgument,
    out: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A new file, in place of standard output; .gz zips it."),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    key_file: KeyFileOption = None,
) -> None:
    """Write every game of an operator's that is over, as JSON Lines.

    \b
    Examples:
      fairdeal export acme | fairdeal verify -
      fairdeal export acme --out acme.jsonl.gz
    """
    with opened(settings_of(data, database, key_file)) as store:
        from fairdeal.server import accounts, holdings

        accounts.known_keys(store, name)
        with create_new(out, "--out") if out else nullcontext(sys.stdout.buffer) as file:
            for receipt in holdings.export(store, name):
                file.write(json.dumps(receipt, separators=(",", ":")).encode() + b"\n")


def end_games(
    receipts: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH...]", help="Receipts that the service issued after the backup."
        ),
    ] = None,
    reveal: Annotated[
        bool | None,
        typer.Option(
            "--reveal/--withhold", help="Whether to reveal games whose true end is unknown."
        ),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    key_file: KeyFileOption = None,
) -> None:
    """End every open game, after a restore and before the service starts.

    A game that went on after the backup may have had its master revealed, so it must never be
    dealt from again. Games whose final receipt is given end as it says. With --reveal the others
    are revealed as abandoned, which contradicts any later receipt that players hold; with
    --withhold they are closed and nothing new is signed.

    \b
    Examples:
      fairdeal end-games --withhold later-receipts/
      fairdeal end-games --reveal
    """
    if reveal is None:
        raise CommandError(
            "choose --reveal or --withhold; `fairdeal end-games --help` explains them"
        )
    damaged: list[Unreadable] = []
    later = by_game(files.documents(Receipt, receipts or (), damaged))
    if damaged:
        raise CommandError(f"nothing was changed: {damaged[0].source}: {damaged[0].message}")
    with opened(settings_of(data, database, key_file)) as store:
        from fairdeal.server import holdings

        ended = holdings.end_open_games(store, later, "abandoned" if reveal else "withheld")
    states = "".join(f"; {count:,} {state}" for state, count in sorted(ended.items()))
    print(f"Ended {counted(ended.total(), 'game')}{states}.")
