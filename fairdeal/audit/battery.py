"""Every test that an archive allows, corrected together."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from pkgutil import resolve_name

from fairdeal import games as plugins
from fairdeal.archive.deals import Deals
from fairdeal.audit import wording
from fairdeal.audit.decks import count_hands, labels_of, stack
from fairdeal.audit.results import Audit, Comparison, Outcome, Positions, Result, Row
from fairdeal.audit.seats import Tally, by_rank, tallies
from fairdeal.audit.tables import ByPosition, Neighbours, Succession, Table
from fairdeal.audit.wording import amount, how_often, many
from fairdeal.core.documents import Deal
from fairdeal.core.findings import Report
from fairdeal.core.shuffle import DECKS

LEVEL = 0.001
MOST_KINDS = 16
MOST_SEATS = 32
_DECK_NAMES = {labels: name for name, labels in DECKS.items()}


class _Battery:
    """Gathers p-values first, since none can be judged until their number is known."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self.tests: list[tuple[str, str, float, str]] = []
        self.positions: list[tuple[str, ByPosition]] = []
        self.seats: list[tuple[str, int, str | None, int, list[Tally]]] = []
        self.untested: list[str] = []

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
                f"{many(rest, 'hand')} apart."
            )
        return kinds[:MOST_KINDS]

    def deck(self, name: str, games: Sequence[Deals], suffix: str) -> None:
        labels, decks = labels_of(games[0]), stack(games)
        if len(set(labels)) == 1:
            self.untested.append(f"{name}: all its cards are alike, so there is nothing to test.")
            return
        positions = ByPosition(labels, decks)
        self.positions.append((name, positions))
        for table in (positions, Neighbours(labels, decks), Succession(labels, decks)):
            if table.hands and table.freedom() > 0:
                self._table(table, suffix)
        layouts = self.kinds((game for game in games if game.deal), _layout, f"deals of {name}")
        for alike in layouts:
            deal = alike[0].deal
            assert deal
            shape = f" ({deal.seats} x {deal.cards} + {deal.turned})" if layouts[1:] else ""
            self._deal(alike, deal, suffix + shape)

    def _table(self, table: Table, suffix: str) -> None:
        name = table.family + suffix
        if (p := table.p()) is None:
            self.untested.append(f"Counts were too sparse to test {name} as a whole.")
        elif table.hands > 1:  # One deck's table is as uneven as any other's.
            said = f"A table at least this uneven happens {how_often(p)}."
            self.tests.append((name, table.family, p, said))
        row, column, p = table.oddest()
        said = (
            f"{table.cell(row, column)}: {many(int(table.counts[row, column]), 'time')}; "
            f"{amount(table.expected[row, column])} expected; some count this odd happens "
            f"{how_often(p)}."
        )
        self.tests.append((f"{table.family}, oddest count{suffix}", table.family, p, said))

    def _deal(self, games: Sequence[Deals], deal: Deal, suffix: str) -> None:
        seats = [seat for seat in range(deal.seats) if self.seat in (None, seat)]
        if seats[MOST_SEATS:]:
            self.untested.append(f"Seats from {MOST_SEATS} up{suffix} are tested only by --seat.")
            del seats[MOST_SEATS:]
        ranks = tallies(games, deal, seats, by_rank(labels_of(games[0])))
        self._seats(ranks, None, count_hands(games), suffix)
        for name in sorted({game.game for game in games if game.game}):
            if (plugin := plugins.installed().get(name)) and plugin.statistics:
                own = [game for game in games if game.game == name]
                try:
                    figures = tallies(own, deal, seats, resolve_name(plugin.statistics))
                except Exception as error:  # A broken game accuses no one and stops nothing.
                    self.untested.append(f"The statistics of {name} broke down: {error!r}")
                else:
                    self._seats(figures, name, count_hands(own), suffix)

    def _seats(
        self, found: dict[int, list[Tally]], game: str | None, hands: int, suffix: str
    ) -> None:
        family = f"{game} by seat" if game else "ranks by seat"
        for seat, counts in found.items():
            if counts:
                title = f"Seat {seat}, {game or 'ranks'}{suffix}"
                self.seats.append((title, seat, game, hands, counts))
            for count in counts:
                said = f"Seat {seat} had {wording.tally(count, hands)}."
                p = count.total.p(count.observed)
                self.tests.append((f"seat {seat}: {count.noun}{suffix}", family, p, said))

    def limits(self, threshold: float) -> Iterable[str]:
        for name, table in self.positions:
            total = table.total(0, 0)
            needed = total.least_excess(threshold / table.cells())
            yield wording.reach(name, table.cell(0, 0), total.expected, needed)
        for title, seat, _, _, counts in self.seats:
            if seat == self.seats[0][1]:  # Every seat has the same odds.
                rarest = min(reversed(counts), key=lambda count: count.total.expected)
                needed = rarest.total.least_excess(threshold)
                yield wording.reach(title, rarest.noun, rarest.total.expected, needed)
        yield from self.untested
        yield wording.UNSEEN


def _layout(game: Deals) -> Hashable:
    return game.deal and (game.deal.seats, game.deal.cards, game.deal.turned)


def _positions(name: str, table: ByPosition) -> Positions:
    counts, expected, deviations = (
        tuple(tuple(row.tolist()) for row in cells)
        for cells in (table.counts, table.expected, table.deviations())
    )
    return Positions(name, table.hands, table.cards, table.columns, counts, expected, deviations)


def _row(count: Tally, hands: int, threshold: float) -> Row:
    total = count.total
    flagged = total.p(count.observed) <= threshold
    said = wording.tally(count, hands)
    return Row(count.noun, count.observed, total.expected, *total.usual(), flagged, said)


def examine(report: Report, games: Sequence[Deals], seat: int | None = None) -> Audit:
    """Test the deals of verified games. `seat` narrows the tests that are made for each seat."""
    battery = _Battery(seat)
    decks = battery.kinds((game for game in games if game.numbers), labels_of, "decks")
    for place, alike in enumerate(decks, 1):
        labels = labels_of(alike[0])
        name = _DECK_NAMES.get(labels, f"deck {place} of {len(labels):,} cards")
        battery.deck(name, alike, f" ({name})" if decks[1:] else "")

    # Bonferroni's correction holds however the tests depend on each other.
    number = len(battery.tests) or 1
    threshold = LEVEL / number
    tests = tuple(
        Result(name, family, p, min(1.0, p * number), p <= threshold, said)
        for name, family, p, said in battery.tests
    )
    flagged, hands = any(test.flagged for test in tests), count_hands(games)
    outcome: Outcome = "clear"
    if report.verdict == "failed":
        outcome = "failed"
    elif flagged:
        outcome = "flagged"
    elif report.verdict == "unreadable" or not hands:
        outcome = "unreadable"
    return Audit(
        outcome=outcome,
        conclusion=wording.conclusion(report.verdict, hands, tests),
        verdict=report.verdict,
        games=len(games),
        hands=hands,
        flagged=flagged,
        level=LEVEL,
        tests=tests,
        positions=tuple(_positions(*each) for each in battery.positions),
        comparisons=tuple(
            Comparison(title, at, game, dealt, tuple(_row(c, dealt, threshold) for c in counts))
            for title, at, game, dealt, counts in battery.seats
        ),
        endings=wording.endings(report, games),
        limits=tuple(battery.limits(threshold)),
    )
