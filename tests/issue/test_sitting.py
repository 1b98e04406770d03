import json
import re
import time
from pathlib import Path

import pytest

from euchre.engine.record import offer_terms
from fairdeal import (
    Dealer,
    ObjectionError,
    OrderError,
    Player,
    PrivateDealer,
    PrivatePlayer,
    SigningKey,
    Sitting,
    UnreadableError,
    verify,
)
from fairdeal.issue import sitting_games
from tests.games import DEAL, KEY, codes, played, signed
from tests.schemas import check_schema
from tests.sittings import HEADS_UP, HOLE_CARDS, drop, offered, open_game, play

STORED = Path(__file__).with_name("stored") / "3bcdda4"


def verdicts(sitting):
    games = verify(sitting.receipts, sitting.tickets).games
    by_id = {game.game_id: game.verdict for game in games}
    return [by_id[ticket["game_id"]] for ticket in sitting.tickets]


def restored(sitting):
    return Sitting.restore(json.dumps(sitting.save()))


def test_a_ticket_lists_the_deals_dropped_since_the_last_one_played_to_its_end():
    sitting, began = Sitting(), int(time.time())
    dealers = [play(sitting), drop(sitting), drop(sitting, opened=False), play(sitting)]
    sitting.keep(open_game(sitting).reveal())
    dropped = [dealer.game_id for dealer in dealers[1:3]]
    assert [ticket["after"] for ticket in sitting.tickets] == [[], [], dropped[:1], dropped, []]
    assert sitting.dropped == dropped
    assert verdicts(sitting) == ["verified", "partial", "partial", "consistent", "verified"]
    assert all(began <= ticket["time"] <= time.time() for ticket in sitting.tickets)
    check_schema("ticket", sitting.tickets[3])
    check_schema("ticket", sitting.tickets[4])


@pytest.mark.parametrize("max_dropped", [0, 2])
def test_after_too_many_dropped_deals_no_seed_goes_out_until_the_person_allows_it(max_dropped):
    sitting = Sitting(max_dropped=max_dropped)
    dropped = [drop(sitting).game_id for _ in range(max_dropped + 1)]
    offer, player = Dealer("euchre24").offer(), sitting.player()
    assert sitting.needs_redeal
    with pytest.raises(ObjectionError, match="in a row"):
        player.accept(offer)
    with pytest.raises(OrderError):
        player.seed  # noqa: B018
    sitting.leave()  # That would be the answer "stop", which takes back no dropped deal.
    sitting.allow_redeal()
    sitting = restored(sitting)
    assert sitting.current.accept(offer)["after"] == sitting.dropped == dropped
    with pytest.raises(ObjectionError, match="in a row"):
        drop(sitting)


def test_a_receipt_that_comes_after_the_objection_still_clears_the_last_game():
    sitting = Sitting(max_dropped=0)
    late = open_game(sitting).reveal()
    with pytest.raises(ObjectionError):
        play(sitting)
    sitting.keep(late)
    play(sitting)
    assert (sitting.dropped, verdicts(sitting)) == ([], ["verified", "verified"])


def test_a_receipt_that_comes_after_the_next_seed_does_not():
    sitting = Sitting()
    first = open_game(sitting)
    second = drop(sitting)
    sitting.keep(first.reveal())
    assert sitting.after == [first.game_id, second.game_id]


def test_a_game_that_the_person_left_is_not_dropped_and_clears_no_other():
    sitting = Sitting()
    dropped = drop(sitting).game_id
    left = open_game(sitting)
    sitting.leave()
    sitting.keep(left.reveal("abandoned"))
    play(sitting)
    assert sitting.dropped == sitting.tickets[-1]["after"] == [dropped]


def finished_with_no_hand(sitting):
    sitting.keep(open_game(sitting, hands=0).reveal())


def finished_with_a_card_for_the_opponent(sitting):
    dealer, player = offered(sitting)
    player.receive(dealer.deal(1).for_seat(0))
    player.receive(dealer.end())


def finished_with_my_cards_face_down(sitting):
    dealer, _ = offered(sitting)
    dealer.step(HOLE_CARDS)
    sitting.keep(dealer.end())


def abandoned_after_the_cards(sitting):
    sitting.keep(open_game(sitting).reveal("abandoned"))


def finished_too_soon_by_its_checker(sitting):
    terms = offer_terms(["human"] * 4, 0)
    dealer, player = Dealer(**terms), sitting.player(seat=0)
    player.accept(dealer.offer())
    dealer.take_seeds([player.seed])
    dealer.deal()
    dealer.close({"score": [0, 0], "actions": []})
    sitting.keep(dealer.reveal())


