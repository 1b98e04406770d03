"""The report of `fairdeal audit`: as text for a player, or as JSON."""

from collections.abc import Iterable, Sequence

import msgspec

from fairdeal.audit.results import Audit, Outcome, Row, Test
from fairdeal.cli.render import verify_report
from fairdeal.cli.render.check_report import bet_title, show_advice, show_findings
from fairdeal.cli.render.output import MAX_LISTED, Output, print_json
from fairdeal.cli.render.unread_files import show_skipped, show_unreadable, warn_of_skipped
from fairdeal.external.sites.checking import Result
from fairdeal.external.sites.histories import Histories
from fairdeal.files.unread import Skipped
from fairdeal.protocol.phrases import counted
from fairdeal.verifier.pipeline import MAX_IN_FULL, Verification

_STYLES: dict[Outcome, str] = {
    "failed": "bold red",
    "flagged": "bold red",
    "unreadable": "bold magenta",
    "incomplete": "bold yellow",
    "clear": "bold cyan",
}


def _heading(out: Output, text: str) -> None:
    out.say()
    out.say((text, "bold"))


def _show_list(out: Output, sentences: Iterable[str]) -> None:
    for sentence in sentences:
        out.say(sentence, label="  - ")


def _show_rows(out: Output, rows: Sequence[Row | Test]) -> None:
    for row in rows:
        out.say((row.sentence, "red" if row.flagged else ""), label="  - ")


def _show_conclusion(out: Output, found: Audit) -> None:
    verdict, next_step, *details = found.conclusion
    out.say(verdict, label=(f"{found.headline}  ", _STYLES[found.outcome]))
    _heading(out, "What to do")
    _show_list(out, [next_step])
    _heading(out, "Details")
    _show_list(out, details)


def show(out: Output, found: Audit, verification: Verification) -> None:
    report = verification.report
    _show_conclusion(out, found)
    show_unreadable(out, report.unreadable)
    show_skipped(out, verification.skipped)
    if failed := [game for game in report.games if game.verdict == "failed"]:
        _heading(out, f"{counted(len(failed), 'game')} failed")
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
    show_skipped(out, run.not_read.skipped)
    if notes := run.input_notes():
        out.say()
        show_findings(out, notes)
        show_advice(out, [note.code for note in notes])
    if failed:
        _heading(out, f"{counted(len(failed), 'bet')} failed")
        for result in failed[:MAX_IN_FULL]:
            out.whole(f"  {bet_title(result)}")
            notes = [finding for finding in result.findings if finding.weight == "note"]
            show_findings(out, [result.findings[0], *notes])
    _show_tests(out, found)


def _show_tests(out: Output, found: Audit) -> None:
    if flagged := found.flagged_tests():
        _heading(out, "What was flagged")
        _show_rows(out, flagged[:MAX_LISTED])
        out.more(len(flagged))
    if oddest := found.oddest_tests():
        _heading(out, "The oddest results not flagged (among many tests, some look odd by chance)")
        _show_rows(out, oddest)
    for comparison in found.comparisons:
        if comparison.game:
            _heading(out, comparison.title)
            _show_rows(out, comparison.rows)
    if found.endings:
        _heading(out, "How the games ended")
        out.say(found.endings.sentence, indent=2)
    if found.refused and found.refused.has_games:
        out.say((found.refused.sentence, "red" if found.refused.flagged else ""), indent=2)
    _heading(out, "What this audit could have missed")
    _show_list(out, found.limits)


def show_json(found: Audit, skipped: Skipped, **more_fields: object) -> None:
    print_json(msgspec.to_builtins(msgspec.structs.asdict(found) | more_fields))
    warn_of_skipped(skipped)
