"""The tests on another site's history: its opening cards against each scheme's fair odds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from fairdeal.audit import hand_figures, history_wording, wording
from fairdeal.audit.correction import LEVEL, Test, corrected, outcome, row
from fairdeal.audit.hand_figures import DECK, Hand
from fairdeal.audit.missing_nonces import MissingDeals, MissingNonces
from fairdeal.audit.opening_cards import Opening, Openings
from fairdeal.audit.results import MISSING_NONCES, Audit, Comparison, Missing, Positions
from fairdeal.audit.seats import Figure, Tally
from fairdeal.audit.totals import Total
from fairdeal.audit.wording import amount, how_often
from fairdeal.external.sites import seating
from fairdeal.external.sites.rounds import UNSEEN
from fairdeal.external.sites.schemes import SCHEMES, Scheme
from fairdeal.protocol.findings import Verdict
from fairdeal.protocol.phrases import counted

_HAND_NAMES = {"dealt": "player", "first": "first card"}


class _HandCounts(NamedTuple):
    scheme: str
    who: str
    seat: int
    is_of_the_game: bool  # and not of ranks and suits
    hands: int
    counts: list[Tally]

    @property
    def title(self) -> str:
        kind = "" if self.is_of_the_game else ", ranks and suits"
        return f"The {self.who}{kind} ({self.scheme})"


def _tallies(figures: Iterable[Figure], hands: int) -> list[Tally]:
    return [Tally(one, many, count, Total(odds, hands)) for one, many, count, odds in figures]


def _places(scheme: Scheme, openings: Sequence[Opening]) -> Iterator[tuple[str, list[int]]]:
    """Whether a hole card was shown may depend on the cards, so it counts in all rounds or none."""
    for name, places in seating.opening_places(scheme).items():
        known = [at for at in places if all(opening[at] != UNSEEN for opening in openings)]
        who = _HAND_NAMES.get(name, name)
        yield (who if known == list(places) else f"{who}'s up card"), known


def _one_card(hands: int) -> Total:
    return Total((51 / 52, 1 / 52), hands)


def _positions(name: str, openings: Sequence[Opening], places: Sequence[int]) -> Positions:
    seen = [Counter(opening[place] for opening in openings) for place in places]
    counts = tuple(tuple(column[card] for column in seen) for card in DECK)
    expected = len(openings) / 52
    spread = sqrt(expected * 51 / 52)
    return Positions(
        deck=name,
        hands=len(openings),
        cards=DECK,
        positions=tuple(str(place + 1) for place in places),
        counts=counts,
        expected=((expected,) * len(places),) * 52,
        deviations=tuple(tuple((n - expected) / spread for n in own) for own in counts),
    )


def _oddest_count(table: Positions) -> Test:
    total = _one_card(table.hands)
    cells = [
        (total.p(count), count, f"{card} at position {position}")
        for card, counts in zip(table.cards, table.counts, strict=True)
        for position, count in zip(table.positions, counts, strict=True)
    ]
    least, count, cell = min(cells)
    p = min(1.0, least * len(cells))
    said = (
        f"{cell}: {counted(count, 'time')}; {amount(total.expected)} expected; some count this odd "
        f"happens {how_often(p)}."
    )
    return Test(f"card by position, oddest count ({table.deck})", "card by position", p, said)


def _count(scheme: Scheme, openings: Sequence[Opening]) -> tuple[Positions, list[_HandCounts]]:
    found, every_place, number = [], list[int](), len(openings)
    for seat, (who, places) in enumerate(_places(scheme, openings)):
        hands: list[Hand] = [tuple(opening[place] for place in places) for opening in openings]
        every_place += places
        cards = _tallies(hand_figures.ranks_and_suits(scheme, hands), number)
        found.append(_HandCounts(scheme.name, who, seat, False, number, cards))
        if own := _tallies(hand_figures.of_the_game(scheme, hands), number):
            found.append(_HandCounts(scheme.name, who, seat, True, number, own))
    return _positions(scheme.name, openings, sorted(every_place)), found


def _hand_tests(found: _HandCounts, verb: str = "had") -> Iterator[Test]:
    family = "opening hands" if found.is_of_the_game else "ranks and suits"
    for count in found.counts:
        name = f"{found.who}: {count.noun} ({found.scheme})"
        said = f"In {found.scheme}, the {found.who} {verb} {wording.tally(count)}."
        yield Test(name, family, count.total.p(count.observed), said)


def _missing_tests(missing: MissingDeals) -> Iterator[Test]:
    """The same tests as for the rounds that were played, as a family of their own."""
    for name, openings in missing.by_scheme.items():
        table, counts = _count(SCHEMES[name], openings)
        of_hands = [test for found in counts for test in _hand_tests(found, "would have had")]
        for test in (_oddest_count(table), *of_hands):
            yield test._replace(name=f"{MISSING_NONCES}, {test.name}", family=MISSING_NONCES)


def _comparison(found: _HandCounts, threshold: float) -> Comparison:
    game = found.scheme if found.is_of_the_game else None
    rows = tuple(row(count, threshold) for count in found.counts)
    return Comparison(found.title, found.seat, game, found.hands, rows)


def _limits(
    tables: Sequence[Positions], hands: Sequence[_HandCounts], threshold: float
) -> Iterator[str]:
    for table in tables:
        cell = _one_card(table.hands)
        needed = cell.least_excess(threshold / (52 * len(table.positions)))
        yield wording.detection_limit(table.deck, "one card at one position", cell.expected, needed)
    for found in hands:
        for count in found.counts if found.is_of_the_game else found.counts[:1]:
            what, total = count.noun if found.is_of_the_game else "one rank", count.total
            needed = total.least_excess(threshold)
            excess = wording.detection_limit(found.title, what, total.expected, needed)
            yield f"{excess} {wording.shortage_limit(total.least_shortage(threshold))}"
    yield history_wording.ONLY_OPENINGS
    yield history_wording.FEW_SKIPS
    yield wording.UNSEEN


def examine_history(
    openings: Openings, nonces: MissingNonces, verdict: Verdict, rounds: int
) -> Audit:
    by_scheme, tables, counts = openings.close(), list[Positions](), list[_HandCounts]()
    for name, own in by_scheme.items():
        table, found = _count(SCHEMES[name], own)
        tables.append(table)
        counts += found
    collected = [*map(_oddest_count, tables), *(t for found in counts for t in _hand_tests(found))]
    missing = nonces.deals(by_scheme)
    tests, threshold = corrected([*collected, *_missing_tests(missing)])
    flagged, hands = any(test.flagged for test in tests), sum(table.hands for table in tables)

    gaps = (*history_wording.gaps(openings), *history_wording.untested_nonces(missing))
    is_whole = verdict in ("consistent", "partial")
    is_complete = is_whole and not gaps
    statistics = wording.statistics(hands, tests, is_complete, history_wording.NO_TICKETS)
    doubts = history_wording.not_revealed(openings.not_revealed, flagged)
    biases = history_wording.known_biases(by_scheme, missing)
    said = (*gaps, *statistics, *history_wording.missing_count(missing), *doubts, *biases)
    checked = history_wording.CHECKED[verdict]
    is_missing_flagged = any(test.flagged and test.family == MISSING_NONCES for test in tests)
    return Audit(
        outcome=outcome(verdict, flagged, hands, gaps),
        conclusion=(*said, checked) if is_whole else (checked, *said),
        verdict=verdict,
        games=rounds,
        hands=hands,
        flagged=flagged,
        level=LEVEL,
        tests=tests,
        positions=tuple(tables),
        comparisons=tuple(_comparison(found, threshold) for found in counts),
        endings=None,
        limits=tuple(_limits(tables, counts, threshold)),
        incomplete=gaps,
        refused=None,
        without_ticket=rounds,
        luck=None,
        missing=Missing(missing.nonces, missing.tested, is_missing_flagged),
    )
