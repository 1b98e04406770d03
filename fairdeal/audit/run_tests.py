"""Every test that an archive allows, corrected together."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from pkgutil import resolve_name
from typing import NamedTuple

from fairdeal import registry
from fairdeal.audit import strong_hands, wording
from fairdeal.audit.correction import LEVEL, Test, corrected, outcome, row
from fairdeal.audit.decks import count_hands, labels_of, stack
from fairdeal.audit.incomplete_games import gaps
from fairdeal.audit.results import REFUSED, Audit, Comparison, Positions
from fairdeal.audit.seats import Tally, by_rank, tallies
from fairdeal.audit.tables import ByPosition, Neighbours, Succession, Table
from fairdeal.audit.wording import amount, how_often
from fairdeal.bulk.deals import Deals, ended_early
from fairdeal.core.findings import Report
from fairdeal.core.phrases import counted
from fairdeal.core.shuffle import DECKS
from fairdeal.core.value_types import Deal

MOST_KINDS = 16
MOST_SEATS = 32
_DECK_NAMES = {labels: name for name, labels in DECKS.items()}


class _SeatCounts(NamedTuple):
    title: str
    seat: int
    game: str | None  # set where the counts are a game's own figures
    hands: int
    counts: list[Tally]


class _Tests:
    """Gathers p-values first, since none can be judged until their number is known."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.tests: list[Test] = []
        self.positions: list[tuple[str, ByPosition]] = []
        self.seats: list[_SeatCounts] = []
        self.untested: list[str] = []
        self.refused_examples: list[Tally] = []  # one of each deal, to state the limits by

    def kinds(
        self, games: Iterable[Deals], key: Callable[[Deals], Hashable], noun: str
    ) -> list[list[Deals]]:
        """Games grouped by `key`, the commonest kinds first."""
        groups = defaultdict(list)
        for game in games:
            groups[key(game)].append(game)
        kinds = sorted(groups.values(), key=count_hands, reverse=True)
        if rest := sum(map(count_hands, kinds[MOST_KINDS:])):
            self.untested.append(
                f"Only the {MOST_KINDS} commonest {noun} were tested. Audit the other "
                f"{counted(rest, 'hand')} apart."
            )
        return kinds[:MOST_KINDS]

    def by_deck(self, games: Iterable[Deals], noun: str) -> Iterator[tuple[str, str, list[Deals]]]:
        """Each deck's name, the suffix that tells its tests from others', and its games."""
        decks = self.kinds(games, labels_of, noun)
        for place, alike in enumerate(decks, 1):
            labels = labels_of(alike[0])
            name = _DECK_NAMES.get(labels, f"deck {place} of {len(labels):,} cards")
            if len(set(labels)) == 1:
                self.untested.append(
                    f"{name}: all its cards are alike, so there is nothing to test."
                )
            else:
                yield name, f" ({name})" if len(decks) > 1 else "", alike

    def _by_deal(
        self, name: str, games: Sequence[Deals]
    ) -> Iterator[tuple[Deal, str, list[Deals]]]:
        layouts = self.kinds((game for game in games if game.deal), _layout, f"deals of {name}")
        for alike in layouts:
            deal = alike[0].deal
            assert deal
            shape = f" ({deal.seats} x {deal.cards} + {deal.turned})" if len(layouts) > 1 else ""
            yield deal, shape, alike

    def dealt(self, name: str, suffix: str, games: Sequence[Deals]) -> None:
        labels, decks = labels_of(games[0]), stack(games)
        positions = ByPosition(labels, decks)
        self.positions.append((name, positions))
        for table in (positions, Neighbours(labels, decks), Succession(labels, decks)):
            if table.hands and table.freedom() > 0:
                self._table(table, suffix)
        for deal, shape, alike in self._by_deal(name, games):
            seats = self._tested_seats(deal, suffix + shape)
            ranks = tallies(alike, deal, seats, by_rank(labels))
            self._seats(ranks, None, count_hands(alike), suffix + shape)
            for game, hands, figures in self._games_figures(alike, deal, seats):
                self._seats(figures, game, hands, suffix + shape)

    def refused(self, name: str, suffix: str, games: Sequence[Deals]) -> None:
        """`games` hold one deck each, from a master of its own, so they have no order to test."""
        labels = labels_of(games[0])
        self._table(ByPosition(labels, stack(games)), suffix, refused=True)
        for deal, shape, alike in self._by_deal(f"refused {name}", games):
            seats, hands = self._tested_seats(deal, suffix + shape), len(alike)
            strong = tallies(alike, deal, seats, strong_hands.for_one_seat(labels))
            by_seat = [(hands, tallies(alike, deal, seats, by_rank(labels))), (hands, strong)]
            for _, own_hands, figures in self._games_figures(alike, deal, seats):
                by_seat.append((own_hands, figures))
            for counted_hands, found in by_seat:
                for seat, counts in found.items():
                    self._refused_counts(f"seat {seat}", counts, counted_hands, suffix + shape)
            if self.seat is None and 1 < deal.seats <= MOST_SEATS:
                counts = list(strong_hands.for_any_seat(alike, deal))
                self._refused_counts("some seat", counts, hands, suffix + shape)
            if seats and strong[seats[0]]:
                self.refused_examples.append(strong[seats[0]][-1])

    def _refused_counts(self, who: str, counts: Iterable[Tally], hands: int, suffix: str) -> None:
        for count in counts:
            said = f"In the refused decks, {who} would have had {wording.tally(count, hands)}."
            p = count.total.p(count.observed)
            self.tests.append(Test(f"{REFUSED}, {who}: {count.noun}{suffix}", REFUSED, p, said))

    def _table(self, table: Table, suffix: str, refused: bool = False) -> None:
        name = f"{REFUSED}, {table.family}" if refused else table.family
        family = REFUSED if refused else table.family
        if (p := table.p()) is None:
            self.untested.append(f"Counts were too sparse to test {name}{suffix} as a whole.")
        elif table.hands > 1:  # One deck's table is as uneven as any other's.
            said = f"A table at least this uneven happens {how_often(p)}."
            self.tests.append(Test(name + suffix, family, p, said))
        row, column, p = table.oddest()
        said = (
            f"{table.cell(row, column)}: {counted(int(table.counts[row, column]), 'time')}; "
            f"{amount(table.expected[row, column])} expected; some count this odd happens "
            f"{how_often(p)}."
        )
        self.tests.append(Test(f"{name}, oddest count{suffix}", family, p, said))

    def _tested_seats(self, deal: Deal, suffix: str) -> list[int]:
        seats = [seat for seat in range(deal.seats) if self.seat in (None, seat)]
        if len(seats) > MOST_SEATS:
            self.untested.append(f"Seats from {MOST_SEATS} up{suffix} are tested only by --seat.")
        return seats[:MOST_SEATS]

    def _games_figures(
        self, games: Sequence[Deals], deal: Deal, seats: Sequence[int]
    ) -> Iterator[tuple[str, int, dict[int, list[Tally]]]]:
        """For each game with figures of its own: its name, its hands, and the figures by seat."""
        for name in sorted({game.game for game in games if game.game}):
            if (plugin := registry.installed().get(name)) and plugin.statistics:
                own = [game for game in games if game.game == name]
                try:
                    figures = tallies(own, deal, seats, resolve_name(plugin.statistics))
                except Exception as error:  # A game's broken code must not stop the audit.
                    self.untested.append(f"The statistics of {name} broke down: {error!r}")
                else:
                    yield name, count_hands(own), figures

    def _seats(
        self, found: dict[int, list[Tally]], game: str | None, hands: int, suffix: str
    ) -> None:
        family = f"{game} by seat" if game else "ranks by seat"
        for seat, counts in found.items():
            if counts:
                title = f"Seat {seat}, {game or 'ranks'}{suffix}"
                self.seats.append(_SeatCounts(title, seat, game, hands, counts))
            for count in counts:
                said = f"Seat {seat} had {wording.tally(count, hands)}."
                p = count.total.p(count.observed)
                self.tests.append(Test(f"seat {seat}: {count.noun}{suffix}", family, p, said))

    def limits(self, threshold: float) -> Iterable[str]:
        for name, table in self.positions:
            total = table.total(0, 0)
            needed = total.least_excess(threshold / table.cells())
            yield wording.detection_limit(name, table.cell(0, 0), total.expected, needed)
        for title, seat, _, _, counts in self.seats:
            if seat == self.seats[0].seat:  # Every seat has the same odds.
                rarest = min(reversed(counts), key=lambda count: count.total.expected)
                needed = rarest.total.least_excess(threshold)
                yield wording.detection_limit(title, rarest.noun, rarest.total.expected, needed)
        for count in self.refused_examples:
            needed = count.total.least_excess(threshold)
            yield wording.detection_limit(
                "Refused decks, one seat", count.noun, count.total.expected, needed
            )
        yield from dict.fromkeys(self.untested)
        yield wording.UNSEEN_REFUSALS
        yield wording.UNSEEN


