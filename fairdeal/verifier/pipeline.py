"""From paths to a report, for `verify`, `audit` and the library's `verify_files`.

1. `files` finds the files, opens them, and cuts their text into blocks.
2. A small input is read at once. A large one goes through `archive`, on several processes.
3. Either way, `protocol.verdicts.judge` judges each game by its own receipts and tickets.
4. `protocol.comparing_games` compares the games with each other, and gives the verdict.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import AbstractContextManager, ExitStack, nullcontext
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import msgspec

from fairdeal.files.blocks import Block, all_blocks
from fairdeal.files.find_files import JSON_SUFFIXES, find
from fairdeal.files.json_texts import read_blocks
from fairdeal.files.opening import ReadProgress, open_files
from fairdeal.files.unread import NotRead, Skipped
from fairdeal.protocol.base_documents import AnyDocument, BaseTicket, Verifiable
from fairdeal.protocol.comparing_games import NOTHING_SAVED, SavedGames, conclude
from fairdeal.protocol.findings import Report
from fairdeal.protocol.verdicts import Judged, Policy, by_game
from fairdeal.verifier.evening import Entry, in_order
from fairdeal.verifier.outcomes import Worker
from fairdeal.verifier.saved_receipts import saved_games
from fairdeal.verifier.tickets import SavedTickets, read_given, read_saved

if TYPE_CHECKING:
    from fairdeal.verifier.deals import Deals

TASK_BYTES = 2**20  # how much input one process takes at a time
MAX_IN_FULL = 3  # A report on this many games, or fewer, keeps their receipts to show.

Progress = Callable[[str, int | None], AbstractContextManager[Callable[[int], None]]]
"""From the name and size of a stage to a function that is told how much of it is done."""


class Verification(NamedTuple):
    """A report, with what else the commands show of the same input."""

    report: Report
    receipts: Mapping[str, Sequence[AnyDocument]]  # by game id; may be empty past `MAX_IN_FULL`
    deals: "list[Deals]"
    games: Mapping[str, Judged]  # by id, those of the report that are in the input
    evening: list[Entry]
    saved: SavedGames
    skipped: Skipped

    @property
    def draw_ids(self) -> set[str]:
        formats = ("fairdeal-draw/1", "fairdeal-draw/2")
        return {game_id for game_id, game in self.games.items() if game.format in formats}

    @property
    def tickets_without_receipt(self) -> set[str]:
        """The games outside the report of which the data folder has a ticket and no receipt."""
        outside = self.saved.tickets.keys() - {game.game_id for game in self.report.games}
        return {game_id for game_id in outside if not self.saved.has_receipt(game_id)}


def _no_progress(stage: str, size: int | None) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda done: None)


def _look_ahead(blocks: Iterator[Block]) -> tuple[bool, Iterator[Block]]:
    """Whether the whole input is less than one task, and its blocks, which are not kept."""
    head = []
    size = 0
    while size < TASK_BYTES and (block := next(blocks, None)):
        head.append(block)
        size += len(block.text)
    # Unlike the list, its iterator lets go of the blocks once it has given the last.
    return size < TASK_BYTES, chain(iter(head), blocks)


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
    not_read = NotRead()
    files = find(paths, JSON_SUFFIXES, not_read)
    given = read_given(ticket_paths, files, not_read)
    tickets = [*typed_tickets, *(item for item in given if isinstance(item, BaseTicket))]
    in_saved_states = (
        Block("", 0, msgspec.json.encode(item).decode())
        for item in given
        if isinstance(item, Verifiable)
    )

    def saved_for(game_ids: Set[str]) -> SavedTickets:
        if saved_tickets == "none":
            return SavedTickets([], {})
        asked_about = game_ids | {ticket.game_id for ticket in tickets}
        return read_saved(None if saved_tickets == "all" else asked_about, not_read)

    bytes_read, worker = ReadProgress(files), Worker(policy, keep_deals)
    in_files = all_blocks(open_files(files, JSON_SUFFIXES, not_read, bytes_read), not_read)
    is_small, blocks = _look_ahead(chain(in_files, in_saved_states))

    with ExitStack() as stack:
        if is_small:
            read = list(read_blocks(AnyDocument, blocks, not_read))
            ticket_ids = [item.game_id for item in read if isinstance(item, BaseTicket)]
            documents = by_game(read)
            found = saved_for(documents.keys())
            outcomes = worker.outcomes(documents, by_game([*tickets, *found.tickets]))
        else:
            from fairdeal.verifier.archive.two_passes import Archive

            archive = stack.enter_context(Archive(worker, jobs, TASK_BYTES))
            with progress("Verifying", bytes_read.total) as show:
                archive.scan(blocks, not_read, lambda: show(bytes_read.done()))
            found = saved_for(archive.spans.keys())
            rest = archive.left_to_judge(by_game([*tickets, *found.tickets]))
            with progress("Joining games", len(rest)) as show:
                archive.join(rest, show)
            outcomes, ticket_ids = list(archive.outcomes.values()), archive.ticket_ids
        saved = NOTHING_SAVED if saved_tickets == "none" else saved_games(found.others)
        games = [outcome.judged for outcome in outcomes]
        report = conclude(games, not_read.unreadable, saved, policy.picked)
        reported = {game.game_id for game in report.games}
        if not is_small:
            documents = archive.documents(reported if len(reported) <= MAX_IN_FULL else ())

    outcomes = [outcome for outcome in outcomes if outcome.judged.report.game_id in reported]
    deals = [outcome.deals for outcome in outcomes if outcome.deals]
    entries = [outcome.entry for outcome in outcomes if outcome.entry]
    return Verification(
        report=report,
        receipts=documents,
        deals=sorted(deals, key=lambda game: game.game_id),
        games={outcome.judged.report.game_id: outcome.judged for outcome in outcomes},
        evening=in_order(entries, [*(ticket.game_id for ticket in tickets), *ticket_ids], saved),
        saved=saved,
        skipped=not_read.skipped,
    )
