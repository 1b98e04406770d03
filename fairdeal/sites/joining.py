"""Joining rounds to seeds that are revealed elsewhere, by hashing and never by position."""

import pickle
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack

from msgspec.structs import replace

from fairdeal.sites.rounds import Round
from fairdeal.sites.schemes import commitments


def _with_seeds(batch: list[Round], seeds: Mapping[str, str]) -> list[Round]:
    return [
        replace(played, server_seed=seeds[played.hash or ""])
        if played.server_seed is None and played.hash in seeds
        else played
        for played in batch
    ]


def joined(
    batches: Iterable[list[Round]], seeds: Mapping[str, str], candidates: set[str]
) -> Iterator[list[Round]]:
    """The same batches, with each seed that `seeds` or `candidates` holds.

    `candidates` grows as the batches are read, and a round's seed may come last of all. So from
    the first round that lacks its seed, the batches wait in a temporary file until the end.
    """
    wanted: set[str | None] = set()
    waiting = 0
    with ExitStack() as stack:
        for batch in batches:
            batch = _with_seeds(batch, seeds) if seeds else batch
            candidates.update([played.server_seed for played in batch if played.server_seed])
            wanted.update([played.hash for played in batch if played.server_seed is None])
            if not wanted:
                yield batch
                continue
            if not waiting:
                file = stack.enter_context(tempfile.TemporaryFile())
            pickle.dump(batch, file)
            waiting += 1
        if not waiting:
            return
        late = {key: text for text in candidates for key in commitments(text) if key in wanted}
        candidates.clear()
        file.seek(0)
        for _ in range(waiting):
            # The file has no name, and holds only what this process wrote.
            yield _with_seeds(pickle.load(file), late)
