"""From paths to a report, for each command that verifies: in memory, or in bulk."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from fairdeal import files, home
from fairdeal.archive import stream
from fairdeal.archive.deals import Deals
from fairdeal.archive.tasks import Worker
from fairdeal.cli.progress import progress
from fairdeal.cli.report import MOST_IN_FULL
from fairdeal.core import verify as core
from fairdeal.core.documents import Receipt, Ticket
from fairdeal.core.findings import Report, Unreadable

JobsOption = Annotated[
    int | None,
    typer.Option(
        min=1, max=256, metavar="N", help="Processes to use; one for each core if left out."
    ),
]


class Survey(NamedTuple):
    report: Report
    receipts: Mapping[str, Sequence[Receipt]]  # at least where the report shows games in full
    deals: list[Deals]


def survey(
    paths: Iterable[Path],
    policy: core.Policy,
    ticket_paths: Iterable[Path] = (),
    *,
    jobs: int | None = None,
    keep_deals: bool = False,
    typed: Iterable[Ticket] = (),
) -> Survey:
    damaged: list[Unreadable] = []

    def tickets(game_ids: Collection[str]) -> dict[str, list[Ticket]]:
        saved = [*ticket_paths, *home.ticket_paths(game_ids)]
        return core.tickets_by_game([*typed, *files.documents(Ticket, saved, damaged)])

    found = list(files.find(paths, files.JSON_SUFFIXES))
    meter, worker = files.Meter(found), Worker(policy, keep_deals)
    blocks, head, size = files.all_blocks(found, damaged, meter), [], 0
    while size < stream.TASK_BYTES and (block := next(blocks, None)):
        head.append(block)
        size += len(block.text)

    if size < stream.TASK_BYTES:
        receipts = core.by_game(files.read_blocks(Receipt, head, damaged))
        held = tickets(receipts)
        outcomes = [
            worker.outcome(i, receipts.get(i, ()), held.get(i, ())) for i in {*receipts, *held}
        ]
    else:
        with stream.Archive(worker, jobs) as archive:
            with progress("Verifying", meter.total) as show:
                archive.scan(chain(head, blocks), damaged, lambda: show(meter.done()))
            unsettled = archive.unsettled(tickets(archive.game_ids))
            with progress("Joining games", len(unsettled)) as show:
                archive.gather(unsettled, show)
            outcomes = list(archive.outcomes.values())
            few = archive.game_ids if len(outcomes) <= MOST_IN_FULL else ()
            receipts = {game_id: archive.receipts(game_id) for game_id in few}

    report = core.conclude([judged for judged, _ in outcomes], damaged)
    deals = sorted((deals for _, deals in outcomes if deals), key=lambda deals: deals.game_id)
    return Survey(report, receipts, deals)
