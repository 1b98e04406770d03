from math import comb, factorial

import pytest

from euchre.engine import cards, exact_odds


def ways(kind, *counts, size=5):
    """Sets of `size` cards that hold one of these counts of a kind that has `kind` cards."""
    return sum(comb(kind, k) * comb(24 - kind, size - k) for k in counts)


@pytest.mark.parametrize("trump", range(4))
def test_every_count_agrees_with_its_closed_form(trump):
    hands = exact_odds.chances(exact_odds.census(5, trump), exact_odds.HAND_EVENTS)
    assert [row.ways for row in hands] == [
        *(ways(7, k) for k in range(6)),
        ways(7, 3, 4, 5),
        ways(2, 2),
        ways(2, 0),
        ways(8, 5),
        ways(8, 3, 4, 5),
        ways(12, 0),
        ways(4, 4),
    ]
    kitties = exact_odds.chances(exact_odds.census(4, trump), exact_odds.KITTY_EVENTS)
    assert [row.ways for row in kitties] == [
        ways(2, 1, 2, size=4),
        ways(2, 1, size=4),
        ways(7, 0, size=4),
    ]
    assert ({row.of for row in hands}, {row.of for row in kitties}) == (
        {comb(24, 5)},
        {comb(24, 4)},
    )
    assert factorial(24) // factorial(5) ** 4 // factorial(4) == exact_odds.DEALS


def test_without_the_left_bower_more_hands_have_no_trump(monkeypatch):
    monkeypatch.setattr(cards, "left_bower", lambda trump: None)
    assert exact_odds.chances(exact_odds.census(5), exact_odds.HAND_EVENTS)[0] == (
        "no trump",
        8568,
        42504,
    )


def test_the_command_prints_every_published_figure(run):
    words = run("odds").out.replace(".\n", " ").split()
    figures = """6,188 16,660 14,280 4,760 595 21 35/24 5,376 1,540 26,334 61.957% 56 759.0 190
        7,896 792 20 31.159% 28.986% 22.398% 124,672,148,625,024"""
    assert set(figures.split()) <= set(words)
    assert run("odds", "--json").json["hands"][0] == {"name": "no trump", "ways": 6188, "of": 42504}