def finished_with_a_false_deck(sitting):
    whole = open_game(sitting).reveal()
    whole["hands"][0]["deck"].reverse()
    sitting.keep(whole)


def finished_with_no_signature(sitting):
    whole = open_game(sitting, key=KEY).reveal()
    del whole["signature"]
    sitting.keep(whole)


def finished_and_then_contradicted(sitting):
    whole = open_game(sitting, key=KEY).reveal()
    sitting.keep(whole)
    sitting.keep(signed(whole | {"reveal": whole["reveal"] | {"ended": "abandoned"}}))


@pytest.mark.parametrize(
    "ending",
    [
        finished_with_no_hand,
        finished_with_a_card_for_the_opponent,
        finished_with_my_cards_face_down,
        abandoned_after_the_cards,
        finished_too_soon_by_its_checker,
        finished_with_a_false_deck,
        finished_with_no_signature,
        finished_and_then_contradicted,
    ],
)
def test_a_game_that_was_not_played_to_its_end_is_dropped(ending):
    sitting = Sitting()
    ending(sitting)
    play(sitting)
    assert sitting.dropped == [sitting.tickets[0]["game_id"]]
    assert verdicts(sitting)[1] == "consistent"


def test_a_witness_who_is_dealt_no_card_sees_no_game_dropped():
    sitting, terms = Sitting(), {"deck": "standard52", "piles": {"seats": [13, 0]}}
    dealer, player = PrivateDealer(**terms), sitting.private_player(seat=1)
    player.accept(dealer.offer(), **terms)
    dealer.take_seeds([player.seed])
    dealer.deal(0, 13)
    player.receive(dealer.end())
    assert sitting.after == []


def test_one_offer_gets_one_seed():
    sitting, offer = Sitting(), Dealer("euchre24").offer()
    first = sitting.player()
    assert first.accept(offer) == first.accept(offer)
    with pytest.raises(ObjectionError, match="has a seed already"):
        sitting.player().accept(offer)
    assert (sitting.tickets, sitting.dropped) == ([first.ticket], [])


def test_only_the_operators_keys_are_accepted():
    other = SigningKey()
    sitting = restored(Sitting(keys=[KEY.public, other.public]))
    play(sitting, key=KEY)
    play(sitting, key=other)
    for key in (SigningKey(), None):
        with pytest.raises(ObjectionError, match="key"):
            play(sitting, key=key)
    assert verdicts(sitting) == ["verified", "verified"]


def test_a_short_or_repeated_seed_gains_digits():
    sitting = Sitting(max_dropped=9)

    def seed_sent(typed):
        return sitting.player(typed).accept(Dealer("euchre24").offer())["seed"]

    assert re.fullmatch("x{15}:[0-9a-f]{32}", seed_sent("x" * 15))
    assert [seed_sent("x" * 16), seed_sent("y" * 256)] == ["x" * 16, "y" * 256]
    assert re.fullmatch("y{223}:[0-9a-f]{32}", seed_sent("y" * 256))
    assert sitting.private_player("7", seat=0).save()["seed"].startswith("7:")
    with pytest.raises(ValueError, match="1 to 256"):
        sitting.player("")


def test_an_ended_game_keeps_only_the_receipts_that_add_something():
    sitting = Sitting()
    own = play(sitting).seat_receipt(0)
    whole = open_game(sitting, hands=3).reveal()
    sitting.keep(whole)
    assert list(map(json.loads, sitting.receipts)) == [own, whole]

    dealer, player = offered(sitting)
    player.receive(step := dealer.step(HOLE_CARDS).for_seat(0))
    player.receive(public := dealer.end())
    assert list(map(json.loads, sitting.receipts[2:])) == [step, public]
    assert verdicts(sitting) == ["verified"] * 3


@pytest.mark.parametrize("is_readable", [False, True])
def test_after_a_protest_every_receipt_is_kept(is_readable):
    sitting = Sitting()
    dealer, player = offered(sitting)
    step = dealer.step(HOLE_CARDS)
    with pytest.raises(ObjectionError):
        player.receive(step.public if is_readable else "{")
    sitting = restored(sitting)
    dealer.end()
    sitting.current.receive(dealer.seat_receipt(0))
    assert sitting.receipts == sitting.current.receipts and len(sitting.receipts) == 4


def test_keep_refuses_what_belongs_to_no_game_here():
    sitting = Sitting()
    dealer = open_game(sitting)
    with pytest.raises(ObjectionError, match="never accepted"):
        sitting.keep(played().whole)
    with pytest.raises(UnreadableError):
        sitting.keep(sitting.tickets[0])
    sitting.keep({"game_id": dealer.game_id, "receipt": dealer.reveal()})
    assert verdicts(sitting) == ["verified"]


