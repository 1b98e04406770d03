"""The tests on whole decks: as tables of cards, and seat by seat."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from pkgutil import resolve_name

from fairdeal import registry
from fairdeal.audit import showdowns, strong_hands, wording
from fairdeal.audit.batches import seat_count
from fairdeal.audit.correction import Tests
from fairdeal.audit.decks import count_hands, labels_of, stack
from fairdeal.audit.results import CUT_SHORT, REFUSED, Positions
from fairdeal.audit.seats import Tally, by_rank, tallies
from fairdeal.audit.tables import ByPosition, Neighbours, Succession, Table
from fairdeal.protocol.phrases import counted
from fairdeal.protocol.shuffle import DECKS
from fairdeal.verifier.deals import Deals

MAX_KINDS = 16
MAX_SEATS = 32
_DECK_NAMES = {labels: name for name, labels in DECKS.items()}
_UNDEALT = {REFUSED: "In the decks never dealt", CUT_SHORT: "In the deals cut short"}

BySeat = dict[int, list[Tally]]


class DeckTests:
    """Adds to `tests`. `seat` narrows those that are made for each seat."""

    def __init__(self, tests: Tests, seat: int | None) -> None:
        self.tests, self.seat = tests, seat
        self.positions: list[Positions] = []
        self.untested: list[str] = []
        self.refused_count = 0  # of the decks that were tested

    def _kinds(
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
        decks = self._kinds(games, labels_of, noun)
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
        layouts = self._kinds(filter(seat_count, games), _layout, f"deals of {name}")
        for alike in layouts:
            yield f" ({_layout(alike[0])})" if len(layouts) > 1 else "", alike

    def dealt(self, name: str, suffix: str, games: Sequence[Deals]) -> None:
        labels, decks = labels_of(games[0]), stack(games)
        positions = ByPosition(labels, decks)
        self.positions.append(_positions(name, positions))
        self.tests.add_limit(
            positions.cell(0, 0) + suffix, positions.total(0, 0), positions.cells()
        )
        for table in (positions, Neighbours(labels, decks), Succession(labels, decks)):
            if table.hands and table.freedom() > 0:
                self._table(table, suffix)
        for shape, alike in self._by_deal(name, games):
            seats = self._tested_seats(alike, suffix + shape)
            self._seats(tallies(alike, seats, by_rank), None, suffix + shape)
            for game, figures in self._games_figures(alike, seats):
                self._seats(figures, game, suffix + shape)

    def refused(self, name: str, suffix: str, games: Sequence[Deals]) -> None:
        """`games` hold one deck each, from a master of its own, so they have no order to test."""
        self.refused_count += len(games)
        self._table(ByPosition(labels_of(games[0]), stack(games)), suffix, refused=True)
        for shape, alike in self._by_deal(f"refused {name}", games):
            seats = self._tested_seats(alike, suffix + shape)
            ranks = tallies(alike, seats, by_rank)
            strong = tallies(alike, seats, strong_hands.for_one_seat)
            by_game = dict(self._games_figures(alike, seats))
            for found in (ranks, strong, *by_game.values()):
                for seat, counts in found.items():
                    self._undealt(REFUSED, f"seat {seat}", counts, suffix + shape)
            if self.seat is None and len(seats) == max(map(seat_count, alike)):
                counts = strong_hands.for_any_seat(alike)
                self._undealt(REFUSED, "some seat", counts, suffix + shape)
            for found in (strong, by_game.get(showdowns.HOLDEM, {})):
                self._undealt_limit(REFUSED, found)

    def cut_short(self, suffix: str, games: Sequence[Deals]) -> None:
        found = showdowns.given_the_cards_dealt(games, self._tested_seats(games, suffix))
        for seat, counts in found.items():
            self._undealt(CUT_SHORT, f"seat {seat}", counts, suffix)
        self._undealt_limit(CUT_SHORT, found)

    def _undealt(self, family: str, who: str, counts: Iterable[Tally], suffix: str) -> None:
        opening = f"{_UNDEALT[family]}{suffix}, {who} would have had"
        self.tests.add_counts(f"{family}, {who}", suffix, family, opening, counts)

    def _undealt_limit(self, family: str, found: BySeat) -> None:
        if counts := next(filter(None, found.values()), None):
            subject = f"{_UNDEALT[family]}, one seat's {counts[-1].noun}"
            self.tests.add_limit(subject, counts[-1].total)

    def _table(self, table: Table, suffix: str, refused: bool = False) -> None:
        name = f"{REFUSED}, {table.family}" if refused else table.family
        family = REFUSED if refused else table.family
        where = f" (decks never dealt){suffix}" if refused else suffix
        subject = table.subject + where
        if (p := table.p()) is None:
            self.untested.append(f"{subject}: the counts are too small to be tested together.")
        elif table.hands > 1:  # One deck's table is as uneven as any other's.
            said = f"{subject}: counts this uneven come by chance {wording.how_often(p)}."
            self.tests.add(name + suffix, family, p, said)
        row, column, p = table.oddest()
        count, expected = int(table.counts[row, column]), table.expected[row, column]
        said = wording.oddest_count(table.cell(row, column) + where, count, expected, p)
        self.tests.add(f"{name}, oddest count{suffix}", family, p, said)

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
        found = {seat: counts for seat, counts in found.items() if counts}
        for seat, counts in found.items():
            self.tests.add_counts(
                f"seat {seat}", suffix, family, f"Seat {seat}{suffix} had", counts
            )
            self.tests.add_comparison(f"Seat {seat}, {game or 'ranks'}{suffix}", seat, game, counts)
        if found:
            seat = min(found)
            rarest = min(reversed(found[seat]), key=lambda count: count.total.expected)
            for count in found[seat] if game == showdowns.HOLDEM else [rarest]:
                self.tests.add_limit(f"Seat {seat}'s {count.noun}{suffix}", count.total)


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