def _layout(game: Deals) -> Hashable:
    return game.deal and (game.deal.seats, game.deal.cards, game.deal.turned)


def _positions(name: str, table: ByPosition) -> Positions:
    counts, expected, deviations = (
        tuple(tuple(row.tolist()) for row in cells)
        for cells in (table.counts, table.expected, table.deviations())
    )
    return Positions(name, table.hands, table.cards, table.columns, counts, expected, deviations)


def examine(
    report: Report, games: Sequence[Deals], seat: int | None = None, draws: int = 0
) -> Audit:
    """Test the deals of verified games. `seat` narrows the tests that are made for each seat."""
    collected, has_private = _Tests(seat), any(game.is_private for game in games)
    if has_private:
        collected.untested.append(wording.PRIVATE_DEALS)
    for name, suffix, alike in collected.by_deck((game for game in games if game.numbers), "decks"):
        collected.dealt(name, suffix, alike)
    # A failed game's master or seeds may be false, and then so would its next deck be.
    failed = {game.game_id for game in report.games if game.verdict == "failed"}
    refused = [game.refused for game in games if game.refused and game.game_id not in failed]
    for name, suffix, alike in collected.by_deck(refused, REFUSED):
        collected.refused(name, suffix, alike)

    tests, threshold = corrected(collected.tests)
    flagged, hands = any(test.flagged for test in tests), count_hands(games)
    incomplete = gaps(report, games, draws)
    known = {game.game_id for game in refused}
    unknown = sum(ended_early(game) and game.game_id not in known for game in report.games)
    return Audit(
        outcome=outcome(report.verdict, flagged, hands),
        conclusion=wording.conclusion(report.verdict, incomplete, hands, tests, has_private),
        verdict=report.verdict,
        games=len(games),
        hands=hands,
        flagged=flagged,
        level=LEVEL,
        tests=tests,
        positions=tuple(_positions(*each) for each in collected.positions),
        comparisons=tuple(
            Comparison(title, at, game, dealt, tuple(row(c, dealt, threshold) for c in counts))
            for title, at, game, dealt, counts in collected.seats
        ),
        endings=wording.endings(report, games),
        limits=tuple(collected.limits(threshold)),
        incomplete=incomplete,
        refused=wording.refused(len(refused), unknown, tests),
    )
