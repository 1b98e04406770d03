"""From paths to a report, for each command that verifies: in memory, or in bulk."""

from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from fairdeal.bulk import two_passes
from fairdeal.bulk.tasks import Worker
from fairdeal.cli.render.progress import progress
from fairdeal.cli.render.verify_report import MOST_IN_FULL, Survey
from fairdeal.core import verdicts as core
from fairdeal.core.open.documents import Receipt, Ticket
from fairdeal.inputs.blocks import all_blocks
from fairdeal.inputs.finding import JSON_SUFFIXES, find
from fairdeal.inputs.json_texts import read_blocks
from fairdeal.inputs.meter import Meter
from fairdeal.inputs.opening import open_files
from fairdeal.inputs.tickets import read_given, read_saved
from fairdeal.inputs.unread import Problems
from fairdeal.inputs.wrong_command import TICKET_AS_RECEIPT, except_in, once_for_each_file

JobsOption = Annotated[
    int | None,
    typer.Option(
        min=1, max=256, metavar="N", help="Processes to use; one for each core if left out."
    ),
]


def survey(
    paths: Iterable[Path],
    policy: core.Policy,
    ticket_paths: Sequence[Path] = (),
    *,
    jobs: int | None = None,
    keep_deals: bool = False,
    typed: Iterable[Ticket] = (),
    all_saved_tickets: bool = False,
) -> Survey:
    """With `all_saved_tickets`, a saved ticket is a game of the report even without a receipt."""
    problems = Problems()
    found = find(paths, JSON_SUFFIXES, problems)
    given = [*typed, *read_given(ticket_paths, found, problems)]
    meter, worker = Meter(found), Worker(policy, keep_deals)
    blocks = all_blocks(open_files(found, JSON_SUFFIXES, problems, meter), problems)
    head, size = [], 0
    while size < two_passes.TASK_BYTES and (block := next(blocks, None)):
        head.append(block)
        size += len(block.text)

    if size < two_passes.TASK_BYTES:
        receipts = core.by_game(read_blocks(Receipt, head, problems))
        saved = read_saved(None if all_saved_tickets else receipts, problems)
        held = core.tickets_by_game([*given, *saved.tickets])
        outcomes = [
            worker.outcome(i, receipts.get(i, ()), held.get(i, ())) for i in {*receipts, *held}
        ]
    else:
        with two_passes.Archive(worker, jobs) as archive:
            with progress("Verifying", meter.total) as show:
                archive.scan(chain(head, blocks), problems, lambda: show(meter.done()))
            saved = read_saved(None if all_saved_tickets else archive.game_ids, problems)
            unsettled = archive.unsettled(core.tickets_by_game([*given, *saved.tickets]))
            with progress("Joining games", len(unsettled)) as show:
                archive.gather(unsettled, show)
            outcomes = list(archive.outcomes.values())
            few = archive.game_ids if len(outcomes) <= MOST_IN_FULL else ()
            receipts = {game_id: archive.receipts(game_id) for game_id in few}

    games = [judged for judged, _ in outcomes]
    ticket_files = find(ticket_paths, JSON_SUFFIXES, Problems())
    unreadable = except_in(ticket_files, TICKET_AS_RECEIPT, once_for_each_file(problems.unreadable))
    return Survey(
        core.conclude(games, unreadable, saved.other_seeds),
        receipts,
        sorted((deals for _, deals in outcomes if deals), key=lambda deals: deals.game_id),
        {game.report.game_id: game.compared for game in games if game.compared is not None},
        problems.skipped,
    )
