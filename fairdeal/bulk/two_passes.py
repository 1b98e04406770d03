"""Two passes over an archive. Memory holds a few hundred bytes a game, and no receipt."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from fairdeal.bulk.pool import spread
from fairdeal.bulk.spool import Shelf, Span
from fairdeal.bulk.tasks import Outcome, Piece, Scattered, Worker, reread
from fairdeal.core.open.documents import Receipt, Ticket
from fairdeal.inputs.blocks import Block
from fairdeal.inputs.unread import Problems

TASK_BYTES = 2**20

Item = TypeVar("Item")


def _batches(items: Iterable[Item], size: Callable[[Item], int]) -> Iterator[list[Item]]:
    batch, total = [], 0
    for item in items:
        batch.append(item)
        if (total := total + size(item)) >= TASK_BYTES:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


class Archive(Shelf):
    def __init__(self, worker: Worker, jobs: int | None) -> None:
        super().__init__()
        self._worker, self._jobs = worker, jobs
        self._spans: dict[str, list[Span]] = {}
        self.outcomes: dict[str, Outcome] = {}

    @property
    def game_ids(self) -> Collection[str]:
        return self._spans

    def scan(self, blocks: Iterable[Block], problems: Problems, tick: Callable[[], None]) -> None:
        """Read everything, and judge each game that has just one receipt, a whole one."""
        pieces = (Piece(block.name, block.line, self.place(block)) for block in blocks)
        tasks = _batches(pieces, lambda piece: piece.span[2])
        for found, unreadable in spread(self._worker.scan, tasks, self._jobs):
            problems.unreadable += unreadable
            for game_id, place, outcome in found:
                span = self.put(place) if isinstance(place, bytes) else place
                if game_id in self._spans:
                    self._spans[game_id].append(span)
                    self.outcomes.pop(game_id, None)
                else:
                    self._spans[game_id] = [span]
                    if outcome:
                        self.outcomes[game_id] = outcome
            tick()

    def unsettled(self, tickets: Mapping[str, Sequence[Ticket]]) -> list[Scattered]:
        """The games that `scan` could not judge, since they have several receipts or a ticket."""
        game_ids = (self._spans.keys() - self.outcomes.keys()) | tickets.keys()
        return [Scattered(i, self._spans.get(i, ()), tickets.get(i, ())) for i in game_ids]

    def gather(self, games: Iterable[Scattered], show: Callable[[int], None]) -> None:
        tasks, done = _batches(games, lambda game: sum(span[2] for span in game.spans)), 0
        for outcomes in spread(self._worker.gather, tasks, self._jobs):
            self.outcomes |= {outcome[0].report.game_id: outcome for outcome in outcomes}
            show(done := done + len(outcomes))

    def receipts(self, game_id: str) -> list[Receipt]:
        return reread(game_id, self._spans[game_id])
