"""Joining rounds to seeds that are revealed elsewhere, by hashing and never by position."""

import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from fairdeal.external.sites.remarks import Remark
from fairdeal.external.sites.rounds import Round
from fairdeal.external.sites.schemes import commitments
from fairdeal.external.sites.waiting_rounds import WaitingRounds
from fairdeal.protocol.phrases import counted

UNMATCHED_SEED = "unmatched_seed"

_LIKE_A_SEED = re.compile("[0-9a-fA-F]{30,}")


def _with_seeds(batch: list[Round], seeds: Mapping[str, str]) -> list[Round]:
    return [
        replace(played, server_seed=seeds[played.hash or ""])
        if played.server_seed is None and played.hash in seeds
        else played
        for played in batch
    ]


class Joiner:
    def __init__(self, listed: Mapping[str, str], candidates: set[str]) -> None:
        """`listed` has seeds by their hashes. `candidates` grows as the batches are read."""
        self._listed, self._candidates = listed, candidates
        self._unmatched = 0

    def joined(self, batches: Iterable[list[Round]]) -> Iterator[list[Round]]:
        """The same batches, with each seed that was found.

        A round's seed may come last of all. So from the first round that lacks its seed, the
        batches wait in a temporary file until the end.
        """
        used: set[str] = set()
        wanted: set[str | None] = set()
        with WaitingRounds() as waiting:
            for batch in batches:
                batch = _with_seeds(batch, self._listed) if self._listed else batch
                used.update([played.server_seed for played in batch if played.server_seed])
                wanted.update([played.hash for played in batch if played.server_seed is None])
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
            self._unmatched = len(seeds.difference(wanted, self._listed, hashes))
        return late

    def notes(self) -> Iterator[Remark]:
        if self._unmatched:
            message = (
                f"no round's hash fits {counted(self._unmatched, 'revealed seed')} in the input. "
                "If the site gave such a seed for the rounds that lack one, it is false or "
                "mistyped: compare the two with --server-seed and --hash"
            )
            yield Remark(UNMATCHED_SEED, "note", message)
