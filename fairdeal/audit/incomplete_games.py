"""What an archive leaves out. Statistics on the rest must not hide it, so it is said first."""

from collections import Counter
from collections.abc import Sequence

from fairdeal.bulk.deals import Deals
from fairdeal.core.findings import GameReport, Report
from fairdeal.core.phrases import counted

# For each finding, what is said of the games that have it.
_GAPS = {
    "no_receipt": "had a ticket but no receipt",
    "hands_missing": "had a hand missing",
    "ended_early": "ended early",
    "no_hands": "showed no hand",
    "not_revealed": "had no reveal",
    "not_ended": "had no end",
    "no_cards": "listed no card",
    "cards_missing": "had a card missing",
    "card_unproven": "had a card with no proof",
    "card_withheld": "did not show a card of the table's or the ticket's seat",
    "seed_reused": "shared a seed with another game, so the operator may have known it",
    "play_not_checked": "had play that was not checked",
}
_DECK_IS_SECRET = (
    "had no whole deck to test, being dealt privately with no master or no seeds here. The cards "
    "shown were left out, since play decides which are shown."
)


def _codes(game: GameReport) -> set[str]:
    # A verified game had one new seed, so another player's reuse took nothing from it.
    return set() if game.verdict == "verified" else {finding.code for finding in game.findings}


def gaps(report: Report, games: Sequence[Deals], draws: int) -> tuple[str, ...]:
    """`draws` of the report's entries are public draws, which are verified and not tested."""
    counts = Counter(code for game in report.games for code in _codes(game))
    total = counted(len(report.games) - draws, "game")
    found = [f"{counts[code]:,} of {total} {said}." for code, said in _GAPS.items() if counts[code]]
    if secret := sum(game.is_private and not (game.numbers or game.refused) for game in games):
        found.insert(0, f"{secret:,} of {total} {_DECK_IS_SECRET}")
    if draws:
        found.append(f"{counted(draws, 'draw')} had no deck to test.")
    return tuple(found)
