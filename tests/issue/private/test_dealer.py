import json
from pathlib import Path

import pytest
from rich.pretty import pretty_repr

from fairdeal import OrderError, PrivateDealer, PrivatePlayer, UnreadableError, verify
from tests.games import KEY, codes
from tests.private_games import HOLDEM, STEPS, face_up, holdem, seated
from tests.schemas import check_schema
from vectors.building import GONE, WRONG, edit

SHOE = {"deck": list("ABCDEFGH"), "piles": {"seats": [1, 0], "table": 1, "stock": 5}}
STORED = Path(__file__).parents[1] / "stored"


def undealt():
    """`seated` gives a restored dealer, and this gives a new one."""
    dealer = PrivateDealer(**HOLDEM)
    dealer.take_seeds(["the seed of the one player"])
    return dealer


def test_each_reader_sees_its_own_cards_the_board_and_what_was_shown():
    dealer = holdem(key=KEY).dealer
    public = [4, 5, 6, 7, 8, 9, 10]
    views = [dealer.receipt(), *map(dealer.seat_receipt, range(4))]
    assert list(map(face_up, views)) == [public, [0, 1, *public], public, [2, 3, *public], public]
    for receipt in views:
        check_schema("receipt", receipt)
        assert (len(receipt["cards"]), "master" in receipt) == (11, False)
        assert verify(receipt, keys=KEY.public).verdict == "consistent"


def test_a_steps_receipts_hold_that_steps_cards_alone():
    dealer, _ = seated()
    dealer.deal(2, 1)
    step = dealer.step([{"to": 2}, {"to": 0, "face_up": True}, {"to": 0}], show=[2, 2])
    assert step.positions == [3, 0, 1, 2]
    views = [step.public, step.for_seat(0), step.for_seat(2)]
    assert list(map(face_up, views)) == [[0, 2], [0, 1, 2], [3, 0, 2]]
    labels = {card.position: card.card for card in dealer.cards()}
    assert [card.card for card in step.cards] == [labels[p] for p in step.positions]


def test_a_steps_receipt_does_not_change_with_later_steps():
    dealer, _ = seated()
    step = dealer.deal(0, 2)
    before = step.public
    dealer.show([0])
    dealer.end()
    assert step.public == before and face_up(before) == []


def test_the_stock_goes_to_anyone_and_the_end_turns_up_the_tables_cards():
    dealer, _ = seated(**SHOE)
    dealer.deal(1, 2, stock=True)
    hole = dealer.deal("table", stock=True, face_up=False)
    assert (hole.positions, face_up(hole.for_seat(0)), face_up(dealer.receipt())) == ([4], [], [])
    ended = dealer.end()
    assert (face_up(ended), face_up(dealer.seat_receipt(1))) == ([4], [2, 3, 4])
    assert codes(verify(ended)) == {"play_not_checked", "cards_hidden", "no_ticket", "unsigned"}


def test_a_dealt_games_master_comes_out_at_the_end_and_only_if_promised_or_for_an_auditor():
    dealer, _ = seated(reveal=True)
    dealer.deal(0, 2)
    assert "master" not in dealer.receipt() | dealer.seat_receipt(0)
    with pytest.raises(OrderError):
        dealer.auditor_receipt()
    assert dealer.end()["master"] == dealer.save()["master"]
    audited = holdem().dealer.auditor_receipt()
    assert codes(verify(audited)) == {"no_ticket", "unsigned"}


@pytest.mark.parametrize("ended", ["finished", "abandoned", "expired"])
def test_a_deal_that_ends_before_its_first_card_publishes_its_master(ended):
    dealer = undealt()
    dealer.step()
    with pytest.raises(OrderError):
        dealer.step([{"to": 0}, {"to": 1}])
    assert "master" not in dealer.receipt() | dealer.seat_receipt(0)
    public = dealer.end(ended)
    assert public == dealer.seat_receipt(0) == dealer.auditor_receipt()
    assert PrivateDealer.restore(json.dumps(dealer.save())).receipt() == public
    assert verify(public).verdict == "partial"
    assert "master" in PrivateDealer(**HOLDEM).end(ended)


def test_one_card_keeps_the_master_secret():
    dealer = undealt()
    dealer.deal(0)
    assert "master" not in dealer.end("abandoned") | dealer.seat_receipt(0)


def test_a_dealer_that_was_restored_while_open_keeps_its_master():
    first = undealt()
    saved = first.save()
    first.deal(0, 2)
    restored = PrivateDealer.restore(PrivateDealer.restore(saved).save())
    public = restored.end("abandoned")
    assert "master" not in public | restored.seat_receipt(2)
    assert PrivateDealer.restore(restored.save()).receipt() == public
    with pytest.raises(UnreadableError, match="needs `ended`"):
        PrivateDealer.restore(saved | {"ended_undealt": True})


def test_an_earlier_releases_saves_give_the_receipts_that_they_gave():
    samples = json.loads((STORED / "3bcdda4" / "private-dealers.json").read_text())
    for sample in samples.values():
        dealer = PrivateDealer.restore(sample["save"])
        assert (dealer.receipt(), dealer.seat_receipt(0)) == (sample["public"], sample["seat_0"])
    assert "master" not in PrivateDealer.restore(samples["open with no card"]["save"]).end()


