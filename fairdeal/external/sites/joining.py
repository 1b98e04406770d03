"""Joining bets to seeds that are revealed elsewhere, by hashing and never by position."""

import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from fairdeal.external.sites.bets import Bet
from fairdeal.external.sites.schemes import commitments
from fairdeal.external.sites.waiting_bets import WaitingBets

_LIKE_A_SEED = re.compile("[0-9a-fA-F]{30,}")


def _with_seeds(batch: list[Bet], seeds: Mapping[str, str]) -> list[Bet]:
    return [
        replace(bet, server_seed=seeds[bet.hash or ""])
        if bet.server_seed is None and bet.hash in seeds
        else bet
        for bet in batch
    ]


class Joiner:
    def __init__(self, listed: Mapping[str, str], candidates: set[str]) -> None:
        """`listed` has seeds by their hashes. `candidates` grows as the batches are read."""
        self._listed, self._candidates = listed, candidates
        self.has_unmatched_seed = False

    def joined(self, batches: Iterable[list[Bet]]) -> Iterator[list[Bet]]:
        """The same batches, with each seed that was found.

        A bet's seed may come last of all. So from the first bet that lacks its seed, the
        batches wait in a temporary file until the end.
        """
        used: set[str] = set()
        wanted: set[str | None] = set()
        with WaitingBets() as waiting:
            for batch in batches:
                batch = _with_seeds(batch, self._listed) if self._listed else batch
                used.update([bet.server_seed for bet in batch if bet.server_seed])
                wanted.update([bet.hash for bet in batch if bet.server_seed is None])
                if wanted:
                    waiting.add(batch)
                else:
                    yield batch
            if not wanted:
                return
            late = self._late_seeds(used, wanted)
            for batch in waiting.batches():
                yield _with_seeds(batch, late)

    def _late_seeds(self, used: set[str], wanted: set[str | None]) -> dict[str, str]:
        texts = self._candidates | used
        late = {key: text for text in texts for key in commitments(text) if key in wanted}
        if len(late) < len(wanted):
            spare = {*self._candidates, *self._listed.values()} - used - {*late.values()}
            seeds = {text.lower() for text in spare if _LIKE_A_SEED.fullmatch(text)}
            # A list of seeds often has their hashes too.
            hashes = (key for text in texts for key in commitments(text))
            self.has_unmatched_seed = bool(seeds.difference(wanted, self._listed, hashes))
        return late
