"""What an archive leaves out. Statistics on the rest must not hide it, so it is said first."""

from collections import Counter

from fairdeal.core.findings import GameReport, Report
from fairdeal.core.phrases import counted

# For each finding, what is said of the games that have it.
_GAPS = {
    "no_receipt": "had a ticket but no receipt",
    "hands_missing": "had a hand missing",
    "ended_early": "ended early",
    "no_hands": "showed no hand",
    "not_revealed": "had no reveal",
    "seed_reused": "shared a seed with another game, so the operator may have known it",
    "play_not_checked": "had play that was not checked",
}


def _codes(game: GameReport) -> set[str]:
    # A verified game had one new seed, so another player's reuse took nothing from it.
    return set() if game.verdict == "verified" else {finding.code for finding in game.findings}


def gaps(report: Report) -> tuple[str, ...]:
    counts = Counter(code for game in report.games for code in _codes(game))
    total = counted(len(report.games), "game")
    return tuple(
        f"{counts[code]:,} of {total} {said}." for code, said in _GAPS.items() if counts[code]
    )