def test_a_restored_sitting_goes_on_with_its_player():
    sitting = Sitting()
    dropped = drop(sitting).game_id
    seal = sitting.player(seat=0, sealed=True).seal()
    dealer = Dealer("euchre24", deal=DEAL, seals=[seal])
    (sitting := restored(sitting)).current.accept(dealer.offer())
    dealer.take_seeds([sitting.current.seed])
    (sitting := restored(sitting)).current.see(1, dealer.deal().dealt[0])
    assert restored(sitting).save() == sitting.save()
    assert sitting.tickets[1] == Player.restore(sitting.current.save()).ticket
    assert (sitting.tickets[1]["after"], len(sitting.tickets[1]["seen"])) == ([dropped], 1)


def test_a_player_that_accepted_elsewhere_cannot_join():
    player = Player()
    player.accept(Dealer("euchre24").offer())
    with pytest.raises(OrderError):
        Sitting().restore_player(player.save())


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda saved: saved["games"][0].pop("outcome"), "needs an `outcome`"),
        (lambda saved: saved["games"].append(saved["games"][0]), "a game twice"),
        (lambda saved: saved["games"].pop(), "lacks `player`'s game"),
        (lambda saved: saved["games"][1]["ticket"].pop("seed"), r"\$\.games\[1\]\.ticket"),
        (lambda saved: saved.update(max_dropped=-1), "max_dropped"),
    ],
)
def test_a_damaged_save_is_refused_by_restore_and_by_verify(damage, cause):
    sitting = Sitting()
    play(sitting), play(sitting)
    damage(saved := sitting.save())
    with pytest.raises(UnreadableError, match=cause):
        Sitting.restore(saved)
    assert re.search(cause, verify(saved).unreadable[0].message)


def test_a_ticket_lists_the_newest_dropped_deals_that_fit(monkeypatch):
    monkeypatch.setattr(sitting_games, "MAX_DROPPED", 2)
    sitting = Sitting()
    dropped = [drop(sitting).game_id for _ in range(3)]
    assert sitting.after == dropped[1:]


def test_printing_shows_no_seed():
    sitting = Sitting()
    drop(sitting), play(sitting)
    assert repr(sitting) == "<Sitting games=2 dropped=1>"


def test_a_sitting_given_as_a_ticket_stands_for_its_receipts_too():
    sitting = Sitting()
    play(sitting)
    assert verify([], sitting.save()).verdict == "verified"
    assert "no_ticket" in codes(verify(sitting.save()))


def test_players_that_a_release_saved_open_unchanged():
    texts = {path.stem: path.read_text() for path in STORED.iterdir()}
    assert Player.restore(texts["player-1"]).save() == json.loads(texts["player-1"])
    assert PrivatePlayer.restore(texts["player-2"]).save() == json.loads(texts["player-2"])
    report = verify(texts.values(), mine=True)
    assert [game.verdict for game in report.games] == ["verified", "verified"]


def test_the_terms_are_still_compared():
    with pytest.raises(ObjectionError, match="`piles`"):
        Sitting().private_player(seat=0).accept(
            PrivateDealer("standard52", {"seats": [2, 3]}).offer(), **HEADS_UP
        )


def test_a_forged_receipt_and_a_cards_only_proof_are_kept():
    sitting = Sitting()
    dealer, player = offered(sitting, key=KEY)
    player.receive(step := dealer.step(HOLE_CARDS).for_seat(0))
    dealer.end()
    last = dealer.seat_receipt(0)
    del last["cards"][0]["proof"]
    player.receive(last := signed(last))
    assert list(map(json.loads, sitting.receipts)) == [step, last]
    sitting.keep(forged := last | {"signature": "0" * 128})
    assert list(map(json.loads, sitting.receipts)) == [step, last, forged]


def test_another_games_receipt_finishes_nothing_and_spoils_nothing():
    sitting, other = Sitting(), play(Sitting())
    dealer, player = offered(sitting)
    with pytest.raises(ObjectionError):
        player.receive(other.seat_receipt(0))
    assert sitting.after == [dealer.game_id]
    dealer.step(HOLE_CARDS), dealer.end()
    player.receive(dealer.seat_receipt(0))
    assert sitting.after == []


@pytest.mark.parametrize("method", ["player", "private_player"])
def test_a_seed_that_was_used_elsewhere_gains_digits(method):
    typed, make = "a long seed from another table", getattr(Sitting(), method)
    assert make(typed, seat=0).save()["seed"] == typed
    assert re.fullmatch(f"{typed}:[0-9a-f]{{32}}", make(typed, seat=0, reused=True).save()["seed"])
