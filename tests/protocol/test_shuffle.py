from collections import Counter
from itertools import permutations, product

import pytest

from fairdeal.protocol.shuffle import DECKS, deal_out, draw, permute


@pytest.mark.parametrize("size", range(2, 8))
def test_all_draw_sequences_give_each_order_exactly_once(size):
    cards = "abcdefg"[:size]
    sequences = product(*(range(m) for m in range(size, 1, -1)))
    orders = Counter(tuple(permute(cards, iter(draws))) for draws in sequences)
    assert orders == Counter(permutations(cards))


def answers(m, values):
    """What each value alone gives. A rejected one runs out of stream."""
    for value in values:
        try:
            yield draw(iter(value), m)
        except StopIteration:
            continue


def test_accepted_bytes_fall_evenly_for_every_bound():
    for m in range(1, 257):
        assert Counter(answers(m, ([v] for v in range(256)))) == dict.fromkeys(range(m), 256 // m)


@pytest.mark.parametrize("m", [257, 312, 4095, 4096])
def test_accepted_byte_pairs_fall_evenly(m):
    pairs = product(range(256), repeat=2)
    assert Counter(answers(m, pairs)) == dict.fromkeys(range(m), 65536 // m)


@pytest.mark.parametrize("m", [65_537, 100_000, 2**17, 2**17 + 1, 999_999, 1_000_000])
def test_accepted_groups_of_four_bytes_fall_evenly(m):
    """The accepted values are 0 up to a whole multiple of m, and each gives its remainder."""

    def scripted(values):
        return answers(m, (value.to_bytes(4, "big") for value in values))

    first_rejected = 2**32 // m * m
    if m == 65_537:  # One whole run at each end, for the bound that makes this quick.
        assert list(scripted(range(m))) == list(range(m))
        assert list(scripted(range(first_rejected - m, 2**32))) == list(range(m))
    assert list(scripted([0, 1, m - 1, m, 0x01020304])) == [0, 1, m - 1, 0, 0x01020304 % m]
    assert list(scripted([first_rejected - m, first_rejected - 1])) == [0, m - 1]
    assert list(scripted(range(first_rejected, 2**32))) == []


@pytest.mark.parametrize(("m", "width"), [(256, 1), (257, 2), (65_536, 2), (65_537, 4)])
def test_the_width_changes_just_past_256_and_65536(m, width):
    stream = iter(range(8))
    draw(stream, m)
    assert next(stream) == width


def test_a_rejected_value_is_replaced_by_the_next():
    assert draw(iter([240, 255, 239]), 24) == 23
    assert draw(iter([255, 255, 1, 2]), 300) == 258
    assert draw(iter([255, 255, 255, 255, 0, 1, 0, 2]), 100_000) == 65_538


def test_cards_are_numbered_by_rank_then_suit():
    assert [DECKS["euchre24"][c] for c in (0, 5, 23)] == ["9S", "TH", "AC"]
    assert (DECKS["standard52"][0], len(set(DECKS["standard52"]))) == ("2S", 52)


def test_cards_go_out_one_at_a_time_from_the_dealers_left():
    assert deal_out("abcdefg", seats=3, cards=2, dealer=1) == [["b", "e"], ["c", "f"], ["a", "d"]]
