"""What an archive leaves out. Statistics on the rest must not hide it, so it is said first."""

from collections import Counter
from collections.abc import Sequence

from fairdeal.audit.dropped_deals import EarlyEnds
from fairdeal.protocol.findings import GameReport, Report
from fairdeal.protocol.phrases import counted
from fairdeal.verifier.deals import Deals

# For each finding, what is said of the games that have it.
_GAPS = {
    "no_receipt": "had a ticket but no receipt",
    "hands_missing": "had a hand missing",
    "ended_early": "ended early",
    "no_hands": "showed no hand",
    "not_revealed": "had no reveal of the operator's secret",
    "not_ended": "had no end",
    "no_cards": "listed no card, or none for the ticket's seat",
    "cards_missing": "had a card missing",
    "card_unproven": "had a card with no proof",
    "card_withheld": "did not show a card of the table's or the ticket's seat",
    "seed_reused": "shared a seed with another game, so the operator may have known it",
    "play_not_checked": "had play that was not checked",
}
# `EarlyEnds` has its own sentences for games that ended before the first card.
_NO_CARD = {"no_hands", "no_cards", "play_not_checked"}
_DECK_IS_SECRET = (
    "had no whole deck to test, since the deal was private and the operator's secret or the seeds "
    "are not here. Other players' cards and the table's are not tested, since play decides which "
    "are shown."
)


def _codes(game: GameReport, undealt: set[str]) -> set[str]:
    # A verified game had one new seed, so another player's reuse took nothing from it.
    codes = set() if game.verdict == "verified" else {finding.code for finding in game.findings}
    return codes - _NO_CARD if game.game_id in undealt else codes


def gaps(
    report: Report, games: Sequence[Deals], draws: int, early: EarlyEnds, saved_without_receipt: int
) -> tuple[str, ...]:
    """`draws` of the report's entries are public draws, which are verified and not tested."""
    undealt = early.opened | early.without_seeds
    counts = Counter(code for game in report.games for code in _codes(game, undealt))
    private = [game for game in games if game.private and game.game_id not in undealt]
    secret = sum(not (game.numbers or game.refused) for game in private)
    skipping = sum(game.private.skips_a_seat for game in private if game.private)
    by_gap = {
        _DECK_IS_SECRET: secret,
        **{f"{said}.": counts[code] for code, said in _GAPS.items()},
        "ended with no card for some seat.": skipping,
    }
    total = counted(len(report.games) - draws, "game")
    found = [f"{count:,} of {total} {said}" for said, count in by_gap.items() if count]
    found += early.no_card_sentences()
    if early.untested_drops:
        drops = counted(len(early.untested_drops), "dropped deal")
        found.append(f"The tickets show {drops} with no deck here to test.")
    if saved_without_receipt:
        tickets = counted(saved_without_receipt, "saved ticket")
        found.append(f"You have {tickets} with no receipt, here or in your data folder.")
    if draws:
        found.append(f"{counted(draws, 'draw')} had no deck to test.")
    return tuple(found)
