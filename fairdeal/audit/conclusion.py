"""What an audit comes to: a verdict in one sentence, what to do next, and then the reasons."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from fairdeal.audit.results import (
    CUT_SHORT,
    MISSING_NONCES,
    OWN_CARDS,
    REFUSED,
    Audit,
    Headline,
    Outcome,
    Test,
)
from fairdeal.protocol.findings import Verdict
from fairdeal.protocol.phrases import counted

_UNREADABLE = "Some input could not be read or holds no game, and the audit leaves it out."
_RECEIPTS_CHECKED: dict[Verdict, str] = {
    "failed": "Something in these receipts or tickets is false, whatever the statistics say.",
    "unreadable": _UNREADABLE,
    "partial": "Checking the receipts found nothing false, but they do not show everything.",
    "consistent": "Every card shown follows from its game's seeds. Not every game has a ticket of "
    "yours which shows that the operator had no choice of cards.",
    "verified": "Every card shown follows from the offer and seed that the player saved.",
}
_HISTORY_CHECKED: dict[Verdict, str] = {
    "failed": "A bet does not follow from its seeds, whatever the statistics say.",
    "unreadable": _UNREADABLE,
    "partial": "Nothing that was checked against the seeds is false, but not everything could be.",
    "consistent": "Every bet follows from its seeds.",
}
_RECEIPTS_NEXT: dict[Headline, str] = {
    "FAILED": "Keep these files, and give them to `fairdeal verify` to see all that is wrong.",
    "FLAGGED": "Make sure that these are all the games, and not only some, such as the lost ones. "
    "If they are, keep the files and ask the operator to explain.",
    "UNREADABLE": "Make sure that these are the right files, fix or remove any that are named "
    "below, and audit again.",
    "NO HANDS": "Give receipts that show cards. To have your own private cards tested, give your "
    "tickets with --ticket, add --mine if they are among these files, or name your seat with "
    "--seat.",
    "INCOMPLETE": "Read the gaps below. Honest games have gaps too, as when a player leaves. If "
    "you can get what is missing, audit again with it.",
    "NOT FLAGGED": "Keep your receipts and tickets. More deals make a stronger test.",
}
_HISTORY_NEXT: dict[Headline, str] = _RECEIPTS_NEXT | {
    "FAILED": "Keep these files, and give them to `fairdeal check` to see all that is wrong.",
    "NO HANDS": "See below why the bets were left out.",
    "INCOMPLETE": "Read the gaps below. If you can get what is missing, audit again with it.",
    "NOT FLAGGED": "Keep your history. More bets make a stronger test.",
}
# For each family of tests on cards that no player saw: what they are, and what a flag means.
_NEVER_SHOWN = {
    REFUSED: (
        "The decks that were due next when games ended early",
        "No player saw those decks, so this points at the operator, unless the games were picked "
        "for this audit after their decks were revealed.",
    ),
    CUT_SHORT: (
        "The cards that were still to come when deals were cut short",
        "No player saw those cards, so this points at the operator, unless the games were picked "
        "for this audit after their decks were revealed.",
    ),
    MISSING_NONCES: (
        "The deals that are missing from this history",
        "If these are all your bets on every game, this points at a site that skipped the deals "
        "it disliked. It is no proof: an export of only some bets, such as the lost ones, gets a "
        "flag too.",
    ),
}


def outcome(verdict: Verdict, tests: Sequence[Test], hands: int, gaps: Sequence[str]) -> Outcome:
    if verdict == "failed":
        return "failed"
    if any(test.flagged for test in tests):
        return "flagged"
    if verdict == "unreadable" or not hands:
        return "unreadable"
    return "incomplete" if gaps else "clear"


def _flags(audit: Audit) -> list[str]:
    families = [test.family for test in audit.flagged_tests()]
    subject = "Your cards" if families[0] == OWN_CARDS else "These deals"
    meaning = "A flag does not show who caused it: whoever picked these games could have."
    if unseen := [family for family in _NEVER_SHOWN if family in families]:
        subject, meaning = _NEVER_SHOWN[unseen[0]]
    return [
        f"{subject} do not look like chance.",
        f"{len(families):,} of {counted(len(audit.tests), 'test')} raised a flag. Fair deals get "
        "a flag in at most 1 audit of 1,000.",
        meaning,
    ]


def _statistics(audit: Audit) -> list[str]:
    """The first sentence may be quoted alone, so it holds its own caveat."""
    if audit.flagged:
        return _flags(audit)
    if not (audit.tests and audit.hands):
        return ["No dealt hand could be tested, so nothing here shows that the deals were fair."]
    deals = counted(audit.hands, "deal")
    none = f"None of {counted(len(audit.tests), 'test')} raised a flag."
    if audit.outcome != "clear":
        why = "the record has gaps, so " if audit.incomplete else ""
        return [
            f"The tests found nothing suspicious in {deals}, but {why}that does not clear them.",
            f"{none} Rigging could lie in what was not tested, or be too small to show.",
        ]
    but = ", but the operator chose which games to hand over" if audit.without_ticket else ""
    return [
        f"No sign of rigging in {deals}{but}.",
        f"{none} That is no proof of fairness: a bias too small for this many deals would pass.",
    ]


def with_conclusion(audit: Audit, notes: Iterable[str]) -> Audit:
    """`notes` are further details, which follow those of the statistics."""
    checked = (_HISTORY_CHECKED if audit.is_history else _RECEIPTS_CHECKED)[audit.verdict]
    next_step = (_HISTORY_NEXT if audit.is_history else _RECEIPTS_NEXT)[audit.headline]
    details = [*_statistics(audit), *notes]
    if audit.headline in ("FAILED", "UNREADABLE"):
        first, *rest = checked, *details
    else:
        first, *rest = *details, checked
    return replace(audit, conclusion=(first, next_step, *audit.incomplete, *rest))
