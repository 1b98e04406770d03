"""The report on a bridge event: as text, or as JSON."""

from collections import Counter

import msgspec

from fairdeal.cli.render import verify_report
from fairdeal.cli.render.check_report import show_findings
from fairdeal.cli.render.output import MAX_LISTED, VERDICT_STYLE, Output, print_json
from fairdeal.cli.render.summary import Summary
from fairdeal.cli.render.unread_files import (
    show_skipped,
    show_unreadable,
    skipped_count,
    warn_of_skipped,
)
from fairdeal.external.bridge.event_checks import EventResult
from fairdeal.external.bridge.event_files import Description
from fairdeal.files.unread import NotRead
from fairdeal.protocol.findings import Verdict
from fairdeal.protocol.phrases import counted

_SENTENCES: dict[Verdict, str] = {
    "consistent": "These boards are the ones that the organiser's published keys deal.",
    "partial": "Nothing that was checked is false, but not everything could be checked.",
    "failed": "These files do not agree, so one of them is wrong.",
    "unreadable": "Some input could not be read, which says nothing about the organiser.",
}
_STEPS: dict[Verdict, str] = {
    "partial": "Read below what could not be checked. If a file is missing, add it and try again.",
    "failed": "Download the files again, and make sure that all are of the same event. If they "
    "still disagree, send this report to the organiser: it does not show who is at fault.",
    "unreadable": "Fix or add what is named below, and try again.",
}


def _summary(
    verdict: Verdict, description: Description | None, has_earlier: bool, result: EventResult
) -> Summary:
    if verdict != "consistent" or not description:
        return Summary(_SENTENCES[verdict], [_STEPS[verdict]], [])
    value, source = description.value("DV"), description.value("DI")
    steps = [f'Look up "{source}", and make sure that it was {value}. The boards depend on it.']
    details = [
        "The key file fits the hash in the event's description (.sqd). Every board given follows "
        "from its session's key and that public value, which SquareDeal calls the delayed value."
    ]
    if has_earlier:
        details.append("The description is the earlier one, with only that value added.")
    else:
        steps.append("Give a copy of the description from before the event with --earlier.")
    if result.findings:
        steps.append("Read the notes below.")
    return Summary(_SENTENCES[verdict], steps, details)


def _not_proven(description: Description, has_earlier: bool, result: EventResult) -> list[str]:
    value, source = description.value("DV") or "DV", description.value("DI")
    if has_earlier:
        published = "that the earlier description was public before the delayed value was known"
    else:
        published = (
            "that this description was published before the event. The hash covers only the keys, "
            "so give a copy from then with --earlier"
        )
    limits = [
        published,
        f'that {value} is the true value of "{source}": look it up',
        "that these boards were the ones played, in these sessions",
        "that the keys stayed secret: whoever held them could see every board before play",
    ]
    if result.has_two_rules:
        limits.append(
            "that the organiser had no choice of rule: the description names no version, so "
            "either of SquareDeal's two rules is accepted, and each deals other boards"
        )
    if any(session.in_open_phase for session in description.sessions):
        limits.append(
            "that no session was skipped: an open phase (SN 0) deals as many as the organiser "
            "asks for. Check that those played are numbered from 1, in order, with no gap"
        )
    return limits


def _show_boards(out: Output, result: EventResult) -> None:
    sessions: dict[str, Counter[Verdict]] = {}
    for board in result.boards:
        file = board.source.rpartition(":")[0]
        place = f"{file}: {board.session or 'no session'}"
        sessions.setdefault(place, Counter())[board.verdict] += 1
    for i, (place, verdicts) in enumerate(list(sessions.items())[:MAX_LISTED]):
        label = ("" if i else "Boards", "bold")
        out.say(f"{place}, {verify_report.tally(verdicts)}", label=label, indent=14)
    out.more(len(sessions))
    wrong = [board for board in result.boards if board.findings]
    wrong.sort(key=lambda board: board.verdict != "failed")
    if not any(board.session for board in wrong) and len(wrong) == len(result.boards):
        show_findings(out, wrong[0].findings if wrong else ())  # All of them have the same.
        return
    for board in wrong[:MAX_LISTED]:
        out.say()
        name = "a board" if board.board is None else f"board {board.board}"
        label = (board.verdict.upper(), VERDICT_STYLE[board.verdict])
        out.say(f"{board.source}, {name}", label=label, indent=14)
        show_findings(out, board.findings)
    out.more(len(wrong))


def show(
    verdict: Verdict,
    description: Description | None,
    has_earlier: bool,
    result: EventResult,
    not_read: NotRead,
    as_json: bool,
) -> None:
    not_proven = _not_proven(description, has_earlier, result) if description else []
    if as_json:
        report = {
            "event": description and description.value("TN"),
            "boards": result.boards,
            "findings": result.findings,
            "not_proven": not_proven,
            "unreadable": not_read.unreadable,
            "verdict": verdict,
        }
        print_json(msgspec.to_builtins(report))
        warn_of_skipped(not_read.skipped)
        return
    out = Output()
    verify_report.show_summary(out, verdict, _summary(verdict, description, has_earlier, result))
    show_unreadable(out, not_read.unreadable)
    show_skipped(out, not_read.skipped)
    if not description:
        return
    out.say()
    out.say(description.value("TN"), label=("Event", "bold"), indent=14)
    _show_boards(out, result)
    if result.findings:
        out.say()
        show_findings(out, result.findings)
    out.say()
    out.say(("This does not prove", "bold"))
    for limit in not_proven:
        out.say(limit, label="  - ")
    out.say()
    out.verdict(verdict, counted(len(result.boards), "board") + skipped_count(not_read.skipped))
