from itertools import permutations

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import stats

from benchmarks import holdem_audit_power as power
from fairdeal.audit import showdowns
from fairdeal.audit.run_tests import examine
from fairdeal.protocol.shuffle import DECKS
from fairdeal.protocol.value_types import Deal
from fairdeal.verifier.deals import Deals, PrivateDeal

DECK = DECKS["standard52"]
BEST = showdowns.BEST_HANDS


def game(top, seats, deck=DECK):
    """A private deal whose deck starts with these cards."""
    top = top.split()
    order = [deck.index(card) for card in [*top, *(card for card in deck if card not in top)]]
    cards = np.array(order, np.uint16).tobytes()
    return Deals("id", deck, None, None, "finished", (1,), cards, None, PrivateDeal(seats, 5))


def best_hands(games, seats):
    found = showdowns.by_seat(games, range(seats))
    return {seat: count for seat in found for count in found[seat] if count.noun == BEST}


def flags(audit):
    return {test.name for test in audit.tests if test.flagged}


@pytest.mark.parametrize("deck", [DECK, tuple(c.replace("T", "10") for c in reversed(DECK))])
@pytest.mark.parametrize(
    ("cards", "winners"),
    [
        ("AS AH KS KH 7C 2D  3S 8D 9C JH 4D", [1, 0, 0]),
        ("AS AH 2H 3H 6C 5D  KH 8H 9H 7S 4D", [0, 1, 0]),
        ("AS 2H KS KH 7C 7D  3S 4D 5C KD 9H", [1, 0, 0]),
        ("AS 2H AD 3H KC QD  AC 9D 8C 7H JS", [1, 1, 0]),
    ],
    ids=["higher pair", "flush over straight", "ace-low straight", "tie"],
)
def test_the_winners_are_those_of_the_rules(deck, cards, winners):
    found = best_hands([game(cards, (2, 2, 2), deck)], 3).values()
    assert [count.observed for count in found] == winners
    assert [count.total.expected for count in found] == pytest.approx([sum(winners) / 3] * 3)


@pytest.mark.parametrize(
    "spell", [str.capitalize, str.lower, lambda c: c.replace("T", "10").lower()]
)
def test_a_deck_gets_the_same_tests_however_its_cards_are_spelled(spell):
    def tests(deck):
        decks = power.shuffled(np.random.default_rng(0), 30)
        games = [replace(game("", (2, 2), deck), cards=cards.tobytes()) for cards in decks]
        return {test.name: test.p for test in examine(power.REPORT, games).tests}

    found = tests(tuple(map(spell, DECK)))
    assert found == tests(DECK)
    assert {"seat 0: tens", f"seat 0: {BEST}"} <= found.keys()


def test_every_seating_of_the_same_hands_gives_each_seat_what_is_expected():
    hands, board = ["AS 2H", "AD 3H", "KC QD"], "AC 9D 8C 7H JS"
    games = [game(" ".join([*order, board]), (2, 0, 2, 2)) for order in permutations(hands)]
    games += [game(" ".join([*order, board]), (0, 2, 2)) for order in permutations(hands[1:])]
    found = best_hands(games, 4)
    assert [count.total.hands for count in found.values()] == [6, 2, 8, 6]
    assert [count.observed for count in found.values()] == [4, 1, 5, 4]
    assert [count.total.expected for count in found.values()] == pytest.approx([4, 1, 5, 4])


def test_other_decks_and_piles_are_not_taken_for_holdem():
    omaha, short = game("", (4, 4)), game("", (2, 2), DECKS["euchre24"])
    stud = replace(game("", (2, 2)), private=PrivateDeal((2, 2), 0))
    assert best_hands([omaha, stud], 2) == best_hands([short], 2) == {}


def test_holdem_that_is_dealt_round_the_table_is_tested_too():
    dealt = game("AS 7C AH 2D  3S 8D 9C JH 4D", ())
    audit = examine(power.REPORT, [replace(dealt, private=None, deal=Deal(2, 2, 5, 0))])
    found = {(c.seat, row.name): row.observed for c in audit.comparisons for row in c.rows}
    assert [found[seat, name] for seat in (0, 1) for name in ("pocket pairs", BEST)] == [0, 0, 1, 1]


@pytest.mark.parametrize(
    ("drops", "name"),
    [
        ((100, power.house_loses, "before any card"), f"refused decks, seat 0: {BEST}"),
        ((100, power.house_loses, "after the hole cards"), f"deals cut short, seat 0: {BEST}"),
        ((400, power.house_loses, "left out"), f"seat 0: {BEST}"),
        ((20, power.seat_1_has_a_pair, "before any card"), "refused decks, seat 1: pocket pairs"),
        ((120, power.seat_1_has_an_ace, "left out"), "seat 1: aces"),
    ],
)
def test_a_house_that_drops_deals_is_flagged(drops, name):
    assert name in flags(power.room([drops], seed=0, deals=1000))


def test_players_who_leave_with_bad_cards_cannot_flag_an_honest_room():
    leavers = (60, power.seat_1_has_low_cards, "after the hole cards")
    runs = [power.room([leavers, power.TIME_OUTS], seed, deals=700) for seed in range(30)]
    assert not any(run.flagged for run in runs)
    ps = [test.p for run in runs for test in run.tests if test.name.endswith(f"seat 1: {BEST}")]
    assert len(ps) == 90 and stats.kstest(ps, "uniform", alternative="greater").pvalue > 0.01


def test_a_deal_cut_short_is_judged_by_the_cards_still_to_come():
    aces = game("AS AH 7C 2D", (2, 2))
    piles = replace(aces.private, cut_short_after=(0, 1, 2, 3))
    games = [replace(aces, game_id=str(i), private=piles) for i in range(50)]
    (count,) = showdowns.given_the_cards_dealt(games, [0])[0]
    assert count.total.expected / 50 == pytest.approx(0.88, abs=0.04)


def test_seats_whose_piles_change_are_each_held_to_their_own_odds():
    rng, games = np.random.default_rng(0), []
    for deck in power.shuffled(rng, 1500):
        piles = PrivateDeal(tuple(rng.choice([0, 2, 2, 2, 7], size=4).tolist()), 5)
        dealt = replace(game("", ()), cards=deck.tobytes(), private=piles)
        games.append(replace(dealt, refused=dealt))
    audit = examine(power.REPORT, games)
    (aces,) = (row for row in audit.comparisons[3].rows if row.name == "aces")
    assert aces.expected == pytest.approx(sum(g.private.seats[3] for g in games) / 13)
    assert flags(audit) == set() and len({test.name for test in audit.tests}) == len(audit.tests)
