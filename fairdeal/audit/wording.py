"""An audit's numbers in a player's words."""

from collections import Counter
from collections.abc import Sequence

from fairdeal.audit.results import CUT_SHORT, MISSING_NONCES, OWN_CARDS, REFUSED, Endings, Result
from fairdeal.audit.seats import Tally
from fairdeal.protocol.findings import Report, Verdict
from fairdeal.protocol.phrases import counted
from fairdeal.verifier.deals import Deals

_SMALL = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_VERIFICATION: dict[Verdict, str] = {
    "failed": "Verification failed: something in these receipts is false, whatever the "
    "statistics say.",
    "unreadable": "Some input could not be read, and the statistics leave it out.",
    "partial": "Verification found nothing false, but not everything is shown.",
    "consistent": "Every {shown} follows from its seeds, though not every game has a ticket of "
    "yours which shows that the operator had no choice left.",
    "verified": "Every {shown} follows from the offer and seed that the player saved.",
}
OPERATOR_CHOSE = "the operator chose which games to hand over"
PRIVATE_DEALS = (
    "A private deal's deck and seats are tested only if its master is out. An operator who picks "
    "which masters to give can hide a bias."
)
UNSEEN_REFUSALS = (
    "A refused deck is not tested if its game is left out, is never revealed, lists no seeds, or "
    "is called finished and has no rules that show otherwise."
)
UNSEEN = (
    "Statistics see only the deals given. They cannot see who was told the cards, or cheating "
    "that is rare or that favours each seat in turn."
)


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


def tally(found: Tally) -> str:
    count, expected, hands = found.observed, found.total.expected, found.total.hands
    said = _SMALL[count] if count < len(_SMALL) else f"{count:,}"
    if count:
        said += " or more" if count >= expected else " or fewer"
    seen = f"{count:,} {found.singular if count == 1 else found.noun}"
    among = f"{hands:,}" if "hands" in found.noun else counted(hands, "hand")
    chance = how_often(found.total.tail(count))
    return f"{seen} in {among}; {amount(expected)} expected; {said} happens {chance}"


def detection_limit(subject: str, what: str, expected: float, needed: int | None) -> str:
    if needed is None:
        return f"{subject}: too few hands to flag any excess of {what}, however great."
    return (
        f"{subject}: flagging an excess of {what} takes {needed:,} against {amount(expected)} "
        f"expected. A bias below {needed / expected - 1:+,.1%} there would probably be missed."
    )


def shortage_limit(needed: int | None) -> str:
    if needed is None:
        return "No shortage could be flagged."
    return f"Flagging a shortage takes {needed:,} or fewer."


def endings(report: Report, games: Sequence[Deals], saved_without_receipt: int) -> Endings:
    ended = Counter(game.ended for game in games)
    lost = sum(any(f.code == "no_receipt" for f in game.findings) for game in report.games)
    lost += saved_without_receipt
    counts = ended["finished"], ended["abandoned"], ended["expired"], ended[None], lost
    unended = "never ended" if any(game.private for game in games) else "never revealed"
    sentence = "{:,} finished, {:,} abandoned, {:,} expired, {:,} ".format(*counts) + f"{unended}; "
    sentence += f"{counted(lost, 'ticket')} with no receipt."
    if any(counts[1:]):
        sentence += " An operator could drop games that it dislikes this way; players leave too."
    return Endings(*counts, sentence)


# For each family of tests on cards that no player saw: what they are, and what a flag means.
_NEVER_SHOWN = {
    REFUSED: (
        "The decks that were due next when games ended early",
        "No player saw those decks, so unless the games were picked for this audit after their "
        "reveal, this points at the operator.",
    ),
    CUT_SHORT: (
        "The cards that were still to come when deals were cut short",
        "No player saw those cards, so unless the games were picked for this audit after their "
        "masters were out, this points at the operator.",
    ),
    MISSING_NONCES: (
        "The deals of the missing nonces",
        "If these are all your bets on every game, this points at a site that skipped the deals "
        "it disliked. It is no proof: an export of only some bets, such as the lost ones, gets a "
        "flag too.",
    ),
}


def _flags(hands: int, tests: Sequence[Result]) -> list[str]:
    flagged = sorted((test for test in tests if test.flagged), key=lambda test: test.p)
    share = f"{len(flagged):,} of {counted(len(tests), 'test')}"
    strongest = f"The strongest is {flagged[0].name}. {flagged[0].sentence}"
    rate = "Honest deals are flagged at most once in 1,000 audits."
    for family, (subject, meaning) in _NEVER_SHOWN.items():
        if any(test.family == family for test in flagged):
            said = f"{subject} do not look like chance: {share} flagged."
            return [said, strongest, f"{rate} {meaning}"]
    whose = "Your cards" if flagged[0].family == OWN_CARDS else "These deals"
    return [
        f"{whose} do not look like chance: {share} on {counted(hands, 'hand')} flagged.",
        strongest,
        f"{rate} A flag does not show who caused it: whoever chose which games to include could "
        "have.",
    ]


def statistics(hands: int, tests: Sequence[Result], is_complete: bool, caveat: str) -> list[str]:
    """Any `caveat` goes into the sentence that clears, since that may be quoted alone."""
    if any(test.flagged for test in tests):
        return _flags(hands, tests)
    if not tests:
        return ["There are no deals to test, so no bias could have been detected."]
    none = f"none of {counted(len(tests), 'test')} flagged"
    if is_complete:
        but = f", but {caveat}" if caveat else ""
        return [
            f"No sign of rigging in {counted(hands, 'hand')} ({none}){but}.",
            "That is no proof of fairness: a bias too small for this many hands would pass.",
        ]
    return [
        f"With {counted(hands, 'hand')} shown, {none}.",
        "That does not clear these games: rigging could lie in what is incomplete, or be too "
        "small for this many hands.",
    ]


def verification(verdict: Verdict, has_private: bool) -> str:
    return _VERIFICATION[verdict].format(shown="card shown" if has_private else "deck")
