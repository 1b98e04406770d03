"""The tests on whole decks: as tables of cards, and seat by seat."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from pkgutil import resolve_name
from typing import NamedTuple

from fairdeal import registry
from fairdeal.audit import showdowns, strong_hands, wording
from fairdeal.audit.batches import seat_count
from fairdeal.audit.correction import Test, row
from fairdeal.audit.decks import count_hands, labels_of, stack
from fairdeal.audit.results import CUT_SHORT, REFUSED, Comparison, Positions
from fairdeal.audit.seats import Tally, by_rank, tallies
from fairdeal.audit.tables import ByPosition, Neighbours, Succession, Table
from fairdeal.audit.wording import amount, how_often
from fairdeal.protocol.phrases import counted
from fairdeal.protocol.shuffle import DECKS
from fairdeal.verifier.deals import Deals

MAX_KINDS = 16
MAX_SEATS = 32
_DECK_NAMES = {labels: name for name, labels in DECKS.items()}


BySeat = dict[int, list[Tally]]


class _SeatCounts(NamedTuple):
    title: str
    seat: int
    game: str | None  # set where the counts are a game's own figures
    counts: list[Tally]


class DeckTests:
    """Gathers p-values first, since none can be judged until their number is known."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.tests: list[Test] = []
        self.tables: list[tuple[str, ByPosition]] = []
        self.seats: list[_SeatCounts] = []
        self.untested: list[str] = []
        self.refused_count = 0  # of the decks that were tested
        self.examples: list[tuple[str, Tally]] = []  # counts to state the limits by

    def kinds(
        self, games: Iterable[Deals], key: Callable[[Deals], Hashable], noun: str
    ) -> list[list[Deals]]:
        """Games grouped by `key`, the commonest kinds first."""
        groups = defaultdict(list)
        for game in games:
            groups[key(game)].append(game)
        kinds = sorted(groups.values(), key=count_hands, reverse=True)
        if rest := sum(map(count_hands, kinds[MAX_KINDS:])):
            self.untested.append(
                f"Only the {MAX_KINDS} commonest {noun} were tested. Audit the other "
                f"{counted(rest, 'hand')} apart."
            )
        return kinds[:MAX_KINDS]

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

    def _by_deal(self, name: str, games: Sequence[Deals]) -> Iterator[tuple[str, list[Deals]]]:
        layouts = self.kinds(filter(seat_count, games), _layout, f"deals of {name}")
        for alike in layouts:
            yield f" ({_layout(alike[0])})" if len(layouts) > 1 else "", alike

    def dealt(self, name: str, suffix: str, games: Sequence[Deals]) -> None:
        labels, decks = labels_of(games[0]), stack(games)
        positions = ByPosition(labels, decks)
        self.tables.append((name, positions))
        for table in (positions, Neighbours(labels, decks), Succession(labels, decks)):
            if table.hands and table.freedom() > 0:
                self._table(table, suffix)
        for shape, alike in self._by_deal(name, games):
            seats = self._tested_seats(alike, suffix + shape)
            self._seats(tallies(alike, seats, by_rank(labels)), None, suffix + shape)
            for game, figures in self._games_figures(alike, seats):
                self._seats(figures, game, suffix + shape)

    def refused(self, name: str, suffix: str, games: Sequence[Deals]) -> None:
        """`games` hold one deck each, from a master of its own, so they have no order to test."""
        labels = labels_of(games[0])
        self.refused_count += len(games)
        self._table(ByPosition(labels, stack(games)), suffix, refused=True)
        for shape, alike in self._by_deal(f"refused {name}", games):
            seats = self._tested_seats(alike, suffix + shape)
            ranks = tallies(alike, seats, by_rank(labels))
            strong = tallies(alike, seats, strong_hands.for_one_seat)
            by_game = dict(self._games_figures(alike, seats))
            for found in (ranks, strong, *by_game.values()):
                for seat, counts in found.items():
                    self._undealt(REFUSED, f"seat {seat}", counts, suffix + shape)
            if self.seat is None and len(seats) == max(map(seat_count, alike)):
                counts = strong_hands.for_any_seat(alike)
                self._undealt(REFUSED, "some seat", counts, suffix + shape)
            for found in (strong, by_game.get(showdowns.HOLDEM, {})):
                self._example("Refused decks, one seat", found)

    def cut_short(self, suffix: str, games: Sequence[Deals]) -> None:
        found = showdowns.given_the_cards_dealt(games, self._tested_seats(games, suffix))
        for seat, counts in found.items():
            self._undealt(CUT_SHORT, f"seat {seat}", counts, suffix)
        self._example("Deals cut short, one seat", found)

    def _undealt(self, family: str, who: str, counts: Iterable[Tally], suffix: str) -> None:
        for count in counts:
            said = f"In the {family}, {who} would have had {wording.tally(count)}."
            p = count.total.p(count.observed)
            self.tests.append(Test(f"{family}, {who}: {count.noun}{suffix}", family, p, said))

    def _example(self, subject: str, found: BySeat) -> None:
        if counts := next(filter(None, found.values()), None):
            self.examples.append((subject, counts[-1]))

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

    def _tested_seats(self, games: Sequence[Deals], suffix: str) -> list[int]:
        seats = [seat for seat in range(max(map(seat_count, games))) if self.seat in (None, seat)]
        if len(seats) > MAX_SEATS:
            self.untested.append(f"Seats from {MAX_SEATS} up{suffix} are tested only by --seat.")
        return seats[:MAX_SEATS]

    def _games_figures(
        self, games: Sequence[Deals], seats: Sequence[int]
    ) -> Iterator[tuple[str, BySeat]]:
        """For each game with figures of its own: its name, and the figures by seat."""
        yield showdowns.HOLDEM, showdowns.by_seat(games, seats)
        # A plugin's figures are for a `deal`. A pile may hold more cards than its hand does.
        for name in sorted({game.game for game in games if game.game and game.deal}):
            if (plugin := registry.installed().get(name)) and plugin.statistics:
                own = [game for game in games if game.game == name]
                try:
                    figures = tallies(own, seats, resolve_name(plugin.statistics))
                except Exception as error:  # A game's broken code must not stop the audit.
                    self.untested.append(f"The statistics of {name} broke down: {error!r}")
                else:
                    yield name, figures

    def _seats(self, found: BySeat, game: str | None, suffix: str) -> None:
        family = f"{game} by seat" if game else "ranks by seat"
        seats = [
            _SeatCounts(f"Seat {seat}, {game or 'ranks'}{suffix}", seat, game, counts)
            for seat, counts in found.items()
            if counts
        ]
        self.seats += seats
        for _, seat, _, counts in seats:
            for count in counts:
                said = f"Seat {seat} had {wording.tally(count)}."
                p = count.total.p(count.observed)
                self.tests.append(Test(f"seat {seat}: {count.noun}{suffix}", family, p, said))
        for title, _, _, counts in seats[:1]:
            rarest = min(reversed(counts), key=lambda count: count.total.expected)
            shown = counts if game == showdowns.HOLDEM else [rarest]
            self.examples += [(title, count) for count in shown]

    def limits(self, threshold: float) -> Iterator[str]:
        for name, table in self.tables:
            cell = table.total(0, 0)
            needed = cell.least_excess(threshold / table.cells())
            yield wording.detection_limit(name, table.cell(0, 0), cell.expected, needed)
        for subject, count in self.examples:
            total = count.total
            needed = total.least_excess(threshold)
            said = wording.detection_limit(subject, count.noun, total.expected, needed)
            if count.noun == showdowns.BEST_HANDS:  # A house would drop the deals that it loses.
                said += f" {wording.shortage_limit(total.least_shortage(threshold))}"
            yield said
        yield from dict.fromkeys(self.untested)

    def positions(self) -> tuple[Positions, ...]:
        return tuple(_positions(name, table) for name, table in self.tables)

    def comparisons(self, threshold: float) -> tuple[Comparison, ...]:
        return tuple(
            Comparison(
                title,
                seat,
                game,
                hands=max(count.total.hands for count in counts),
                rows=tuple(row(count, threshold) for count in counts),
            )
            for title, seat, game, counts in self.seats
        )


def _layout(game: Deals) -> str:
    """Private deals are one kind whatever their piles, since players come and go at a table."""
    deal = game.deal
    return f"{deal.seats} x {deal.cards} + {deal.turned}" if deal else "private deals"


def _positions(name: str, table: ByPosition) -> Positions:
    counts, expected, deviations = (
        tuple(tuple(row.tolist()) for row in cells)
        for cells in (table.counts, table.expected, table.deviations())
    )
    return Positions(name, table.hands, table.cards, table.columns, counts, expected, deviations)
