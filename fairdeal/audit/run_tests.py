"""Every test that an archive allows, corrected together."""

from collections.abc import Sequence
from typing import NamedTuple

from fairdeal.audit import own_cards, wording
from fairdeal.audit.correction import LEVEL, corrected, outcome
from fairdeal.audit.deck_tests import DeckTests
from fairdeal.audit.decks import count_hands
from fairdeal.audit.dropped_deals import EarlyEnds
from fairdeal.audit.incomplete_games import gaps
from fairdeal.audit.results import CUT_SHORT, REFUSED, Audit
from fairdeal.protocol.findings import Report
from fairdeal.protocol.phrases import counted
from fairdeal.verifier.deals import Deals


class OtherGames(NamedTuple):
    """What the user's tickets say beyond the report. Each is a set of game ids."""

    dropped: frozenset[str] = frozenset()
    unopened: frozenset[str] = frozenset()  # those dropped deals whose deck is not known
    without_receipt: frozenset[str] = frozenset()  # saved tickets' games, outside the report


_NO_OTHERS = OtherGames()


def _test_decks(games: Sequence[Deals], early: EarlyEnds, seat: int | None) -> DeckTests:
    found = DeckTests(seat)
    # Deals that were cut short stay among these. Without them, leavers would bias the rest.
    for name, suffix, alike in found.by_deck((game for game in games if game.numbers), "decks"):
        found.dealt(name, suffix, alike)
    for name, suffix, alike in found.by_deck(early.refused, REFUSED):
        found.refused(name, suffix, alike)
    for _, suffix, alike in found.by_deck(early.cut_short, f"decks of {CUT_SHORT}"):
        found.cut_short(suffix, alike)
    return found


def _caveat(without_ticket: int, games: int) -> str:
    share = f"{without_ticket:,} of {counted(games, 'game')}"
    return f"{wording.OPERATOR_CHOSE} (you hold no ticket for {share})" if without_ticket else ""


def examine(
    report: Report,
    games: Sequence[Deals],
    seat: int | None = None,
    draws: int = 0,
    others: OtherGames = _NO_OTHERS,
) -> Audit:
    """Test the deals of verified games. `seat` narrows the tests that are made for each seat."""
    early = EarlyEnds(report, games, others.dropped)
    decks, own = _test_decks(games, early, seat), own_cards.OwnCards(games, seat)
    tests, threshold = corrected([*decks.tests, *own.tests()])
    flagged = any(test.flagged for test in tests)
    hands = count_hands(games) + sum(not game.numbers for game in own.games)

    has_private = any(game.private for game in games)
    incomplete = gaps(report, games, draws, early, len(others.without_receipt))
    if untested := len(early.refused) - decks.refused_count:
        incomplete += (f"{counted(untested, 'refused deck')} could not be tested.",)
    verification = wording.verification(report.verdict, has_private)
    is_sound = report.verdict not in ("failed", "unreadable")
    is_complete = is_sound and not incomplete
    without_ticket = sum(f.code == "no_ticket" for game in report.games for f in game.findings)
    caveat = _caveat(without_ticket, len(games))
    said = [*incomplete, *wording.statistics(hands, tests, is_complete, caveat)]
    luck = own.luck(threshold, len(others.dropped), len(others.unopened))
    if has_private and not (hands or luck):
        said.append(own_cards.HOW_TO_ASK)
    limits = list(decks.limits(threshold))
    if own.counts:
        limits += own.limits(threshold)
    if has_private:
        limits.append(wording.PRIVATE_DEALS)
    return Audit(
        outcome=outcome(report.verdict, flagged, hands, incomplete),
        conclusion=(*said, verification) if is_sound else (verification, *said),
        verdict=report.verdict,
        games=len(games),
        hands=hands,
        flagged=flagged,
        level=LEVEL,
        tests=tests,
        positions=decks.positions(),
        comparisons=decks.comparisons(threshold),
        endings=wording.endings(report, games, len(others.without_receipt)),
        limits=(*limits, wording.UNSEEN_REFUSALS, wording.UNSEEN),
        incomplete=incomplete,
        refused=early.summary(tests),
        without_ticket=without_ticket,
        luck=luck,
    )
