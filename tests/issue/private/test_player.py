import json

import pytest

from fairdeal import (
    Finding,
    Game,
    GapError,
    ObjectionError,
    OrderError,
    Player,
    PrivateDealer,
    PrivatePlayer,
    UnreadableError,
    registry,
    verify,
)
from fairdeal.protocol import base_documents
from tests.games import KEY, played, signed
from tests.private_games import HOLDEM, STEPS, holdem, seated
from tests.schemas import check_schema
from vectors.building import GONE, WRONG, edit

SHOE = {"deck": list("ABCDEFGH"), "piles": {"seats": [0, 0], "stock": 8}}


def protests(player, receipt, said, call="receive"):
    ticket, kept = player.ticket, len(player.receipts)
    with pytest.raises(ObjectionError, match=said):
        getattr(player, call)(receipt)
    assert (player.ticket, len(player.receipts)) == (ticket, kept + 1)


def test_the_ticket_notes_each_card_once_and_its_receipts_verify():
    game = holdem(key=KEY)
    check_schema("ticket", game.ticket)
    stated = [{k: v for k, v in card.items() if k != "proof"} for card in game.own["cards"]]
    assert game.ticket["seen"] == stated
    assert verify(game.receipts, game.ticket, keys=KEY.public).verdict == "verified"


@pytest.mark.parametrize(
    "offered",
    [
        {"deck": "euchre24"},
        {"deck": ["2S"] * 52},
        {"piles": {"seats": [2, 2, 2, 2], "table": 5}},
        {"piles": {"seats": [2, 0, 2, 2], "table": 5, "stock": 1}},
        {"reveal": True},
        {"label": "button 3"},
        {"game": {"name": "poker/1", "ante": True}},
    ],
)
def test_an_offer_for_another_table_never_gets_the_seed(offered):
    expected = HOLDEM | {"label": "button 0", "game": {"name": "poker/1", "ante": 1}}
    player = PrivatePlayer(seat=0)
    with pytest.raises(ObjectionError, match=f"`{next(iter(offered))}` is not what"):
        player.accept(PrivateDealer(**expected | offered).offer(), **expected)
    with pytest.raises(OrderError):
        _ = player.seed
    assert player.accept(PrivateDealer(**expected).offer(), **expected)["seat"] == 0


def test_an_offer_needs_the_players_seat_seal_and_key_and_is_the_only_one():
    dealer, player = PrivateDealer(**HOLDEM), PrivatePlayer(seat=0)
    for other, more, said in [
        (PrivatePlayer(seat=4), {}, "no seat 4"),
        (PrivatePlayer(seat=0, sealed=True), {}, "seal"),
        (player, {"key": KEY.public}, "not signed"),
    ]:
        with pytest.raises(ObjectionError, match=said):
            other.accept(dealer.offer(), **HOLDEM, **more)
    with pytest.raises(TypeError):
        player.accept(dealer.offer())
    assert player.accept(dealer.offer(), **HOLDEM) == player.accept(dealer.offer(), **HOLDEM)
    assert len(player.receipts) == 1
    with pytest.raises(ObjectionError, match="another offer"):
        player.accept(PrivateDealer(**HOLDEM).offer(), **HOLDEM)
    with pytest.raises(ObjectionError, match="begun already"):
        PrivatePlayer(seat=0).accept(dealer.end(), **HOLDEM)


def test_each_player_names_the_other_versions_offer():
    with pytest.raises(UnreadableError, match=r"fairdeal/2 receipt, where .*fairdeal/1"):
        Player().accept(PrivateDealer(**HOLDEM).offer())
    with pytest.raises(UnreadableError, match=r"fairdeal/1 receipt, where .*fairdeal/2"):
        PrivatePlayer(seat=0).accept(played().parts[0], **HOLDEM)


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("cards.0.card", "joker", "card_mismatch"),
        ("cards.0.proof.salt", WRONG, "proof_invalid"),
        ("cards.2.to", 3, "deal_mismatch"),
        ("player_seeds", ["theirs"], "conflict"),
    ],
)
def test_a_signed_lie_is_protested_from_then_on_even_after_a_restart(path, value, said):
    dealer, player = seated(key=KEY)
    protests(player, signed(edit(dealer.step(**STEPS[0]).for_seat(0), path, value)), said)
    flop = dealer.step(**STEPS[1]).for_seat(0)
    protests(PrivatePlayer.restore(player.save()), flop, said)
    protests(player, flop, said)
    (game,) = verify(player.receipts, player.ticket).games
    assert any(finding.evidence for finding in game.findings)


