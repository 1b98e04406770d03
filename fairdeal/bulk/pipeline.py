"""From paths to a report, for `verify`, `audit` and the library's `verify_files`.

1. `inputs` finds the files, opens them, and cuts their text into blocks.
2. A small input is read at once. A large one goes through `two_passes`, on several processes.
3. Either way, `core.verdicts.judge` judges each game by its own receipts and tickets.
4. `core.verdicts.conclude` compares the games with each other, and gives the verdict.
"""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Literal, NamedTuple

from fairdeal.bulk import two_passes
from fairdeal.bulk.deals import Deals
from fairdeal.bulk.tasks import Worker, reread
from fairdeal.core.base_documents import BaseTicket, Verifiable
from fairdeal.core.findings import Report
from fairdeal.core.verdicts import Policy, by_game, conclude
from fairdeal.inputs.blocks import Block, all_blocks
from fairdeal.inputs.find_files import JSON_SUFFIXES, find
from fairdeal.inputs.json_texts import read_blocks
from fairdeal.inputs.opening import open_files
from fairdeal.inputs.read_progress import ReadProgress
from fairdeal.inputs.tickets import SavedTickets, read_given, read_saved
from fairdeal.inputs.unread import Problems, Skipped
from fairdeal.inputs.wrong_command import TICKET_AS_RECEIPT, except_in, once_for_each_file

MOST_IN_FULL = 3  # A report on this many games, or fewer, keeps their receipts to show.

Progress = Callable[[str, int | None], AbstractContextManager[Callable[[int], None]]]
"""From the name and size of a stage to a function that is told how much of it is done."""

Compared = Mapping[str, Mapping[int, Sequence[int]]]
"""For each game with a ticket, and each seat, the hands or positions that were compared with it."""


class Verification(NamedTuple):
    """A report, with what else the commands show of the same input."""

    report: Report
    receipts: Mapping[str, Sequence[Verifiable]]  # by game id; may be empty past `MOST_IN_FULL`
    deals: list[Deals]
    compared: Compared
    private_ids: set[str]  # the games that are private deals
    draw_ids: set[str]  # the entries of the report that are draws
    skipped: Skipped


def _no_progress(stage: str, size: int | None) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda done: None)


def _look_ahead(blocks: Iterator[Block]) -> tuple[bool, Iterator[Block]]:
    """Whether the whole input is less than one task, and its blocks, which are not kept."""
    head: deque[Block] = deque()
    size = 0
    while size < two_passes.TASK_BYTES and (block := next(blocks, None)):
        head.append(block)
        size += len(block.text)

    def every_block() -> Iterator[Block]:
        while head:
            yield head.popleft()
        yield from blocks

    return size < two_passes.TASK_BYTES, every_block()


def verify_paths(
    paths: Iterable[Path],
    policy: Policy,
    ticket_paths: Sequence[Path] = (),
    *,
    typed_tickets: Iterable[BaseTicket] = (),
    saved_tickets: Literal["none", "matching", "all"] = "matching",
    keep_deals: bool = False,
    jobs: int | None = None,
    progress: Progress = _no_progress,
) -> Verification:
    """Judge every game in these files and folders.

    `saved_tickets` says which of the data folder's tickets to use: `matching` means those whose
    game is in the input. `keep_deals` also gives each game's cards, for an audit.
    """
    problems = Problems()
    files = find(paths, JSON_SUFFIXES, problems)
    given = [*typed_tickets, *read_given(ticket_paths, files, problems)]

    def saved_for(game_ids: Container[str]) -> SavedTickets:
        if saved_tickets == "none":
            return SavedTickets([], [])
        return read_saved(None if saved_tickets == "all" else game_ids, problems)

    bytes_read, worker = ReadProgress(files), Worker(policy, keep_deals)
    blocks = all_blocks(open_files(files, JSON_SUFFIXES, problems, bytes_read), problems)
    is_small, blocks = _look_ahead(blocks)

    if is_small:
        receipts = by_game(read_blocks(Verifiable, blocks, problems))
        saved = saved_for(receipts)
        outcomes = worker.outcomes(receipts, by_game([*given, *saved.tickets]))
    else:
        with two_passes.Archive(worker, jobs) as archive:
            with progress("Verifying", bytes_read.total) as show:
                archive.scan(blocks, problems, lambda: show(bytes_read.done()))
            saved = saved_for(archive.spans)
            rest = archive.left_to_judge(by_game([*given, *saved.tickets]))
            with progress("Joining games", len(rest)) as show:
                archive.join(rest, show)
            outcomes = list(archive.outcomes.values())
            shown = archive.spans if len(outcomes) <= MOST_IN_FULL else {}
            receipts = {game_id: reread(game_id, spans) for game_id, spans in shown.items()}

    games = [outcome.judged for outcome in outcomes]
    deals = [outcome.deals for outcome in outcomes if outcome.deals]
    ticket_files = find(ticket_paths, JSON_SUFFIXES, Problems())
    unreadable = except_in(ticket_files, TICKET_AS_RECEIPT, once_for_each_file(problems.unreadable))
    return Verification(
        conclude(games, unreadable, saved.other_seeds),
        receipts,
        sorted(deals, key=lambda game: game.game_id),
        {game.report.game_id: game.compared for game in games if game.compared is not None},
        {game.report.game_id for game in games if game.is_private},
        {game.report.game_id for game in games if game.is_draw},
        problems.skipped,
    )
