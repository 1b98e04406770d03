"""`fairdeal audit`."""

import mmap
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from fairdeal.api import make_policy
from fairdeal.audit.results import Audit, Outcome
from fairdeal.bulk.pipeline import JobsOption, survey
from fairdeal.cli.render import verify_report
from fairdeal.cli.render.output import (
    MOST_LISTED,
    TROUBLE,
    CommandError,
    Output,
    counted,
    needs_extra,
    print_json,
)
from fairdeal.cli.render.unread_files import (
    show_skipped,
    show_unreadable,
    skipped_lines,
    warn_of_skipped,
)
from fairdeal.inputs import data_folder
from fairdeal.inputs.finding import is_folder

_GENERATOR = b'<meta name="generator" content="fairdeal audit">'
_OUTCOMES: dict[Outcome, tuple[str, str, int]] = {
    "failed": ("FAILED", "bold red", 1),
    "flagged": ("FLAGGED", "bold red", 1),
    "unreadable": ("INCOMPLETE", "bold magenta", TROUBLE),
    "clear": ("NOT FLAGGED", "bold cyan", 0),
}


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


def _heading(out: Output, text: str) -> None:
    out.say()
    out.say((text, "bold"))


def _show(out: Output, found: Audit, surveyed: verify_report.Survey) -> None:
    report = surveyed.report
    word, style, _ = _OUTCOMES[found.outcome]
    if found.outcome == "clear" and found.incomplete:
        word, style = "INCOMPLETE", "bold yellow"
    out.say(" ".join(found.conclusion), label=(f"{word}  ", style))
    show_unreadable(out, report.unreadable)
    show_skipped(out, surveyed.skipped)
    if failed := [game for game in report.games if game.verdict == "failed"]:
        _heading(out, f"{counted(len(failed), 'game')} failed; `fairdeal verify` has the details")
        for game in failed[: verify_report.MOST_IN_FULL]:
            out.whole(f"  {game.game_id}")
            first = game.findings[0]
            verify_report.show_finding(out, first.code, first.weight, first.message)

    if flagged := sorted((test for test in found.tests if test.flagged), key=lambda test: test.p):
        _heading(out, "Flagged")
        for test in flagged[:MOST_LISTED]:
            out.say((f"{test.name}. ", "red"), test.sentence, indent=2)
        out.more(len(flagged))
    if found.tests:
        _heading(out, "The oddest result of each kind (among many tests, some look odd by chance)")
        for family in dict.fromkeys(test.family for test in found.tests):
            tests = [test for test in found.tests if test.family == family]
            label = f"{family}, {counted(len(tests), 'test')}. "
            out.say((label, "cyan"), min(tests, key=lambda test: test.p).sentence, indent=2)
    for comparison in found.comparisons:
        if comparison.game:
            _heading(out, comparison.title)
            for row in comparison.rows:
                out.say((row.sentence, "red" if row.flagged else ""), indent=2)
    _heading(out, counted(found.games, "game"))
    out.say(found.endings.sentence, indent=2)
    _heading(out, "Refused decks")
    out.say((found.refused.sentence, "red" if found.refused.flagged else ""), indent=2)
    _heading(out, "What could not have been detected")
    for limit in found.limits:
        out.say(limit, indent=2)


def _show_json(found: Audit, surveyed: verify_report.Survey) -> None:
    failed = [game for game in surveyed.report.games if game.verdict == "failed"]
    more = {"failed": failed, "unreadable": surveyed.report.unreadable}
    print_json(msgspec.to_builtins(msgspec.structs.asdict(found) | more))
    warn_of_skipped(surveyed.skipped)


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
        from fairdeal.audit.battery import examine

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

    policy = make_policy(None, (), False)
    surveyed = survey(
        paths, policy, ticket or (), jobs=jobs, keep_deals=True, all_saved_tickets=own_games
    )
    report = surveyed.report
    seats = max((game.deal.seats for game in surveyed.deals if game.deal), default=0)
    # Wrong usage must not hide a failed verification.
    if seat is not None and seat >= seats and report.verdict not in ("failed", "unreadable"):
        there = f"seats are 0 to {seats - 1}" if seats else "these games deal to no seats"
        raise CommandError(f"there is no seat {seat}: {there}")
    found = examine(report, surveyed.deals, seat)

    try:
        if as_json:
            _show_json(found, surveyed)
        else:
            _show(Output(), found, surveyed)
    finally:  # The page is wanted even if the output was cut off, as by `head`.
        if html:
            html.write_text(render(found, list(skipped_lines(surveyed.skipped))), encoding="utf-8")
    raise typer.Exit(_OUTCOMES[found.outcome][2])
