"""Every test that an archive allows, corrected together."""

from collections.abc import Sequence
from typing import NamedTuple

from fairdeal.audit import wording
from fairdeal.audit.conclusion import outcome, with_conclusion
from fairdeal.audit.correction import Tests
from fairdeal.audit.deck_tests import DeckTests
from fairdeal.audit.decks import count_hands
from fairdeal.audit.dropped_deals import EarlyEnds, endings
from fairdeal.audit.incomplete_games import gaps
from fairdeal.audit.own_cards import OwnCards
from fairdeal.audit.results import CUT_SHORT, REFUSED, Audit
from fairdeal.protocol.findings import Report
from fairdeal.protocol.phrases import counted
from fairdeal.verifier.deals import Deals

_OWN_CARDS_LIMIT = (
    "Your own cards are tested only as first dealt. That says nothing of your later cards, the "
    "table's, other players', or who won."
)
_PRIVATE_LIMIT = (
    "A private deal's deck and seats are tested only if the operator gives out its secret, the "
    "master. An operator who picks which masters to give can hide a bias."
)
_UNDEALT_LIMIT = (
    "An operator can end a game before a deck that it dislikes. That deck is not tested if the "
    "game is left out, is never revealed, lists no seeds, or is called finished and has no rules "
    "that show otherwise."
)


class OtherGames(NamedTuple):
    """What the user's tickets say beyond the report. Each is a set of game ids."""

    dropped: frozenset[str] = frozenset()
    unopened: frozenset[str] = frozenset()  # those dropped deals whose deck is not known
    without_receipt: frozenset[str] = frozenset()  # saved tickets' games, outside the report


_NO_OTHERS = OtherGames()


def examine(
    report: Report,
    games: Sequence[Deals],
    seat: int | None = None,
    draws: int = 0,
    others: OtherGames = _NO_OTHERS,
) -> Audit:
    """Test the deals of verified games. `seat` narrows the tests that are made for each seat."""
    early, tests = EarlyEnds(report, games, others.dropped), Tests()
    decks = DeckTests(tests, seat)
    # Deals that were cut short stay among these. Without them, leavers would bias the rest.
    for name, suffix, alike in decks.by_deck((game for game in games if game.numbers), "decks"):
        decks.dealt(name, suffix, alike)
    for name, suffix, alike in decks.by_deck(early.refused, REFUSED):
        decks.refused(name, suffix, alike)
    for _, suffix, alike in decks.by_deck(early.cut_short, f"decks of {CUT_SHORT}"):
        decks.cut_short(suffix, alike)
    own = OwnCards(tests, games, seat)
    corrected = tests.corrected()
    hands = count_hands(games) + sum(not game.numbers for game in own.games)

    incomplete = gaps(report, games, draws, early, len(others.without_receipt))
    if untested := len(early.refused) - decks.refused_count:
        incomplete += (f"{counted(untested, 'undealt deck')} could not be tested.",)
    limits = [*tests.limits(), *dict.fromkeys(decks.untested)]
    if own.counts:
        limits.append(_OWN_CARDS_LIMIT)
    if any(game.private for game in games):
        limits.append(_PRIVATE_LIMIT)
    without_ticket = sum(f.code == "no_ticket" for game in report.games for f in game.findings)
    audit = Audit(
        outcome=outcome(report.verdict, corrected, hands, incomplete),
        verdict=report.verdict,
        games=len(games),
        hands=hands,
        flagged=any(test.flagged for test in corrected),
        tests=corrected,
        positions=tuple(decks.positions),
        comparisons=tuple(tests.comparisons()),
        endings=endings(report, games, len(others.without_receipt)),
        limits=(*limits, _UNDEALT_LIMIT, wording.UNSEEN),
        incomplete=incomplete,
        refused=early.summary(corrected),
        without_ticket=without_ticket,
        luck=own.luck(len(others.dropped), len(others.unopened)),
    )
    no_ticket = (
        f"You gave no ticket for {without_ticket:,} of {counted(len(games), 'game')}. Only your "
        "own tickets can show that a game was left out."
    )
    return with_conclusion(
        audit, [no_ticket] if without_ticket and audit.outcome == "clear" else []
    )