@pytest.mark.parametrize(
    ("step", "error", "said"),
    [
        ({"deal": [{"to": 0}, {"to": 0, "count": 2}]}, OrderError, "seat 0's pile has 1 card left"),
        ({"deal": [{"to": 0}, {"to": 1}]}, OrderError, "seat 1's pile has 0 cards left"),
        ({"deal": [{"to": 0, "stock": True}]}, OrderError, "the stock has 0 cards"),
        ({"deal": [{"to": 0}], "show": [0, 1]}, OrderError, "position 1 has not been dealt"),
        ({"deal": [{"to": 4}]}, UnreadableError, r"no such seat, at \$.deal\[0\].to"),
        ({"deal": [{"to": -1}]}, UnreadableError, ">= 0"),
        ({"deal": [{"to": True}]}, UnreadableError, "got `bool`"),
        ({"deal": [{"to": "0"}]}, UnreadableError, "unknown value"),
        ({"deal": [{"to": 0, "count": 0}]}, UnreadableError, ">= 1"),
        ({"deal": [{"to": "table", "face_up": False}]}, UnreadableError, "deal it later"),
        ({"deal": {"to": 0}}, UnreadableError, "expected `array`"),
    ],
)
def test_a_refused_step_changes_nothing(step, error, said):
    dealer, _ = seated()
    before = dealer.save()
    with pytest.raises(error, match=said):
        dealer.step(**step)
    assert dealer.save() == before


def test_steps_out_of_turn_are_refused():
    dealer = PrivateDealer(**HOLDEM)
    with pytest.raises(OrderError, match="seeds are not in"):
        dealer.deal(0)
    with pytest.raises(UnreadableError, match="needs a `game`"):
        dealer.end(play={})
    with pytest.raises(ValueError, match="finished, abandoned or expired"):
        dealer.end("folded")
    assert dealer.end("abandoned")["end"] == {"card_count": 0, "ended": "abandoned"}
    for late in (dealer.end, dealer.step, lambda: dealer.take_seeds(["a seed"])):
        with pytest.raises(OrderError, match="over"):
            late()


@pytest.mark.parametrize("seat", [-1, 4, True, None, "table", 0.0])
def test_only_a_seats_own_number_gets_its_cards(seat):
    dealer, _ = seated()
    for receipt_of in (dealer.step(**STEPS[0]).for_seat, dealer.seat_receipt):
        with pytest.raises(ValueError, match="a seat is a number from 0 to 3"):
            receipt_of(seat)


def test_a_step_cannot_be_sent_or_logged_whole():
    dealer, player = seated(deck=["ace of secrets"] * 11)
    step = dealer.deal(0, 2)
    player.receive(step.for_seat(0))
    with pytest.raises(TypeError):
        json.dumps(step, default=vars)
    shown = pretty_repr([dealer, step, step.cards, dealer.cards(), player]) + repr(step.cards)
    assert "secrets" not in shown and dealer.save()["master"] not in shown


def test_a_dealer_restored_before_every_step_gives_the_same_receipts():
    terms = {"key": KEY, "game": {"name": "poker/1"}}
    (straight, _), (stopping, _) = seated(**terms), seated(**terms)

    def restored():
        return PrivateDealer.restore(json.dumps(stopping.save()), key=KEY)

    for step in STEPS:
        stopping = restored()
        assert stopping.step(**step).for_seat(2) == straight.step(**step).for_seat(2)
    stopping = restored()
    assert stopping.end(play={"pot": 3}) == straight.end(play={"pot": 3}) == restored().receipt()
    with pytest.raises(ValueError, match="not the signing key"):
        PrivateDealer.restore(straight.save())


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("master", WRONG, "not this offer's"),
        ("player_seeds", GONE, "needs `player_seeds`"),
        ("player_seeds", ["one", "two", "three"], "player_seeds"),
        ("cards.0", GONE, "skips a position"),
        ("cards.1.position", 0, "a position twice"),
        ("cards.10.position", 11, "in no pile"),
        ("cards.0.to", 2, "does not allow"),
        ("cards.6.face_up", GONE, "face up"),
        ("play", {}, "needs a `game`"),
        ("ended_undealt", True, "no `cards`"),
        ("format", "fairdeal-dealer/1", "fairdeal-dealer/2"),
    ],
)
def test_a_damaged_save_is_refused_before_it_can_sign_a_lie(path, value, said):
    with pytest.raises(UnreadableError, match=said):
        PrivateDealer.restore(edit(holdem().dealer.save(), path, value))


def test_a_saved_seed_that_does_not_fit_its_seal_is_unreadable():
    seal = PrivatePlayer(seat=0, sealed=True).seal()
    saved = PrivateDealer(**HOLDEM, seals=[seal]).save()
    saved["player_seeds"] = ["not the seed that was sealed"]
    with pytest.raises(UnreadableError, match="player_seeds") as raised:
        PrivateDealer.restore(saved)
    assert saved["master"] not in repr(raised.value)
