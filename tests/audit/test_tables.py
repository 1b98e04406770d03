from itertools import permutations

import numpy as np
import pytest
from scipy import stats

from fairdeal.audit.tables import ByPosition, Neighbours, Succession

TABLES = [ByPosition, Neighbours, Succession]


def shuffled(labels, hands, seed):
    cards = np.tile([labels.index(label) for label in labels], (hands, 1))
    return np.random.default_rng(seed).permuted(cards, axis=1)


@pytest.mark.parametrize("kind", TABLES)
@pytest.mark.parametrize("labels", ["abc", "abcde", "aabbc", "aaabb", "aaaab"])
def test_over_every_order_the_statistic_averages_its_degrees_of_freedom(kind, labels):
    cards = [labels.index(label) for label in labels]
    before = [cards] * kind.overlap
    tables = [kind(labels, np.array([*before, order])) for order in permutations(cards)]
    assert np.mean([t.statistic(t.counts) for t in tables]) == pytest.approx(tables[0].freedom())
    assert np.mean([t.counts for t in tables], axis=0) == pytest.approx(tables[0].expected)


@pytest.mark.parametrize("kind", TABLES)
@pytest.mark.parametrize(
    ("labels", "hands"), [("abcdefghijklmnopqrstuvwx", 300), ("aaaabbbccd", 1100)]
)
def test_honest_p_values_are_uniform(kind, labels, hands):
    ps = [kind(labels, shuffled(labels, hands, seed)).p() for seed in range(300)]
    assert stats.kstest(ps, "uniform").pvalue > 0.001


@pytest.mark.parametrize("kind", TABLES)
def test_simulated_p_values_are_uniform(kind, monkeypatch):
    monkeypatch.setattr("fairdeal.audit.tables._SIMULATED_CARDS", 100_000)
    labels = "aaabbcdefghi"
    ps = [kind(labels, shuffled(labels, 10, seed)).p() for seed in range(200)]
    assert stats.kstest(ps, "uniform").pvalue > 0.001


@pytest.mark.parametrize("kind", TABLES)
def test_counting_in_pieces_changes_nothing(kind, monkeypatch):
    decks = shuffled("abcde", 50, 0)
    whole = kind("abcde", decks).counts
    monkeypatch.setattr("fairdeal.audit.decks.CARDS_AT_ONCE", 35)
    assert (kind("abcde", decks).counts == whole).all()
