"""The report of `fairdeal audit`: as text for a player, or as JSON."""

from collections.abc import Sequence

import msgspec

from fairdeal.audit.results import Audit, Outcome, Row
from fairdeal.cli.render import verify_report
from fairdeal.cli.render.check_report import round_title, show_remarks
from fairdeal.cli.render.output import MAX_LISTED, Output, print_json
from fairdeal.cli.render.unread_files import show_skipped, show_unreadable, warn_of_skipped
from fairdeal.external.sites.checking import Result
from fairdeal.external.sites.histories import Histories
from fairdeal.protocol.phrases import counted
from fairdeal.verifier.pipeline import MAX_IN_FULL, Verification

_HEADLINES: dict[Outcome, tuple[str, str]] = {
    "failed": ("FAILED", "bold red"),
    "flagged": ("FLAGGED", "bold red"),
    "unreadable": ("UNREADABLE", "bold magenta"),
    "incomplete": ("INCOMPLETE", "bold yellow"),
    "clear": ("NOT FLAGGED", "bold cyan"),
}


def _heading(out: Output, text: str) -> None:
    out.say()
    out.say((text, "bold"))


def _show_rows(out: Output, rows: Sequence[Row]) -> None:
    for row in rows:
        out.say((row.sentence, "red" if row.flagged else ""), indent=2)


def _show_conclusion(out: Output, found: Audit) -> None:
    word, style = _HEADLINES[found.outcome]
    if found.outcome == "unreadable" and found.verdict != "unreadable":
        word = "NO HANDS"
    out.say(" ".join(found.conclusion), label=(f"{word}  ", style))


def show(out: Output, found: Audit, verification: Verification) -> None:
    report = verification.report
    _show_conclusion(out, found)
    show_unreadable(out, report.unreadable)
    show_skipped(out, verification.skipped)
    if failed := [game for game in report.games if game.verdict == "failed"]:
        _heading(out, f"{counted(len(failed), 'game')} failed; `fairdeal verify` has the details")
        for game in failed[:MAX_IN_FULL]:
            out.whole(f"  {game.game_id}")
            first = game.findings[0]
            verify_report.show_finding(out, first.code, first.weight, first.message)
    if found.luck:
        _heading(out, "Was I unlucky?")
        out.say(found.luck.answer, indent=2)
        _show_rows(out, found.luck.rows)
    _show_tests(out, found)


def show_history(out: Output, found: Audit, run: Histories, failed: Sequence[Result]) -> None:
    _show_conclusion(out, found)
    show_unreadable(out, run.unreadable())
    show_skipped(out, run.problems.skipped)
    if notes := run.input_notes():
        out.say()
        show_remarks(out, notes)
    if failed:
        _heading(out, f"{counted(len(failed), 'round')} failed; `fairdeal check` has the details")
        for result in failed[:MAX_IN_FULL]:
            out.whole(f"  {round_title(result)}")
            notes = [finding for finding in result.findings if finding.weight == "note"]
            show_remarks(out, [result.findings[0], *notes])
    _show_tests(out, found)


def _show_tests(out: Output, found: Audit) -> None:
    if flagged := sorted((test for test in found.tests if test.flagged), key=lambda test: test.p):
        _heading(out, "Flagged")
        for test in flagged[:MAX_LISTED]:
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
            _show_rows(out, comparison.rows)
    if found.endings:
        _heading(out, counted(found.games, "game"))
        out.say(found.endings.sentence, indent=2)
    if found.refused:
        _heading(out, "Refused decks")
        out.say((found.refused.sentence, "red" if found.refused.flagged else ""), indent=2)
    _heading(out, "What could not have been detected")
    for limit in found.limits:
        out.say(limit, indent=2)


def show_json(found: Audit, verification: Verification) -> None:
    failed = [game for game in verification.report.games if game.verdict == "failed"]
    more = {"failed": failed, "unreadable": verification.report.unreadable}
    print_json(msgspec.to_builtins(msgspec.structs.asdict(found) | more))
    warn_of_skipped(verification.skipped)


def show_history_json(found: Audit, run: Histories, failed: Sequence[Result]) -> None:
    more = {"failed": failed, "unreadable": run.unreadable(), "findings": run.notes()}
    print_json(msgspec.to_builtins(msgspec.structs.asdict(found) | more))
    warn_of_skipped(run.problems.skipped)
