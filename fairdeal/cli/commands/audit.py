"""`fairdeal audit`."""

import mmap
from pathlib import Path
from typing import Annotated

import typer

from fairdeal.api import make_policy
from fairdeal.audit.results import Outcome
from fairdeal.bulk.pipeline import verify_paths
from fairdeal.cli.options import JobsOption
from fairdeal.cli.render import audit_report
from fairdeal.cli.render.output import TROUBLE, CommandError, Output, needs_extra
from fairdeal.cli.render.progress import progress
from fairdeal.cli.render.unread_files import skipped_lines
from fairdeal.inputs import data_folder
from fairdeal.inputs.find_files import is_folder

_GENERATOR = b'<meta name="generator" content="fairdeal audit">'
_STATUS: dict[Outcome, int] = {"failed": 1, "flagged": 1, "unreadable": TROUBLE, "clear": 0}


def _check_target(path: Path) -> None:
    """Refuse before the long work, and never write over receipts."""
    if path.is_dir():
        raise CommandError(f"{path} is a folder; --html takes the name of a file")
    if not path.parent.is_dir():
        raise CommandError(f"there is no folder {path.parent} to write the report in")
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:
            if text.find(_GENERATOR) < 0:
                raise CommandError(f"{path} exists and is not an audit report; choose another name")


def audit(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...",
            readable=False,
            help="Receipts: files, folders, or - for standard input. By default, your own games.",
        ),
    ] = None,
    html: Annotated[
        Path | None, typer.Option(readable=False, help="Also write the report as one web page.")
    ] = None,
    seat: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Of the seats, test only this one.")
    ] = None,
    ticket: Annotated[
        list[Path] | None,
        typer.Option(readable=False, help="A ticket, or a folder of them. Repeatable."),
    ] = None,
    jobs: JobsOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Verify many deals, then test whether they look like chance.

    \b
    Status: 0 nothing flagged, 1 failed or flagged, 2 unreadable or no hands.

    \b
    Examples:
      fairdeal audit
      fairdeal audit --seat 0
      fairdeal audit archive/ --html report.html
    """
    with needs_extra("audit"):
        from fairdeal.audit.run_tests import examine

        if html:
            from fairdeal.audit.html import render
    if html:
        _check_target(html)
    own_games = not paths
    if not paths:
        data = data_folder.folder()
        if not (ticket or is_folder(data / "receipts") or is_folder(data / "tickets")):
            raise CommandError(f"there are no saved games in {data}; name some receipts")
        paths = [data / "receipts"] if is_folder(data / "receipts") else []

    verification = verify_paths(
        paths,
        make_policy(),
        ticket or (),
        saved_tickets="all" if own_games else "matching",
        keep_deals=True,
        jobs=jobs,
        progress=progress,
    )
    report = verification.report
    seats = max((game.deal.seats for game in verification.deals if game.deal), default=0)
    # Wrong usage must not hide a failed verification.
    if seat is not None and seat >= seats and report.verdict not in ("failed", "unreadable"):
        there = (
            f"seats are 0 to {seats - 1}" if seats else "these games have no `deal` to test by seat"
        )
        raise CommandError(f"there is no seat {seat}: {there}")
    found = examine(report, verification.deals, seat)

    try:
        if as_json:
            audit_report.show_json(found, verification)
        else:
            audit_report.show(Output(), found, verification)
    finally:  # The page is wanted even if the output was cut off, as by `head`.
        if html:
            html.write_text(
                render(found, list(skipped_lines(verification.skipped))), encoding="utf-8"
            )
    raise typer.Exit(_STATUS[found.outcome])