def test_what_is_not_this_games_receipt_is_protested_but_spoils_no_later_one():
    dealer, player = seated(key=KEY)
    hole = dealer.step(**STEPS[0]).for_seat(0)
    protests(player, json.dumps(hole)[:-9], "unreadable")
    protests(player, b'{"format": "\xff"}', "unreadable")
    protests(player, '{"format": "\ud800"}', "unreadable")
    protests(player, edit(hole, "cards.0.card", "joker"), "signature_invalid")
    protests(player, holdem("another", key=KEY).own, "unexpected_game")
    player = PrivatePlayer.restore(json.dumps(player.save()))
    assert len(player.receive(hole)["seen"]) == 6


def test_a_card_must_come_proven_and_face_up_unless_it_was_seen_before():
    dealer, player = seated()
    hole, flop = (dealer.step(**step) for step in STEPS[:2])
    unproven = edit(flop.public, "cards.1.proof", GONE)
    face_down = edit(unproven, "cards.1.card", GONE)
    protests(player, hole.public, r"position 0 \(card 1 of seat 0's pile\) came face down")
    protests(player, unproven, r"position 7 .* with no proof")
    dealer, player = seated()
    protests(player, face_down, r"position 7 \(card 2 of the table's pile\) came face down")
    player.receive(hole.for_seat(0))
    ticket = player.receive(flop.public)
    assert [player.receive(again) for again in (hole.public, unproven, face_down)] == [ticket] * 3


def test_the_services_answer_stands_for_its_receipt():
    dealer, player = seated()
    answer = {"game_id": dealer.game_id, "receipt": dealer.deal(0).for_seat(0)}
    protests(player, answer | {"game_id": WRONG}, "unreadable")
    assert len(player.receive(answer)["seen"]) == 1


def test_a_master_stands_in_for_proofs():
    dealer, player = seated(reveal=True)
    dealer.deal(0, 2)
    dealer.end()
    assert "proof" not in json.dumps(last := dealer.seat_receipt(0))
    assert all("card" in card for card in player.receive(last)["seen"])


def test_a_lost_message_is_a_gap_and_no_accusation():
    dealer, player = seated(**SHOE)
    dealer.deal(0, stock=True)
    with pytest.raises(GapError) as raised:
        player.receive(dealer.deal(0, stock=True).for_seat(0))
    assert not isinstance(raised.value, ObjectionError)
    assert [card["position"] for card in player.cards] == [1]
    player.catch_up(dealer.seat_receipt(0))
    assert [card["position"] for card in player.cards] == [0, 1]


def test_a_gap_that_the_seats_receipt_leaves_is_a_skipped_card():
    dealer, player = seated(**SHOE)
    dealer.deal(1, 2, stock=True)
    protests(player, edit(dealer.seat_receipt(0), "cards.0", GONE), "skipped", "catch_up")


def test_the_games_checker_is_shown_no_hidden_card_and_its_failure_is_protested(monkeypatch):
    shown = []

    def in_turn(record):
        shown.append([(card.to, card.card is not None) for card in record.cards])
        if any(card.to != card.position % 2 for card in record.cards):
            yield Finding.of("illegal_play", "out of turn")

    game = Game(name="turns/1", check_private=in_turn)
    monkeypatch.setitem(registry.installed(), game.name, game)
    dealer, player = seated(**SHOE, game={"name": game.name})
    for seat in (0, 1):
        player.receive(dealer.deal(seat, stock=True).for_seat(0))
    assert shown[-1] == [(0, True), (1, False)]
    protests(player, dealer.deal(1, stock=True).for_seat(0), "illegal_play: out of turn")


def test_no_signature_is_checked_twice(monkeypatch):
    dealer, player = seated(key=KEY, **SHOE)
    checked, holds = [], base_documents.signature_holds
    monkeypatch.setattr(
        base_documents, "signature_holds", lambda *a: checked.append(a) or holds(*a)
    )
    for _ in range(8):
        player.receive(dealer.deal(0, stock=True).for_seat(0))
    assert len(checked) == 8


@pytest.mark.parametrize(
    ("path", "value"), [("seed", "another"), ("game_id", GONE), ("seat", GONE)]
)
def test_a_damaged_save_is_refused(path, value):
    player = PrivatePlayer("typed", seat=2, sealed=True)
    player.accept(PrivateDealer(**HOLDEM, seals=[player.seal()]).offer(), **HOLDEM)
    assert PrivatePlayer.restore(player.save()).seed.startswith("typed:")
    with pytest.raises(UnreadableError):
        PrivatePlayer.restore(edit(player.save(), path, value))
