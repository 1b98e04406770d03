"""Bets whose verdict depends on later input, kept on disk so that memory stays small."""

import pickle
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile

from fairdeal.external.sites.bets import Bet


class WaitingBets(SpooledTemporaryFile[bytes]):
    def __init__(self) -> None:
        super().__init__(max_size=2**20)
        self.count = 0  # of batches

    def add(self, batch: list[Bet]) -> None:
        pickle.dump(batch, self)
        self.count += 1

    def batches(self) -> Iterator[list[Bet]]:
        self.seek(0)
        for _ in range(self.count):
            # The file has no name, and holds only what this process wrote.
            yield pickle.load(self)
