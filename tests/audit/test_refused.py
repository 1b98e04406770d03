import json
from itertools import combinations, count, islice
from pathlib import Path

import pytest
from scipy import stats

from benchmarks import audit_power as power
from fairdeal.audit.strong_hands import chance_of_strong_hand
from fairdeal.protocol.shuffle import DECKS, digest
from fairdeal.verifier.api import make_policy
from fairdeal.verifier.pipeline import verify_paths
from tests.games import DEAL, played
from vectors.dealers import dealer_of


def stopped(name, hands, ended="abandoned"):
    """A game that ends after some hands, and the hand that would have come next."""
    terms = {"deck": "euchre24", "capacity": 8, "deal": DEAL}
    stopping, going_on = (dealer_of(digest(name), terms) for _ in range(2))
    for dealer in (stopping, going_on):
        dealer.take_seeds([f"seed of {name}"])
        for _ in range(hands):
            dealer.deal()
            dealer.close()
    return stopping.reveal(ended), going_on.deal()


def refused_decks(receipt, tickets=()):
    Path("r.json").write_text(json.dumps(receipt))
    paths = [Path("t.json")] if tickets else []
    Path("t.json").write_text(json.dumps(tickets))
    [deals] = verify_paths([Path("r.json")], make_policy(), paths, keep_deals=True).deals
    return deals.refused and [
        DECKS["euchre24"][i] for i in memoryview(deals.refused.cards).cast("H")
    ]


@pytest.mark.parametrize(("hands", "ended"), [(2, "abandoned"), (7, "expired"), (0, "finished")])
def test_the_refused_deck_is_the_one_that_the_dealer_would_have_dealt(run, hands, ended):
    receipt, due = stopped("game", hands, ended)
    assert refused_decks(receipt) == due.deck


def test_a_ticket_supplies_a_seed_that_the_operator_left_out(run):
    receipt, due = stopped("game", 0)
    del receipt["player_seeds"]
    assert refused_decks(receipt) is None
    assert refused_decks(receipt, [{**played(seed="seed of game").ticket, "seen": []}]) == due.deck


def test_games_that_finished_failed_or_have_no_next_deck_give_none(run):
    full, false = played("full", hands=8).whole, stopped("false", 2)[0]
    full["reveal"]["ended"] = "abandoned"
    false["player_seeds"] = ["another seed"]
    receipts = [played("finished").whole, played("open").parts[2], full, false]
    refused = run("audit", "-", "--json", stdin=json.dumps(receipts)).json["refused"]
    assert (refused["decks"], refused["unknown"]) == (0, 2)


def test_an_operator_who_stops_before_three_jacks_is_named_in_every_form(run):
    games = (stopped(str(i), 1) for i in count())
    disliked = (
        receipt
        for receipt, due in games
        if any(sum(card[0] == "J" for card in cards) >= 3 for cards in due.dealt)
    )
    Path("r.json").write_text(json.dumps([played().whole, *islice(disliked, 8)]))
    ran, found = run("audit", "r.json"), run("audit", "r.json", "--json", "--html", "a.html").json
    flagged = [(test["family"], test["name"]) for test in found["tests"] if test["flagged"]]
    assert (ran.status, found["refused"]["decks"], found["refused"]["flagged"]) == (1, 8, True)
    assert ("refused decks", "refused decks, some seat: hands with three or more jacks") in flagged
    for text in (ran.out, Path("a.html").read_text()):
        assert "points at the operator" in text and "8 decks would have been dealt next" in text


@pytest.mark.parametrize("same_seat", [True, False])
def test_twenty_refusals_are_flagged_among_6000_honest_hands(same_seat):
    audit = power.with_refusals(refusals=20, leavers=30, same_seat=same_seat, seed=0)
    assert audit.hands == 6000
    assert {test.family for test in audit.tests if test.flagged} == {"refused decks"}


def test_many_honest_leavers_give_no_more_small_p_values_than_chance():
    runs = [power.with_refusals(0, 300, True, seed) for seed in range(40)]
    assert not any(run.flagged for run in runs)
    for tests in zip(*(run.tests for run in runs), strict=True):
        fit = stats.kstest([test.p for test in tests], "uniform", alternative="greater")
        assert fit.pvalue > 1e-5, tests[0].name


@pytest.mark.parametrize(
    ("deck", "copies", "cards", "seats"),
    [(24, 4, 5, 4), (24, 4, 5, 1), (10, 4, 2, 3), (9, 7, 3, 3), (8, 2, 4, 2), (6, 3, 1, 4)],
)
def test_the_chance_of_a_strong_hand_is_the_share_of_all_placings(deck, copies, cards, seats):
    least = 3 if cards >= 3 else 2
    strong = [
        any(sum(place // cards == seat for place in places) >= least for seat in range(seats))
        for places in combinations(range(deck), copies)
    ]
    assert chance_of_strong_hand(deck, copies, cards, seats) == sum(strong) / len(strong)
