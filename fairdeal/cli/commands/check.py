"""`fairdeal check`."""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from fairdeal.cli.render.check_report import JsonReport, TextReport, show_schemes
from fairdeal.cli.render.output import STATUS, CommandError, Output, print_json
from fairdeal.cli.render.progress import progress
from fairdeal.core.errors import UnreadableError
from fairdeal.core.findings import WORST_FIRST, Verdict
from fairdeal.inputs.find_files import ANY_SUFFIX, expanded, find
from fairdeal.inputs.opening import open_files
from fairdeal.inputs.read_progress import ReadProgress
from fairdeal.inputs.unread import Problems
from fairdeal.inputs.wrong_command import once_for_each_file
from fairdeal.sites import history_files
from fairdeal.sites.checking import History
from fairdeal.sites.randomness import SchemeError
from fairdeal.sites.rounds import Round, read_round, scheme_named
from fairdeal.sites.schemes import SCHEMES, Scheme

MAX_UNREADABLE = 10_000
_BATCH = 256


def _rounds(paths: list[Path], scheme: Scheme | None, problems: Problems) -> Iterator[Round]:
    found = find(paths, history_files.SUFFIXES, problems)
    bytes_read, unreadable = ReadProgress(found), problems.unreadable
    with progress("Checking", bytes_read.total) as show:
        for file in open_files(found, history_files.SUFFIXES, problems, bytes_read):
            most = len(unreadable) + MAX_UNREADABLE
            with closing(history_files.rounds(file, scheme)) as rows:
                # Reading and checking are each quicker in a run than taken in turns.
                while len(unreadable) < most and (batch := list(islice(rows, _BATCH))):
                    yield from list(problems.readable(batch))
                    show(bytes_read.done())
            if len(unreadable) >= most:
                problems.refuse(unreadable[-1].source, "reading stopped: too many bad rows")


def _typed(fields: list[str | None], scheme: Scheme | None, problems: Problems) -> list[Round]:
    try:
        return [read_round("the round", [None, *fields], scheme)]
    except UnreadableError as error:
        problems.refuse("the round", str(error))
        return []


def _seeds(paths: list[Path], problems: Problems) -> dict[str, str]:
    seeds: dict[str, str] = {}
    for file in open_files(expanded(paths), ANY_SUFFIX, problems):
        try:
            seeds |= history_files.seeds_by_hash(file)
        except UnreadableError as error:
            problems.refuse(file.name, str(error))
    return seeds


def _list_schemes(as_json: bool) -> None:
    if as_json:
        records = map(msgspec.structs.asdict, SCHEMES.values())
        print_json([{k: v for k, v in record.items() if k != "deal"} for record in records])
    else:
        show_schemes(Output())


def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="PATH...", readable=False, help="Histories: CSV, JSON or JSON Lines."
        ),
    ] = None,
    scheme: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="For rounds that name none; else all are tried."),
    ] = None,
    seeds: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH", readable=False, help="Revealed seeds, joined by hashing. Repeatable."
        ),
    ] = None,
    server_seed: Annotated[str | None, typer.Option(help="One round's revealed seed.")] = None,
    seed_hash: Annotated[
        str | None, typer.Option("--hash", help="The hash shown before it.")
    ] = None,
    client_seed: Annotated[str | None, typer.Option(help="Its client seed.")] = None,
    nonce: Annotated[str | None, typer.Option(metavar="N", help="Its nonce.")] = None,
    cards: Annotated[str | None, typer.Option(help="Its cards, in the order drawn.")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Show the derivation.")] = False,
    list_schemes: Annotated[bool, typer.Option("--list", help="Describe the schemes.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Check the deals of a site that does not issue receipts.

    \b
    Status: 0 consistent, 1 failed, 2 unreadable, 3 partial.

    \b
    Examples:
      fairdeal check --list
      fairdeal check bets.csv --scheme stake-videopoker --seeds revealed.txt
      fairdeal check --server-seed S --hash H --client-seed C --nonce 7 \\
          --cards '10h Js 4c'
    """
    if list_schemes:
        _list_schemes(as_json)
        return
    default = None if scheme is None else scheme_named(scheme)
    typed = [server_seed, seed_hash, client_seed, nonce, cards]
    if bool(paths) == any(value is not None for value in typed):
        raise CommandError(
            "give either files, or one round with --server-seed, --hash, --client-seed, --nonce "
            "and --cards"
        )
    if explain and as_json:
        raise CommandError("--explain is for the text report; leave out --json")

    problems = Problems()
    history = History(_seeds(seeds or [], problems))
    report = JsonReport() if as_json else TextReport(explain)
    for played in _rounds(paths, default, problems) if paths else _typed(typed, default, problems):
        try:
            report.add(played, history.check(played))
        except SchemeError as error:
            problems.refuse(played.source, str(error))

    verdicts: set[Verdict] = set(history.verdicts)
    if problems.unreadable or not verdicts:
        verdicts.add("unreadable")
    verdict = min(verdicts, key=WORST_FIRST.index)
    report.show(verdict, history, once_for_each_file(problems.unreadable), problems.skipped)
    raise typer.Exit(STATUS[verdict])
