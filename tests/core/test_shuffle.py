from collections import Counter
from itertools import permutations, product

import pytest

from fairdeal.core.shuffle import DECKS, deal_out, draw, permute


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


def test_a_rejected_value_is_replaced_by_the_next():
    assert draw(iter([240, 255, 239]), 24) == 23
    assert draw(iter([255, 255, 1, 2]), 300) == 258


def test_cards_are_numbered_by_rank_then_suit():
    assert [DECKS["euchre24"][c] for c in (0, 5, 23)] == ["9S", "TH", "AC"]
    assert (DECKS["standard52"][0], len(set(DECKS["standard52"]))) == ("2S", 52)


def test_cards_go_out_one_at_a_time_from_the_dealers_left():
    assert deal_out("abcdefg", seats=3, cards=2, dealer=1) == [["b", "e"], ["c", "f"], ["a", "d"]]
