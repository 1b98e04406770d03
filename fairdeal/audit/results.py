"""The outcome of an audit, as values that the terminal, the JSON and the HTML report all show."""

from typing import Literal

import msgspec

from fairdeal.protocol.findings import Verdict

Outcome = Literal["failed", "flagged", "unreadable", "incomplete", "clear"]
Headline = Literal["FAILED", "FLAGGED", "UNREADABLE", "NO HANDS", "INCOMPLETE", "NOT FLAGGED"]

LEVEL = 0.001

REFUSED = "refused decks"  # the family of every test on them
CUT_SHORT = "deals cut short"  # private deals that stopped after some cards
OWN_CARDS = "your own cards"
MISSING_NONCES = "missing nonces"

_HEADLINES: dict[Outcome, Headline] = {
    "failed": "FAILED",
    "flagged": "FLAGGED",
    "unreadable": "UNREADABLE",
    "incomplete": "INCOMPLETE",
    "clear": "NOT FLAGGED",
}


class Test(msgspec.Struct, frozen=True):
    """`corrected` is `p` allowing for every other test of the audit."""

    name: str
    family: str  # what it has in common with its neighbours, such as "ranks by seat"
    p: float
    corrected: float
    flagged: bool
    sentence: str


class Positions(msgspec.Struct, frozen=True):
    """How often each card lay at each position of one deck: `counts[card][position]`.

    A long deck's cards and positions are pooled into runs, so neither side passes 64.
    """

    deck: str
    hands: int
    cards: tuple[str, ...]
    positions: tuple[str, ...]
    counts: tuple[tuple[int, ...], ...]
    expected: tuple[tuple[float, ...], ...]
    deviations: tuple[tuple[float, ...], ...]  # from the expected, in standard deviations


class Row(msgspec.Struct, frozen=True):
    """A count beside its expectation. An honest one is within `low` to `high` 95% of the time."""

    name: str
    observed: int
    expected: float
    low: int
    high: int
    flagged: bool
    sentence: str


class Comparison(msgspec.Struct, frozen=True):
    """Observed against expected for one seat. `game` is set where the rows are a game's own."""

    title: str
    seat: int
    game: str | None
    hands: int
    rows: tuple[Row, ...]


class Endings(msgspec.Struct, frozen=True):
    """Games by how they ended, and the tickets whose game has no receipt."""

    finished: int
    abandoned: int
    expired: int
    never_revealed: int
    no_receipt: int
    sentence: str


class Refused(msgspec.Struct, frozen=True):
    """The decks that were due next when games ended early. Their tests are among the others."""

    decks: int
    unknown: int  # games that ended early, whose next deck could not be worked out
    without_seeds: int  # games that ended with no seeds listed, so that no deck need have existed
    cut_short: int  # private deals that stopped after some cards, and whose master is out
    flagged: bool
    sentence: str

    @property
    def has_games(self) -> bool:
        return bool(self.decks or self.unknown or self.without_seeds or self.cut_short)


class Missing(msgspec.Struct, frozen=True):
    """The nonces that a site's history skips. The tests of their deals are among the others."""

    nonces: int
    tested: int
    flagged: bool


class Luck(msgspec.Struct, frozen=True):
    """The answer to "was I unlucky?", from the first cards of the user's private deals."""

    answer: str
    deals: int  # in which the cards were counted
    dropped: int  # deals that the user's tickets show to have been dropped
    unopened: int  # those of them whose deck cannot be worked out
    rows: tuple[Row, ...]  # the counts that a player would ask about


class Audit(msgspec.Struct, frozen=True, kw_only=True):
    outcome: Outcome
    conclusion: tuple[str, ...] = ()  # the verdict in a sentence, what to do next, then details
    verdict: Verdict  # of the verification
    games: int
    hands: int
    flagged: bool
    level: float = LEVEL  # the most often that an honest archive is flagged
    tests: tuple[Test, ...]
    positions: tuple[Positions, ...]
    comparisons: tuple[Comparison, ...]
    endings: Endings | None = None  # None for another site's history, as `refused` is
    limits: tuple[str, ...]  # sentences: what could not have been detected
    incomplete: tuple[str, ...]  # the sentences of the conclusion that say what is missing
    refused: Refused | None = None
    without_ticket: int  # games that none of the user's own tickets covers
    luck: Luck | None = None  # None if no private deal is known to be the user's
    missing: Missing | None = None  # None for receipts

    @property
    def is_history(self) -> bool:
        return self.missing is not None

    @property
    def headline(self) -> Headline:
        if self.outcome == "unreadable" and self.verdict != "unreadable":
            return "NO HANDS"
        return _HEADLINES[self.outcome]

    def flagged_tests(self) -> list[Test]:
        """The least likely first."""
        return sorted((test for test in self.tests if test.flagged), key=lambda test: test.p)

    def oddest_tests(self) -> list[Test]:
        """The least likely test of each family that has no flag."""
        oddest: dict[str, Test] = {}
        for test in sorted(self.tests, key=lambda test: test.p):
            oddest.setdefault(test.family, test)
        return [test for test in oddest.values() if not test.flagged]
