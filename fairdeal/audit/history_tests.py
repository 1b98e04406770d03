"""The tests on another site's history: its opening cards against each scheme's fair odds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt

from fairdeal.audit import hand_figures, history_wording, wording
from fairdeal.audit.conclusion import outcome, with_conclusion
from fairdeal.audit.correction import Tests
from fairdeal.audit.hand_figures import DECK, Hand
from fairdeal.audit.missing_nonces import MissingNonces
from fairdeal.audit.opening_cards import Opening, Openings
from fairdeal.audit.results import MISSING_NONCES, Audit, Missing, Positions
from fairdeal.audit.seats import Figure, Tally
from fairdeal.audit.totals import Total
from fairdeal.external.sites import seating
from fairdeal.external.sites.bets import UNSEEN
from fairdeal.external.sites.schemes import SCHEMES, Scheme
from fairdeal.protocol.findings import Verdict

_HAND_NAMES = {"dealt": "player", "first": "first card"}


def _tallies(figures: Iterable[Figure], hands: int) -> list[Tally]:
    return [Tally(one, many, n, Total({tuple(odds): hands})) for one, many, n, odds in figures]


def _places(scheme: Scheme, openings: Sequence[Opening]) -> Iterator[tuple[str, list[int]]]:
    """Whether a hole card was shown may depend on the cards, so it counts in all bets or none."""
    for name, places in seating.opening_places(scheme).items():
        known = [at for at in places if all(opening[at] != UNSEEN for opening in openings)]
        who = _HAND_NAMES.get(name, name)
        yield (who if known == list(places) else f"{who}'s up card"), known


def _counts(
    scheme: Scheme, openings: Sequence[Opening]
) -> Iterator[tuple[str, list[Tally], list[Tally]]]:
    """For each hand: whose it is, its ranks and suits, and the game's own figures."""
    for who, places in _places(scheme, openings):
        hands: list[Hand] = [tuple(opening[place] for place in places) for opening in openings]
        cards = _tallies(hand_figures.ranks_and_suits(scheme, hands), len(hands))
        yield who, cards, _tallies(hand_figures.of_the_game(scheme, hands), len(hands))


def _one_card(hands: int) -> Total:
    return Total({(51 / 52, 1 / 52): hands})


def _positions(name: str, openings: Sequence[Opening]) -> Positions:
    places = sorted(place for _, own in _places(SCHEMES[name], openings) for place in own)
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


def _oddest_count(table: Positions, where: str) -> tuple[float, str]:
    """Its p-value over all the table's cells, and its sentence."""
    total = _one_card(table.hands)
    cells = [
        (total.p(count), count, f"{card} at position {position}")
        for card, counts in zip(table.cards, table.counts, strict=True)
        for position, count in zip(table.positions, counts, strict=True)
    ]
    least, count, cell = min(cells)
    p = min(1.0, least * len(cells))
    return p, wording.oddest_count(f"{where}, {cell}", count, total.expected, p)


def _test_hands(tests: Tests, name: str, openings: Sequence[Opening]) -> None:
    for seat, (who, cards, of_the_game) in enumerate(_counts(SCHEMES[name], openings)):
        suffix, opening = f" ({name})", f"In {name}, the {who} had"
        tests.add_counts(who, suffix, "ranks and suits", opening, cards)
        tests.add_counts(who, suffix, "opening hands", opening, of_the_game)
        tests.add_comparison(f"The {who}, ranks and suits{suffix}", seat, None, cards)
        if of_the_game:
            tests.add_comparison(f"The {who}{suffix}", seat, name, of_the_game)
        for count in (cards[0], *of_the_game):
            tests.add_limit(f"The {who}, {count.noun}{suffix}", count.total)


def _test_missing(tests: Tests, name: str, openings: Sequence[Opening]) -> None:
    """The same tests as for the bets that were played, as a family of their own."""
    where = f"In the missing deals of {name}"
    oddest = _oddest_count(_positions(name, openings), where)
    tests.add(f"{MISSING_NONCES}, card by position, oddest count ({name})", MISSING_NONCES, *oddest)
    for who, cards, of_the_game in _counts(SCHEMES[name], openings):
        opening, counts = f"{where}, the {who} would have had", cards + of_the_game
        tests.add_counts(f"{MISSING_NONCES}, {who}", f" ({name})", MISSING_NONCES, opening, counts)


def examine_history(
    openings: Openings, nonces: MissingNonces, verdict: Verdict, bets: int
) -> Audit:
    by_scheme, tests = openings.close(), Tests()
    missing = nonces.deals(by_scheme)
    tables = tuple(_positions(name, own) for name, own in by_scheme.items())
    for table in tables:
        name = f"card by position, oddest count ({table.deck})"
        tests.add(name, "card by position", *_oddest_count(table, f"In {table.deck}"))
        subject = f"One card at one position ({table.deck})"
        tests.add_limit(subject, _one_card(table.hands), cells=52 * len(table.positions))
    for name, own in by_scheme.items():
        _test_hands(tests, name, own)
    for name, own in missing.by_scheme.items():
        _test_missing(tests, name, own)

    corrected, hands = tests.corrected(), sum(table.hands for table in tables)
    flagged = {test.family for test in corrected if test.flagged}
    gaps = tuple(history_wording.gaps(openings, missing))
    audit = Audit(
        outcome=outcome(verdict, corrected, hands, gaps),
        verdict=verdict,
        games=bets,
        hands=hands,
        flagged=bool(flagged),
        tests=corrected,
        positions=tables,
        comparisons=tuple(tests.comparisons()),
        limits=(*tests.limits(), *history_wording.LIMITS, wording.UNSEEN),
        incomplete=gaps,
        without_ticket=bets,
        missing=Missing(missing.nonces, missing.tested, MISSING_NONCES in flagged),
    )
    return with_conclusion(
        audit, history_wording.notes(openings, missing, by_scheme, audit.flagged)
    )
