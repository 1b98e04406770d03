"""Games that ended early, sorted by what an audit can do with each."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from fairdeal.audit.results import CUT_SHORT, REFUSED, Endings, Refused, Test
from fairdeal.protocol.findings import Report
from fairdeal.protocol.phrases import counted
from fairdeal.verifier.deals import Deals, ended_early


def _has_cards(game: Deals) -> bool:
    return game.private.has_cards if game.private else bool(game.numbers)


def _flags(tests: Sequence[Test], family: str) -> str:
    own = [test for test in tests if test.family == family]
    if not own:
        return "No test fits them."
    flagged = sum(test.flagged for test in own)
    return f"{flagged or 'None'} of {counted(len(own), 'test')} on them raised a flag."


class EarlyEnds:
    """`dropped` has the ids of the deals that the user's tickets show to have been dropped."""

    def __init__(self, report: Report, games: Sequence[Deals], dropped: Collection[str]) -> None:
        # A failed game's master or seeds may be false, and then so would its next deck be.
        failed = {game.game_id for game in report.games if game.verdict == "failed"}
        sound = [game for game in games if game.game_id not in failed]
        self._ids = {game.game_id for game in report.games if ended_early(game)}
        self.refused = [game.refused for game in sound if game.refused]
        self.cut_short = [
            game for game in sound if game.numbers and game.private and game.private.cut_short_after
        ]

        no_card = [game for game in sound if game.game_id in self._ids and not _has_cards(game)]
        self.opened = {game.game_id for game in no_card if game.refused}
        seedless = {game.game_id for game in no_card if game.lacks_seeds and not game.refused}
        # A person with a ticket may well have sent their seed, so to them the deal is unopened.
        self.without_seeds = seedless.difference(dropped)
        tested = self.opened | {game.game_id for game in sound if game.numbers}
        self.untested_drops = set(dropped) - tested

    def no_card_sentences(self) -> Iterator[str]:
        if self.opened:
            yield (
                f"{counted(len(self.opened), 'game')} ended before the first card, as happens at "
                "any table, and the decks that would have been dealt were tested."
            )
        if self.without_seeds:
            yield (
                f"Only the operator says that {counted(len(self.without_seeds), 'game')} ended "
                "before the seeds were in, with no deck to test."
            )

    def summary(self, tests: Sequence[Test]) -> Refused:
        said = ["No game ended early with a next deck that could be worked out."]
        if self.refused:
            said = [
                f"{counted(len(self.refused), 'deck')} would have been dealt next in games that "
                "ended early. No player saw those cards, so players who leave cannot bias them.",
                _flags(tests, REFUSED),
            ]
        if self.cut_short:
            said += [
                f"{counted(len(self.cut_short), 'private deal')} stopped after some cards. A "
                "player may leave because of those, so only the cards still to come are judged.",
                _flags(tests, CUT_SHORT),
            ]
        if self.without_seeds:
            said.append(
                f"{counted(len(self.without_seeds), 'game')} ended with no seeds listed. If a seed "
                "never came there was no deck, but an operator could say that of a deck that it "
                "disliked."
            )
        known = {game.game_id for game in (*self.refused, *self.cut_short)} | self.without_seeds
        if unknown := len(self._ids - known):
            said.append(
                f"Left out: {counted(unknown, 'game')} that failed, lacked the seeds or the "
                "operator's secret, or had no next deck."
            )
        return Refused(
            decks=len(self.refused),
            unknown=unknown,
            without_seeds=len(self.without_seeds),
            cut_short=len(self.cut_short),
            flagged=any(test.flagged and test.family in (REFUSED, CUT_SHORT) for test in tests),
            sentence=" ".join(said),
        )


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
