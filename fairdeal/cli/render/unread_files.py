"""Telling the user what was not read: unreadable input, and files that were skipped."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fairdeal.cli.render.output import MAX_LISTED, Output, complain
from fairdeal.files.unread import Skipped
from fairdeal.files.wrong_command import WrongCommand
from fairdeal.protocol.findings import Unreadable
from fairdeal.protocol.phrases import counted


def unreadable_lines(unreadable: Sequence[Unreadable]) -> list[tuple[str, str]]:
    """Each source with its message. Files that need another command share one line."""
    files = Counter(item.message for item in unreadable if isinstance(item, WrongCommand))
    lines = []
    for item in unreadable:
        if not isinstance(item, WrongCommand):
            lines.append((item.source, item.message))
        elif count := files.pop(item.message, 0):
            others = f" and {counted(count - 1, 'more file')}" if count > 1 else ""
            lines.append((item.source + others, item.message))
    return lines


def show_unreadable(out: Output, unreadable: Sequence[Unreadable]) -> None:
    lines = unreadable_lines(unreadable)
    if lines:
        out.say()
    for source, message in lines[:MAX_LISTED]:
        out.say((source, "bold"), f": {message}", indent=2)
    out.more(len(lines))


def skipped_lines(skipped: Skipped) -> Iterator[str]:
    for reason, names in sorted(skipped.items()):
        listed = ", ".join(sorted(names)[:MAX_LISTED])
        more = f" and {len(names) - MAX_LISTED:,} more" if len(names) > MAX_LISTED else ""
        yield f"Skipped {len(names):,} ({reason}): {listed}{more}"


def show_skipped(out: Output, skipped: Skipped) -> None:
    if skipped:
        out.say()
    for line in skipped_lines(skipped):
        out.say((line, "yellow"), indent=2)


def warn_of_skipped(skipped: Skipped) -> None:
    """On standard error, for commands whose output is JSON or has no place for it."""
    for line in skipped_lines(skipped):
        complain(line)


def skipped_count(skipped: Skipped) -> str:
    """The end of a report's last line."""
    count = sum(map(len, skipped.values()))
    return f"; {counted(count, 'path')} skipped" if count else ""
