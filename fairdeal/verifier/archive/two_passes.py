"""Two passes over an archive. Memory holds a few hundred bytes a game, and no receipt."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from fairdeal.files.blocks import Block, Span
from fairdeal.files.unread import NotRead
from fairdeal.protocol.base_documents import AnyDocument, BaseTicket
from fairdeal.verifier.archive.pool import spread
from fairdeal.verifier.archive.spool import Spool
from fairdeal.verifier.archive.tasks import SpooledBlock, SpooledGame, join, reread, scan
from fairdeal.verifier.outcomes import Outcome, Worker

Item = TypeVar("Item")


def _batches(
    items: Iterable[Item], size: Callable[[Item], int], limit: int
) -> Iterator[list[Item]]:
    batch, total = [], 0
    for item in items:
        batch.append(item)
        total += size(item)
        if total >= limit:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


class Archive(Spool):
    def __init__(self, worker: Worker, jobs: int | None, task_bytes: int) -> None:
        super().__init__()
        self._worker, self._jobs, self._task_bytes = worker, jobs, task_bytes
        self.spans: dict[str, list[Span]] = {}  # by game id, where its documents are
        self.outcomes: dict[str, Outcome] = {}
        self.ticket_ids: list[str] = []  # the game of each ticket, in the order of the input

    def scan(self, blocks: Iterable[Block], not_read: NotRead, tick: Callable[[], None]) -> None:
        """The first pass: read everything, and judge each game that is one whole receipt."""
        spooled = (SpooledBlock(block.name, block.line, self.place(block)) for block in blocks)
        tasks = _batches(spooled, lambda block: block.span.length, self._task_bytes)
        for receipts, unreadable in spread(partial(scan, self._worker), tasks, self._jobs):
            not_read.unreadable += unreadable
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
        tasks = _batches(games, lambda game: sum(s.length for s in game.spans), self._task_bytes)
        done = 0
        for outcomes in spread(partial(join, self._worker), tasks, self._jobs):
            self.outcomes |= {outcome.judged.report.game_id: outcome for outcome in outcomes}
            done += len(outcomes)
            show(done)

    def documents(self, game_ids: Iterable[str]) -> dict[str, list[AnyDocument]]:
        return {i: reread(i, self.spans[i]) for i in game_ids if i in self.spans}
