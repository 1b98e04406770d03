"""Judging many tests together, so that honest deals are seldom flagged by any of them."""

from collections.abc import Sequence
from typing import NamedTuple

from fairdeal.audit import wording
from fairdeal.audit.results import Outcome, Result, Row
from fairdeal.audit.seats import Tally
from fairdeal.protocol.findings import Verdict

LEVEL = 0.001


class Test(NamedTuple):
    name: str
    family: str
    p: float
    sentence: str


def corrected(tests: Sequence[Test]) -> tuple[tuple[Result, ...], float]:
    """The results, and the p that flags. Bonferroni's correction holds for any dependence."""
    number = len(tests) or 1
    threshold = LEVEL / number
    results = tuple(
        Result(name, family, p, min(1.0, p * number), p <= threshold, said)
        for name, family, p, said in tests
    )
    return results, threshold


def row(count: Tally, threshold: float) -> Row:
    total = count.total
    flagged = total.p(count.observed) <= threshold
    said = wording.tally(count)
    return Row(count.noun, count.observed, total.expected, *total.usual(), flagged, said)


def outcome(verdict: Verdict, flagged: bool, hands: int, gaps: Sequence[str]) -> Outcome:
    if verdict == "failed":
        return "failed"
    if flagged:
        return "flagged"
    if verdict == "unreadable" or not hands:
        return "unreadable"
    return "incomplete" if gaps else "clear"
