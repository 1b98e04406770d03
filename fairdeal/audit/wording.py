"""An audit's numbers in a player's words."""

from fairdeal.audit.seats import Tally
from fairdeal.audit.totals import Total
from fairdeal.protocol.phrases import counted

UNSEEN = (
    "Statistics see only the deals given. They cannot see who was told the cards, or cheating "
    "that is rare or that favours each seat in turn."
)


def about(expected: float) -> str:
    if expected < 0.01:
        return "fewer than 0.01"
    decimals = 2 if expected < 0.095 else 1 if expected < 10 else 0
    return f"about {expected:,.{decimals}f}"


def how_often(p: float) -> str:
    if p > 0.99:
        return "more than 99% of the time"
    if p >= 0.01:
        return f"{p:.0%} of the time"
    if p < 1e-6:
        return "less than once in a million"
    return f"about once in {float(f'{1 / p:.2g}'):,.0f}"


def tally(found: Tally) -> str:
    count, total = found.observed, found.total
    seen = f"{count:,} {found.singular if count == 1 else found.noun}"
    side = "high" if count >= total.expected else "low"
    return (
        f"{seen} in {counted(total.hands, 'deal')}; {about(total.expected)} were expected. "
        f"A count this {side} comes by chance {how_often(total.tail(count))}."
    )


def oddest_count(cell: str, count: int, expected: float, p: float) -> str:
    return (
        f"{cell}: {counted(count, 'time')}; {about(expected)} were expected. Among all such "
        f"counts, one this odd comes by chance {how_often(p)}."
    )


def limit(subject: str, total: Total, threshold: float) -> str:
    """What a count would have had to be for a flag."""
    shortage, excess = total.nearest_flagged(threshold)
    needed = []
    if excess is not None:
        needed.append(f"{excess:,} or more")
    if shortage is not None:
        needed.append(f"{shortage:,} or fewer" if shortage else "exactly 0")
    expected = f"{subject}: {about(total.expected)} were expected."
    if not needed:
        return f"{expected} There are too few deals for any count to be flagged."
    return f"{expected} A flag takes {', or '.join(needed)}."
