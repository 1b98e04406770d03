"""The verdict on an event: its keys against their hash, its description, and its boards."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

import msgspec

from fairdeal.external.bridge.board_checks import BoardResult, Dealt, check_file
from fairdeal.external.bridge.event_files import Description, Keys
from fairdeal.external.bridge.pbn import Board
from fairdeal.external.sites.findings import CheckFinding

_TAGS = {
    "TN": "the title",
    "DI": "the choice of delayed value",
    "DV": "the delayed value",
    "SN": "a phase",
    "KH": "the hash of the keys",
}
_NO_KEYS = CheckFinding(
    "not_revealed", "partial", "no key file (.sqk) was given. It is published after the event"
)
_NO_VALUE = CheckFinding(
    "no_delayed_value",
    "partial",
    "this description has no DV line, so no board can be dealt. Give the one published after the "
    "event, and this one with --earlier",
)
_NO_BOARDS = CheckFinding("no_boards", "partial", "no boards (.pbn) were given")
_NOT_EARLIER = CheckFinding(
    "not_earlier",
    "partial",
    "the earlier description already has the delayed value, so it does not show what was promised "
    "before that was known",
)
_OLD_RULE = CheckFinding(
    "old_rule",
    "note",
    "these boards follow the rule that SquareDeal had until 10 October 2023. Today's rule deals "
    "other boards from the same keys, so if the event is later, ask why the old one was used",
)
_EARLY_VERSION = CheckFinding(
    "earlier_rule",
    "partial",
    "no board fits, but the description names no version, and some early builds of SquareDeal "
    "dealt in ways that are not tried here. Make sure that the boards and DV are this event's",
)
_NONE_FITS = CheckFinding(
    "possible_slip",
    "note",
    "no board fits at all: they may be another event's, or DV may have been retyped",
)


class EventResult(msgspec.Struct, frozen=True):
    findings: list[CheckFinding]
    boards: list[BoardResult]
    has_two_rules: bool = False  # whether boards of either rule would have been accepted


def _changes(earlier: Description, later: Description) -> Iterator[CheckFinding]:
    for tag, meaning in _TAGS.items():
        if tag == "DV" and not (earlier.value("DV") and later.value("DV")):
            continue
        for before, after in zip_longest(earlier.lines[tag], later.lines[tag], fillvalue=""):
            if before != after:
                message = f'{meaning} ({tag}) was "{before[:200]}", and is now "{after[:200]}"'
                yield CheckFinding("description_changed", "fail", message)
    if earlier.value("DV"):
        yield _NOT_EARLIER


def _key_findings(description: Description, keys: Keys) -> Iterator[CheckFinding]:
    if description.value("KH") not in keys.hashes:
        message = (
            f"the hash of the key file: expected {description.value('KH')}, found "
            f"{keys.hashes[0]}. Make sure that it is this event's"
        )
        yield CheckFinding("commitment_mismatch", "fail", message)
    titles: dict[tuple[int, int], str] = {}
    for session in description.sessions:
        titles.setdefault(session.key_name, session.title)
    if lacking := [title for name, title in titles.items() if name not in keys.by_session]:
        more = f" and {len(lacking) - 1:,} more" if len(lacking) > 1 else ""
        yield CheckFinding("key_missing", "partial", f"there is no key for {lacking[0]}{more}")


def check_event(
    description: Description,
    earlier: Description | None,
    keys: Keys | None,
    files: Mapping[str, Sequence[Board]],
) -> EventResult:
    findings = list(_key_findings(description, keys)) if keys else [_NO_KEYS]
    findings += _changes(earlier, description) if earlier else ()
    if not files:
        return EventResult([*findings, _NO_BOARDS], [])
    if not description.value("DV"):
        return EventResult([*findings, _NO_VALUE], [])
    if not keys:
        return EventResult(findings, [])

    # The hash does not cover the version, so an organiser could remove it to get a second rule.
    is_early = description.names_no_version and (earlier is None or earlier.names_no_version)
    every_board = [board for boards in files.values() for board in boards]
    dealt = Dealt(description, keys, is_old_rule=False)
    # One rule must deal the whole event, or each session would be a choice between two sets.
    if is_early and not dealt.has_any_of(every_board):
        dealt = Dealt(description, keys, is_old_rule=True)
        if not dealt.has_any_of(every_board):
            return EventResult([*findings, _EARLY_VERSION], [])
        findings.append(_OLD_RULE)
    if not dealt.has_any_of(every_board):
        findings.append(_NONE_FITS)

    results = []
    for name, boards in files.items():
        own, notes = check_file(name, boards, dealt)
        results += own
        findings += notes
    return EventResult(findings, results, has_two_rules=is_early)
