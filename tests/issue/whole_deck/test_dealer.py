import json

import pytest

from fairdeal import Dealer, OrderError, Player, UnreadableError, verify
from fairdeal.protocol.shuffle import hand_seed
from tests.games import DEAL, KEY, codes
from tests.schemas import check_schema

STEPS = {
    "seeds": lambda dealer: dealer.take_seeds(["mine"]),
    "deal": Dealer.deal,
    "close": Dealer.close,
    "reveal": Dealer.reveal,
}


@pytest.mark.parametrize(
    ("before", "refused"),
    [
        ("", "deal close"),
        ("seeds", "seeds close"),
        ("seeds deal", "seeds deal"),
        ("seeds deal close", "seeds close"),
        ("seeds deal close deal close", "seeds deal close"),
        ("reveal", "seeds deal close reveal"),
        ("seeds deal reveal", "seeds deal close reveal"),
    ],
)
def test_a_step_out_of_order_is_refused_and_changes_nothing(before, refused):
    dealer = Dealer("euchre24", capacity=2)
    for step in before.split():
        STEPS[step](dealer)
    public = dealer.receipt()
    for step in refused.split():
        with pytest.raises(OrderError):
            STEPS[step](dealer)
    assert dealer.receipt() == public


def test_no_secret_is_out_before_its_time():
    dealer = Dealer("euchre24", deal=DEAL, key=KEY)
    early = [dealer.offer(), dealer.take_seeds(["mine"])]
    dealer.deal()
    early.append(dealer.close())
    cards = dealer.deal()
    early.append(dealer.receipt())
    shown = json.dumps(early) + repr(dealer) + repr(cards)
    whole = dealer.reveal()
    master = whole["reveal"]["master"]
    assert hand_seed(master, 1) in shown
    for secret in (master, hand_seed(master, 2), json.dumps(cards.deck), repr(cards.deck)):
        assert secret not in shown
    for receipt in [*early, whole]:
        check_schema("receipt", receipt)
    assert codes(verify([*early, whole])) == {"no_ticket", "ended_early"}


def test_an_open_hand_is_in_the_reveal_and_the_game_is_abandoned():
    dealer = Dealer("standard52")
    dealer.take_seeds(["mine"])
    cards = dealer.deal()
    whole = dealer.reveal("finished")
    assert (whole["reveal"]["ended"], whole["hands"][0]["deck"]) == ("abandoned", cards.deck)


def test_each_game_has_a_master_of_its_own():
    assert Dealer("euchre24").game_id != Dealer("euchre24").game_id


@pytest.mark.parametrize(
    "terms",
    [
        {"capacity": 10**9},
        {"label": ""},
        {"game": {"name": "x", "odds": 0.5}},
        {"deal": {"seats": 4}},
    ],
)
def test_terms_that_no_verifier_would_read_are_refused(terms):
    with pytest.raises(UnreadableError):
        Dealer("euchre24", **terms)


@pytest.mark.parametrize("seeds", ["mine", [], [""], ["a", "b"], ["\ud800"]])
def test_bad_seeds_are_refused_and_good_ones_can_follow(seeds):
    dealer = Dealer("euchre24")
    with pytest.raises(UnreadableError):
        dealer.take_seeds(seeds)
    assert dealer.take_seeds(["mine"])["player_seeds"] == ["mine"]


def test_a_seed_must_open_its_seal():
    dealer = Dealer("euchre24", seals=[Player(seat=1, sealed=True).seal()])
    with pytest.raises(ValueError, match="the seed of seat 1"):
        dealer.take_seeds(["another"])


def test_a_bad_record_leaves_the_hand_open():
    dealer = Dealer("euchre24", game={"name": "snap/1"})
    dealer.take_seeds(["mine"])
    dealer.deal()
    with pytest.raises(UnreadableError, match=r"play\.pot"):
        dealer.close({"pot": 1.5})
    assert dealer.close({"pot": 1})["hands"][0]["n"] == 1


def test_changing_what_was_passed_in_or_handed_out_changes_no_later_receipt():
    game, play = {"name": "snap/1", "rules": [1]}, {"moves": ["snap"]}
    dealer = Dealer(["a", "b", "c"], game=game, key=KEY)
    offer = dealer.offer()
    game["rules"].append(2)
    dealer.offer()["offer"]["game"]["rules"].append(3)
    dealer.take_seeds(["mine"])
    dealer.deal().deck.reverse()
    hand = dealer.close(play)
    play["moves"].append("again")
    report = verify([offer, hand, dealer.reveal()], shuffle_only=True)
    assert (report.verdict, len(report.games)) == ("consistent", 1)
