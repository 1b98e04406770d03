"""The batch code against the core, which is the definition."""

import random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from fairdeal.protocol.shuffle import hand_seed, permute, sha256
from fairdeal.protocol.tree import seed_tree
from fairdeal.verifier.archive.vectorized import hash_all, seed_trees, shuffle_all

BYTES = st.one_of(st.integers(0, 255), st.integers(200, 255))


@given(st.sampled_from([2, 3, 24, 52, 256]), st.integers(0, 20), st.data())
def test_a_batch_shuffles_as_the_core_does_or_says_that_it_ran_out(size, spare, data):
    row = st.lists(BYTES, min_size=size - 1 + spare, max_size=size - 1 + spare)
    rows = data.draw(st.lists(row, min_size=1, max_size=4))
    decks, enough = shuffle_all(np.array(rows, np.uint8), size)
    for stream, deck, sufficed in zip(rows, decks.tolist(), enough, strict=True):
        try:
            expected = permute(range(size), iter(stream))
        except StopIteration:
            expected = None
        assert (deck if sufficed else None) == expected


def test_a_batch_of_trees_has_the_cores_seeds_and_roots():
    masters = ["1" * 64, "2" * 64, "3" * 64]
    for capacity in [*range(1, 70), 4096]:
        seeds, roots = seed_trees([master.encode() for master in masters], capacity)
        assert roots == [seed_tree(master, capacity).root for master in masters]
        assert seeds[2] == ",".join(hand_seed(masters[2], n + 1) for n in range(capacity))


def test_the_batch_hash_is_the_cores_at_every_length_that_it_meets():
    messages = [random.Random(size).randbytes(size) for size in range(1200)]
    assert hash_all(messages) == b"".join(map(sha256, messages))
