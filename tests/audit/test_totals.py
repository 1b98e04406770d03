import numpy as np
import pytest
from scipy import stats

from fairdeal.audit import wording
from fairdeal.audit.seats import Tally
from fairdeal.audit.totals import Total, drawn


@pytest.mark.parametrize("hands", [1, 10, 1900, 1_000_000])
@pytest.mark.parametrize("chance", [1 / 759, 0.5, 0.99])
def test_tails_are_the_binomials(hands, chance):
    total, law = Total({(1 - chance, chance): hands}), stats.binom(hands, chance)
    for count in law.ppf([1e-6, 0.01, 0.7, 1 - 1e-6]).astype(int):
        tail = law.sf(count - 1) if count >= law.mean() else law.cdf(count)
        assert total.tail(count) == pytest.approx(tail, rel=1e-3)


@pytest.mark.parametrize("hands", [1, 10, 200])
def test_no_p_value_comes_more_often_than_it_says(hands):
    odds, mass = drawn(24, 4, 5), np.ones(1)
    for _ in range(hands):
        mass = np.convolve(mass, odds)
    total = Total({odds: hands})
    ps = np.array([total.p(count) for count in range(len(mass))])
    for p in ps[ps > 1e-200]:
        assert mass[ps <= p].sum() <= p * 1.001


def test_the_odds_of_a_hand_are_hypergeometric():
    assert drawn(24, 8, 5) == pytest.approx(stats.hypergeom(24, 8, 5).pmf(range(6)))
    assert drawn(4, 3, 3) == (0, 0, 0.75, 0.25)


@pytest.mark.parametrize(
    ("count", "said"),
    [
        (
            3,
            "3 farmer's hands in 1,900 deals; about 2.5 were expected. A count this high comes by "
            "chance 46% of the time.",
        ),
        (
            1,
            "1 farmer's hand in 1,900 deals; about 2.5 were expected. A count this low comes by "
            "chance 29% of the time.",
        ),
    ],
)
def test_a_count_is_put_in_a_players_words(count, said):
    total = Total({(758 / 759, 1 / 759): 1900})
    assert wording.tally(Tally("farmer's hand", "farmer's hands", count, total)) == said


@pytest.mark.parametrize(
    ("chance", "hands", "said"),
    [
        (1e-5, 2, "fewer than 0.01 were expected. A flag takes 1 or more."),
        (
            1 / 52,
            2,
            "about 0.04 were expected. There are too few deals for any count to be flagged.",
        ),
        (1 / 52, 5, "about 0.1 were expected. A flag takes 3 or more."),
        (0.5, 15, "about 7.5 were expected. A flag takes 15 or more, or exactly 0."),
        (0.5, 100, "about 50 were expected. A flag takes 70 or more, or 30 or fewer."),
    ],
)
def test_what_a_flag_takes_is_said_in_counts(chance, hands, said):
    assert wording.limit("Aces", Total({(1 - chance, chance): hands}), 1e-4) == f"Aces: {said}"


def test_hands_with_different_odds_add_up_exactly():
    parts = {(5 / 6, 1 / 6): 40, (0.5, 0.5): 7, (0.0, 1.0): 3, drawn(52, 4, 2): 20}
    mass = np.ones(1)
    for odds, hands in parts.items():
        for _ in range(hands):
            mass = np.convolve(mass, odds)
    total = Total(parts)
    assert (total.hands, total.expected) == (70, pytest.approx(mass @ np.arange(len(mass))))
    assert total.tail(5) == pytest.approx(mass[:6].sum())
    ps = np.array([total.p(count) for count in range(len(mass))])
    for p in ps[ps > 1e-200]:
        assert mass[ps <= p].sum() <= p * 1.001


@pytest.mark.parametrize("hands", [100, 1000])
def test_the_far_tail_of_a_seat_that_never_wins_is_within_twice_the_truth(hands):
    truth = (5 / 6) ** hands
    assert truth * 0.999 <= Total({(5 / 6, 1 / 6): hands}).p(0) <= truth * 2.001
