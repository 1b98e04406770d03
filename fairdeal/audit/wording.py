"""An audit's numbers in a player's words."""

from collections import Counter
from collections.abc import Sequence

from fairdeal.archive.deals import Deals
from fairdeal.audit.results import Endings, Result
from fairdeal.audit.seats import Tally
from fairdeal.core.findings import Report, Verdict

_SMALL = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_VERIFICATION: dict[Verdict, str] = {
    "failed": "Verification failed: something in these receipts is false, whatever the "
    "statistics say.",
    "unreadable": "Some input could not be read, and the statistics leave it out.",
    "partial": "Verification found nothing false, but not everything is shown.",
    "consistent": "Every deck follows from its seeds, though not every game has a player's ticket.",
    "verified": "Every deck follows from the offer and seed that the player saved.",
}
UNSEEN = (
    "Statistics see only the deals given. They cannot see who was told the cards, or cheating "
    "that is rare or that favours each seat in turn."
)


def many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def amount(value: float) -> str:
    return f"{value:,.1f}" if value >= 1 else f"{value:.2g}"


def how_often(p: float) -> str:
    if p > 0.99:
        return "more than 99% of the time"
    if p >= 0.01:
        return f"{p:.0%} of the time"
    if p < 1e-9:
        return "less than once in a billion"
    return f"about once in {float(f'{1 / p:.2g}'):,.0f}"


def tally(found: Tally, hands: int) -> str:
    count, expected = found.observed, found.total.expected
    said = _SMALL[count] if count < len(_SMALL) else f"{count:,}"
    if count:
        said += " or more" if count >= expected else " or fewer"
    seen = f"{count:,} {found.singular if count == 1 else found.noun}"
    among = f"{hands:,}" if "hands" in found.noun else many(hands, "hand")
    chance = how_often(found.total.tail(count))
    return f"{seen} in {among}; {amount(expected)} expected; {said} happens {chance}"


def reach(subject: str, what: str, expected: float, needed: int | None) -> str:
    if needed is None:
        return f"{subject}: too few hands to flag any excess of {what}, however great."
    return (
        f"{subject}: flagging an excess of {what} takes {needed:,} against {amount(expected)} "
        f"expected. A bias below {needed / expected - 1:+,.1%} there would probably be missed."
    )


def endings(report: Report, games: Sequence[Deals]) -> Endings:
    ended = Counter(game.ended for game in games)
    lost = sum(any(f.code == "no_receipt" for f in game.findings) for game in report.games)
    counts = ended["finished"], ended["abandoned"], ended["expired"], ended[None], lost
    sentence = "{:,} finished, {:,} abandoned, {:,} expired, {:,} never revealed; ".format(*counts)
    sentence += f"{many(lost, 'ticket')} with no receipt."
    if any(counts[1:]):
        sentence += " An operator could drop games that it dislikes this way; players leave too."
    return Endings(*counts, sentence)


def conclusion(verdict: Verdict, hands: int, tests: Sequence[Result]) -> tuple[str, ...]:
    """A failed verification comes first, and otherwise the statistics do."""
    flagged = sorted((test for test in tests if test.flagged), key=lambda test: test.p)
    if flagged:
        said = [
            f"These deals do not look like chance: {len(flagged):,} of "
            f"{many(len(tests), 'test')} on {many(hands, 'hand')} flagged.",
            f"The strongest is {flagged[0].name}. {flagged[0].sentence}",
            "Honest deals are flagged at most once in 1,000 audits. A flag does not show who "
            "caused it: whoever chose which games to include could have.",
        ]
    elif tests:
        said = [
            f"No sign of rigging in {many(hands, 'hand')}: none of "
            f"{many(len(tests), 'test')} flagged.",
            "That is no proof of fairness: a bias too small for this many hands would pass.",
        ]
    else:
        said = ["There are no deals to test, so no bias could have been detected."]
    said.insert(0 if verdict in ("failed", "unreadable") else len(said), _VERIFICATION[verdict])
    return tuple(said)
