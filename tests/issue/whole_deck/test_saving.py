"""Dealers and players that are saved and restored, as over a restart."""

import json

import pytest

from fairdeal import Dealer, ObjectionError, OrderError, Player, SigningKey, UnreadableError, verify
from tests.games import DEAL, KEY

GAME = {"name": "snap/1"}


def restarted(dealer):
    return Dealer.restore(json.dumps(dealer.save()), key=KEY)


def dealt_one_hand():
    dealer = Dealer("euchre24", capacity=2, deal=DEAL, game=GAME, key=KEY)
    dealer.take_seeds(["mine"])
    dealer.deal()
    dealer.close({"pot": [1, None]})
    return dealer


def test_a_restart_after_every_step_changes_no_receipt():
    players = [Player("typed", seat=seat, sealed=True) for seat in (0, 2)]
    seals = [player.seal() for player in players]
    steady = Dealer("euchre24", deal=DEAL, seals=seals, game=GAME, key=KEY)
    dealer = restarted(steady)

    def step(name, *args):
        nonlocal dealer, players
        answer = getattr(dealer, name)(*args)
        assert answer == getattr(steady, name)(*args)
        dealer = restarted(dealer)
        players = [Player.restore(json.dumps(player.save()).encode()) for player in players]
        assert dealer.receipt() == steady.receipt()
        return answer

    offer = step("offer")
    for player in players:
        player.accept(offer)
    receipts = [step("take_seeds", [player.seed for player in players])]
    for n, play in ((1, {"pot": None}), (2, None), (3, {})):
        dealt = step("deal").dealt
        for player in players:
            player.see(n, dealt[player.seal()["seat"]])
        receipts.append(step("close", play))
    receipts.append(step("reveal"))
    tickets = [player.ticket for player in players]
    assert verify(receipts, tickets, shuffle_only=True).verdict == "verified"
    assert [len(ticket["seen"]) for ticket in tickets] == [3, 3]
    with pytest.raises(OrderError, match="over"):
        dealer.deal()


def test_an_open_hand_stays_open_and_secret():
    dealer = dealt_one_hand()
    cards, seeds = dealer.deal(), dealer.bot_seeds()
    dealer = restarted(dealer)
    assert seeds.hand_seed not in json.dumps(dealer.receipt()) + repr(seeds)
    with pytest.raises(OrderError, match="closed first"):
        dealer.deal()
    assert (dealer.open_hand(), dealer.bot_seeds()) == (cards, seeds)
    [hand] = dealer.close()["hands"]
    assert (hand["deck"], hand["seed"], seeds.player_seed) == (cards.deck, seeds.hand_seed, "mine")
    for secret in (dealer.open_hand, dealer.bot_seeds):
        with pytest.raises(OrderError, match="no hand is open"):
            secret()


def test_a_saved_dealer_holds_the_master_but_not_the_signing_key():
    dealer = dealt_one_hand()
    saved = dealer.save()
    assert saved["master"] == dealer.reveal()["reveal"]["master"]
    assert KEY.secret() not in json.dumps(saved)
    for key in (None, SigningKey()):
        with pytest.raises(ValueError, match="not the signing key"):
            Dealer.restore(saved, key=key)
    with pytest.raises(ValueError, match="not the signing key"):
        Dealer.restore(Dealer("euchre24").save(), key=KEY)


def test_a_saved_value_shares_nothing_with_its_dealer():
    saved = dealt_one_hand().save()
    dealer = Dealer.restore(saved, key=KEY)
    before = dealer.receipt()
    for value in (saved, dealer.save()):
        value["hands"][0]["play"]["pot"].append(2)
        value["player_seeds"].clear()
    assert dealer.receipt() == before


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda saved: saved.update(master="0" * 64), "not this offer's"),
        (lambda saved: saved.update(master=saved["master"] + " "), "64 lower-case"),
        (lambda saved: saved["offer"].update(capacity=3), "not this offer's"),
        (lambda saved: saved.update(format="fairdeal/1"), "fairdeal-dealer/1"),
        (lambda saved: saved.pop("player_seeds"), "needs `player_seeds`"),
        (lambda saved: saved["player_seeds"].append("more"), "exactly 1"),
        (lambda saved: saved.update(player_seeds=["\ud800"]), "player_seeds"),
        (lambda saved: saved.update(hands=[{}, {}], hand_is_open=True), "more hands"),
        (lambda saved: saved["offer"].pop("game"), "needs a `game`"),
        (lambda saved: saved.update(ended="finished", hand_is_open=True), "no open hand"),
    ],
)
def test_a_damaged_dealer_is_refused_without_quoting_its_master(damage, cause):
    saved = dealt_one_hand().save()
    master = saved["master"]
    damage(saved)
    with pytest.raises(UnreadableError, match=cause) as raised:
        Dealer.restore(saved, key=KEY)
    assert master[:16] not in repr(raised.value)


def test_a_saved_dealer_given_as_a_receipt_draws_a_warning_that_quotes_nothing():
    saved = dealt_one_hand().save()
    [unreadable] = verify(saved).unreadable
    assert "holds the master" in unreadable.message and saved["master"] not in unreadable.message


def test_a_saved_player_with_no_offer_stands_for_nothing():
    report = verify([], Player().save())
    assert (report.verdict, report.games, report.unreadable) == ("unreadable", (), ())


def test_a_restored_player_still_keeps_its_seed_for_one_offer():
    player = Player.restore(Player(seat=0).save())
    with pytest.raises(OrderError):
        _ = player.seed
    player.accept(Dealer("euchre24", deal=DEAL).offer())
    player = Player.restore(player.save())
    with pytest.raises(ObjectionError, match="another offer"):
        player.accept(Dealer("euchre24", deal=DEAL).offer())
    with pytest.raises(ValueError, match="only opening cards"):
        player.see(1, ["JS"])


@pytest.mark.parametrize(
    "damage",
    [
        {"format": "fairdeal-ticket/1"},
        {"seed": "other"},
        {"seat": -1},
        {"more": 1},
        {"dealt_to": True},
    ],
)
def test_a_damaged_player_is_refused(damage):
    with pytest.raises(UnreadableError):
        Player.restore(Player(seat=0, sealed=True).save() | damage)
