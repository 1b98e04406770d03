"""`fairdeal export`."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from fairdeal.cli.new_files import create_whole
from fairdeal.cli.service_data import (
    DatabaseOption,
    DataOption,
    KeyFileOption,
    OperatorArgument,
    opened,
    settings_of,
)


def export(
    name: OperatorArgument,
    out: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A new file, in place of standard output; .gz zips it."),
    ] = None,
    with_masters: Annotated[
        bool,
        typer.Option(
            "--open",
            help="For an auditor: add each private deal's master, which shows folded cards.",
        ),
    ] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
    key_file: KeyFileOption = None,
) -> None:
    """Write every game of an operator's that is over, as JSON Lines.

    \b
    Examples:
      fairdeal export acme | fairdeal verify -
      fairdeal export acme --out acme.jsonl.gz
      fairdeal export acme --open --out for-the-auditor.jsonl
    """
    with opened(settings_of(data, database, key_file)) as store:
        from fairdeal.service.games.ended_receipts import ended_receipts
        from fairdeal.service.store import accounts

        accounts.known_keys(store, name)
        with create_whole(out, "--out") if out else nullcontext(sys.stdout.buffer) as file:
            for receipt in ended_receipts(store, name, with_masters):
                file.write(json.dumps(receipt.json(), separators=(",", ":")).encode() + b"\n")
