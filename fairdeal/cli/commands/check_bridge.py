"""`fairdeal check` on the files of a bridge event."""

from collections.abc import Sequence
from pathlib import Path

from fairdeal.cli.render import bridge_report
from fairdeal.external.bridge.event_checks import EventResult, check_event
from fairdeal.external.bridge.event_inputs import read_earlier, read_event
from fairdeal.external.sites.findings import verdict_of
from fairdeal.files.unread import NotRead
from fairdeal.protocol.findings import WORST_FIRST, Verdict


def check_bridge(paths: Sequence[Path], earlier_path: Path | None, as_json: bool) -> Verdict:
    not_read = NotRead()
    earlier = read_earlier(earlier_path, not_read) if earlier_path else None
    files, result = read_event(paths, earlier_path, not_read), EventResult([], [])
    if files.description:
        result = check_event(files.description, earlier, files.keys, files.boards)
    else:
        not_read.refuse("the event", "its description (.sqd) is needed, with its keys (.sqk)")

    verdicts = {verdict_of(result.findings), *(board.verdict for board in result.boards)}
    if not_read.unreadable:
        verdicts.add("unreadable")
    verdict = min(verdicts, key=WORST_FIRST.index)
    bridge_report.show(verdict, files.description, earlier is not None, result, not_read, as_json)
    return verdict
