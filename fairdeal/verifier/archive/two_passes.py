"""Two passes over an archive. Memory holds a few hundred bytes a game, and no receipt."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from fairdeal.files.blocks import Block, Span
from fairdeal.files.unread import Problems
from fairdeal.protocol.base_documents import BaseTicket
from fairdeal.verifier.archive.pool import spread
from fairdeal.verifier.archive.spool import Spool
from fairdeal.verifier.deals import Outcome
from fairdeal.verifier.tasks import SpooledBlock, SpooledGame, Worker

TASK_BYTES = 2**20

Item = TypeVar("Item")


def _batches(items: Iterable[Item], size: Callable[[Item], int]) -> Iterator[list[Item]]:
    batch, total = [], 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= TASK_BYTES:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


class Archive(Spool):
    def __init__(self, worker: Worker, jobs: int | None) -> None:
        super().__init__()
        self._worker, self._jobs = worker, jobs
        self.spans: dict[str, list[Span]] = {}  # by game id, where its documents are
        self.outcomes: dict[str, Outcome] = {}
        self.ticket_ids: list[str] = []  # the game of each ticket, in the order of the input

    def scan(self, blocks: Iterable[Block], problems: Problems, tick: Callable[[], None]) -> None:
        """The first pass: read everything, and judge each game that is one whole receipt."""
        spooled = (SpooledBlock(block.name, block.line, self.place(block)) for block in blocks)
        tasks = _batches(spooled, lambda block: block.span.length)
        for receipts, unreadable in spread(self._worker.scan, tasks, self._jobs):
            problems.unreadable += unreadable
            for found in receipts:
                if found.is_ticket:
                    self.ticket_ids.append(found.game_id)
                spans = self.spans.setdefault(found.game_id, [])
                spans.append(
                    self.put(found.place) if isinstance(found.place, bytes) else found.place
                )
                if len(spans) == 1 and found.outcome:
                    self.outcomes[found.game_id] = found.outcome
                else:
                    self.outcomes.pop(found.game_id, None)
            tick()

    def left_to_judge(self, tickets: Mapping[str, Sequence[BaseTicket]]) -> list[SpooledGame]:
        """The games that `scan` could not judge, since they have several receipts or a ticket."""
        game_ids = (self.spans.keys() - self.outcomes.keys()) | tickets.keys()
        return [SpooledGame(i, self.spans.get(i, ()), tickets.get(i, ())) for i in game_ids]

    def join(self, games: Iterable[SpooledGame], show: Callable[[int], None]) -> None:
        """The second pass: read each game's receipts again, and judge them together."""
        tasks, done = _batches(games, lambda game: sum(span.length for span in game.spans)), 0
        for outcomes in spread(self._worker.join, tasks, self._jobs):
            self.outcomes |= {outcome.judged.report.game_id: outcome for outcome in outcomes}
            done += len(outcomes)
            show(done)
