"""Bets whose verdict depends on later input, kept on disk so that memory stays small."""

import pickle
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack

from fairdeal.external.sites.bets import Bet


class WaitingBets(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.count = 0  # of batches

    def add(self, batch: list[Bet]) -> None:
        if not self.count:
            self._file = self.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        pickle.dump(batch, self._file)
        self.count += 1

    def batches(self) -> Iterator[list[Bet]]:
        if self.count:
            self._file.seek(0)
        for _ in range(self.count):
            # The file has no name, and holds only what this process wrote.
            yield pickle.load(self._file)
