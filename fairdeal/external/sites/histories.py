"""From the paths that a user names to checked bets, for `check` and `audit` alike."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing
from itertools import islice
from pathlib import Path

from fairdeal.external.sites.bets import Bet
from fairdeal.external.sites.checking import History, Result
from fairdeal.external.sites.files import history_files, seed_lists
from fairdeal.external.sites.files.column_names import read_mapping
from fairdeal.external.sites.files.columns import Reading
from fairdeal.external.sites.files.fields import Found, OtherGame, scheme_named
from fairdeal.external.sites.findings import CheckFinding, finding, verdict_of
from fairdeal.external.sites.joining import Joiner
from fairdeal.external.sites.nonces import Nonces
from fairdeal.external.sites.randomness import SchemeError
from fairdeal.external.sites.searches import searched
from fairdeal.files.find_files import expanded, find
from fairdeal.files.input_kinds import HISTORY_SUFFIXES
from fairdeal.files.opening import ReadProgress, open_files
from fairdeal.files.unread import NotRead
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import WORST_FIRST, Unreadable, Verdict

MAX_UNREADABLE = 10_000
_BATCH = 256  # Reading and checking are each quicker in a run than taken in turns.

Progress = Callable[[str, int | None], AbstractContextManager[Callable[[int], None]]]


class Histories:
    """One run over a player's records. The verdict and notes are whole after `checked` ends."""

    def __init__(self, scheme: str | None, columns: Iterable[str], seeds: Sequence[Path]) -> None:
        default = None if scheme is None else scheme_named(scheme)
        self.reading = Reading(default, read_mapping(columns))
        self.not_read, self.nonces = NotRead(), Nonces()
        self.history = History(self.nonces, default)
        listed: dict[str, str] = {}
        for file in open_files(expanded(seeds), seed_lists.SUFFIXES, self.not_read):
            try:
                listed |= seed_lists.seeds_by_hash(file)
            except UnreadableError as error:
                self.not_read.refuse(file.name, str(error))
        self._joiner = Joiner(listed, self.reading.leftovers.seeds)

    def bets_among(self, batch: Iterable[Found]) -> list[Bet]:
        """The rest is recorded: what could not be read, and bets on other games."""
        bets = []
        for found in batch:
            if isinstance(found, Bet):
                bets.append(found)
            elif isinstance(found, OtherGame):
                self.reading.leftovers.other_game(found.name)
                if found.bet:
                    self.nonces.add_other_game(found.bet)
            else:
                self.not_read.unreadable.append(found)
        return bets

    def read(self, paths: Sequence[Path], progress: Progress) -> Iterator[list[Bet]]:
        not_read = self.not_read
        found = find(paths, HISTORY_SUFFIXES, not_read)
        bytes_read, unreadable = ReadProgress(found), not_read.unreadable
        with progress("Checking", bytes_read.total) as show:
            for file in open_files(found, HISTORY_SUFFIXES, not_read, bytes_read):
                most = len(unreadable) + MAX_UNREADABLE
                with closing(history_files.bets(file, self.reading, not_read)) as rows:
                    while len(unreadable) < most and (batch := list(islice(rows, _BATCH))):
                        yield self.bets_among(batch)
                        show(bytes_read.done())
                if len(unreadable) >= most:
                    not_read.refuse(unreadable[-1].source, "reading stopped: too many bad rows")
        for name in sorted(self.reading.unused_names):
            not_read.refuse("--column", f"no bet has a column named {name!r}")

    def checked(self, batches: Iterable[list[Bet]]) -> Iterator[tuple[Bet, Result]]:
        for batch in searched(self._joiner.joined(batches), self.history.search):
            for bet in batch:
                try:
                    yield bet, self.history.check(bet)
                except SchemeError as error:
                    self.not_read.refuse(bet.source, str(error))

    def verdict(self) -> Verdict:
        verdicts: set[Verdict] = set(self.history.verdicts)
        if self.not_read.unreadable or not verdicts:
            verdicts.add("unreadable")
        verdicts.add(verdict_of(self.input_notes()))
        return min(verdicts, key=WORST_FIRST.index)

    def unreadable(self) -> list[Unreadable]:
        return list(dict.fromkeys(self.not_read.unreadable))

    def input_notes(self) -> list[CheckFinding]:
        """About what the input holds besides the bets that were checked."""
        unmatched = [finding("unmatched_seed")] if self._joiner.has_unmatched_seed else []
        return [*self.reading.leftovers.notes(), *unmatched]

    def notes(self) -> list[CheckFinding]:
        return [*self.input_notes(), *self.history.notes(), *self.nonces.notes()]
