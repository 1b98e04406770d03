"""`fairdeal audit`."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from fairdeal.audit.results import Audit, Outcome
from fairdeal.cli.options import ColumnOption, JobsOption, SchemeOption, SeedsOption
from fairdeal.cli.render import audit_report
from fairdeal.cli.render.output import MAX_LISTED, TROUBLE, CommandError, Output, needs_extra
from fairdeal.cli.render.progress import progress
from fairdeal.cli.render.unread_files import skipped_lines, unreadable_lines
from fairdeal.external.sites.findings import verdict_of
from fairdeal.external.sites.histories import Histories
from fairdeal.files import data_folder
from fairdeal.files.input_kinds import is_bridge_event, is_history
from fairdeal.files.unread import Skipped
from fairdeal.files.whole_files import write_whole
from fairdeal.protocol.findings import Unreadable
from fairdeal.verifier.api import make_policy
from fairdeal.verifier.pipeline import Verification, verify_paths

_GENERATOR = b'<meta name="generator" content="fairdeal audit">'
_STATUS: dict[Outcome, int] = {
    "failed": 1,
    "flagged": 1,
    "unreadable": TROUBLE,
    "incomplete": 3,
    "clear": 0,
}


def _check_target(path: Path) -> None:
    """Refuse before the long work, and never write over receipts."""
    if path.is_dir():
        raise CommandError(f"{path} is a folder; --html takes the name of a file")
    if not path.parent.is_dir():
        raise CommandError(f"there is no folder {path.parent} to write the report in")
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if _GENERATOR not in file.read(1024):
                raise CommandError(f"{path} exists and is not an audit report; choose another name")


def _write_page(path: Path | None, found: Audit, notes: Sequence[str]) -> None:
    if path:
        from fairdeal.audit.html import render

        page = render(found, notes).encode()
        with write_whole(path, replace=True) as file:
            file.write(page)


def _not_read(unreadable: Sequence[Unreadable], skipped: Skipped) -> list[str]:
    lines = [f"{source}: {message}" for source, message in unreadable_lines(unreadable)]
    return [*lines[:MAX_LISTED], *skipped_lines(skipped)]


def _audit_history(paths: list[Path], run: Histories, html: Path | None, as_json: bool) -> Audit:
    from fairdeal.audit.history_tests import examine_history
    from fairdeal.audit.missing_nonces import MissingNonces
    from fairdeal.audit.opening_cards import Openings

    openings, nonces, failed = Openings(), MissingNonces(run.nonces), []
    for bet, result in run.checked(run.read(paths, progress)):
        openings.add(bet, result)
        nonces.add(bet, result)
        if result.verdict == "failed":
            failed.append(result)
    openings.has_unread_cards = verdict_of(run.input_notes()) == "partial"
    found = examine_history(openings, nonces, run.verdict(), run.history.verdicts.total())
    try:
        if as_json:
            audit_report.show_json(
                found,
                run.not_read.skipped,
                failed=failed,
                unreadable=run.unreadable(),
                findings=run.notes(),
            )
        else:
            audit_report.show_history(Output(), found, run, failed)
    finally:
        notes = [f"Note: {note.message}." for note in run.input_notes()]
        _write_page(html, found, _not_read(run.unreadable(), run.not_read.skipped) + notes)
    return found


def _examine(verification: Verification, seat: int | None) -> Audit:
    from fairdeal.audit.run_tests import OtherGames, examine

    dropped = [entry for entry in verification.evening if entry.outcome == "dropped"]
    others = OtherGames(
        dropped=frozenset(entry.game_id for entry in dropped),
        unopened=frozenset(entry.game_id for entry in dropped if not entry.is_opened),
        without_receipt=frozenset(verification.tickets_without_receipt),
    )
    draws = len(verification.draw_ids)
    return examine(verification.report, verification.deals, seat, draws, others)


def audit(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...",
            readable=False,
            help="Receipts, saved sittings, or another site's history: files, folders, or - for "
            "standard input. By default, your own games.",
        ),
    ] = None,
    html: Annotated[
        Path | None, typer.Option(readable=False, help="Also write the report as one web page.")
    ] = None,
    seat: Annotated[
        int | None,
        typer.Option(
            min=0,
            metavar="N",
            help="Test only this seat, and take it as yours in a private deal with no ticket.",
        ),
    ] = None,
    ticket: Annotated[
        list[Path] | None,
        typer.Option(readable=False, help="A ticket, or a folder of them. Repeatable."),
    ] = None,
    mine: Annotated[
        bool, typer.Option("--mine", help="The tickets among these files are your own.")
    ] = False,
    history: Annotated[
        bool, typer.Option("--history", help="The input is a site's history, if that is not seen.")
    ] = False,
    scheme: SchemeOption = None,
    seeds: SeedsOption = None,
    column: ColumnOption = None,
    jobs: JobsOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Verify many deals, then test whether they look like chance.

    \b
    Status: 0 nothing flagged, 1 failed or flagged, 2 unreadable or no hands,
    3 nothing flagged but the games are incomplete.

    \b
    Examples:
      fairdeal audit
      fairdeal audit --seat 0
      fairdeal audit sitting.json --mine
      fairdeal audit archive/ --html report.html
      fairdeal audit bets.csv --scheme stake-blackjack --seeds revealed.txt
    """
    with needs_extra("audit"):
        from fairdeal.audit.batches import seat_count

        import_module("fairdeal.audit.run_tests")
        if html:
            import_module("fairdeal.audit.html")
    if html:
        _check_target(html)
    if is_bridge_event(paths or ()):
        raise CommandError("these are a bridge event's files; give them to `fairdeal check`")
    if history or scheme or seeds or column or is_history(paths or ()):
        if not paths:
            raise CommandError("name the files of the site's history")
        if ticket or mine or seat is not None:
            raise CommandError("--ticket, --mine and --seat are for receipts, not a site's history")
        run = Histories(scheme, column or (), seeds or ())
        raise typer.Exit(_STATUS[_audit_history(paths, run, html, as_json).outcome])

    verification = verify_paths(
        paths or data_folder.saved_receipts(has_tickets=bool(ticket)),
        make_policy(mine=mine),
        ticket or (),
        saved_tickets="matching" if paths else "all",
        keep_deals=True,
        jobs=jobs,
        progress=progress,
    )
    report = verification.report
    seats = max(map(seat_count, verification.deals), default=0)
    # Wrong usage must not hide a failed verification.
    if seat is not None and seat >= seats and report.verdict not in ("failed", "unreadable"):
        there = f"seats are 0 to {seats - 1}" if seats else "these games deal to no seats"
        raise CommandError(f"there is no seat {seat}: {there}")
    found = _examine(verification, seat)

    try:
        if as_json:
            failed = [game for game in report.games if game.verdict == "failed"]
            audit_report.show_json(
                found, verification.skipped, failed=failed, unreadable=report.unreadable
            )
        else:
            audit_report.show(Output(), found, verification)
    finally:  # The page is wanted even if the output was cut off, as by `head`.
        _write_page(html, found, _not_read(report.unreadable, verification.skipped))
    raise typer.Exit(_STATUS[found.outcome])
