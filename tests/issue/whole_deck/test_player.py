import re

import pytest

from fairdeal import Dealer, ObjectionError, OrderError, Player, SigningKey, verify
from tests.games import DEAL, KEY
from tests.schemas import check_schema


def test_the_seed_is_held_back_until_there_is_a_ticket():
    player = Player()
    with pytest.raises(OrderError):
        _ = player.seed
    ticket = player.accept(Dealer("euchre24").offer())
    assert ticket["seed"] == player.seed
    assert re.fullmatch("[0-9a-f]{32}", player.seed)
    assert player.seed not in repr(player)


def test_a_seed_serves_one_offer_only():
    player, offer = Player(), Dealer("euchre24").offer()
    assert player.accept(offer) == player.accept(offer)
    with pytest.raises(ObjectionError, match="new seed"):
        player.accept(Dealer("euchre24").offer())


def test_an_offer_must_be_signed_by_its_key_and_by_the_expected_one():
    offer = Dealer("euchre24", key=KEY).offer()
    Player().accept(offer, key=KEY.public.upper())
    for bad, key in [
        ({**offer, "signature": "0" * 128}, None),
        (offer, SigningKey().public),
        (Dealer("euchre24").offer(), KEY.public),
    ]:
        with pytest.raises(ObjectionError, match="signed"):
            Player().accept(bad, key=key)


def test_the_seal_must_be_under_the_players_own_seat():
    player = Player(seat=1, sealed=True)
    for seals in (None, [{**player.seal(), "seat": 2}], [{"seat": 1, "hash": "0" * 64}]):
        with pytest.raises(ObjectionError, match="seal"):
            player.accept(Dealer("euchre24", seals=seals).offer())
    with pytest.raises(ObjectionError, match="seal"):
        Player().accept(Dealer("euchre24", seals=[player.seal()]).offer())


def test_sealed_players_verify_and_a_typed_seed_gains_random_bits():
    players = [Player("lucky", seat=seat, sealed=True) for seat in (0, 3)]
    dealer = Dealer("euchre24", deal=DEAL, seals=[player.seal() for player in players])
    for player in players:
        player.accept(dealer.offer())
        assert re.fullmatch("lucky:[0-9a-f]{32}", player.seed)
    dealer.take_seeds([player.seed for player in players])
    cards = dealer.deal()
    tickets = [players[0].see(1, cards.dealt[0]), players[1].see(1, cards.dealt[3])]
    dealer.close()
    check_schema("ticket", tickets[0])
    assert verify(dealer.reveal(), tickets).verdict == "verified"


def test_a_hand_skipped_or_shown_differently_is_objected_to():
    player = Player(seat=0)
    player.accept(Dealer("euchre24", deal={**DEAL, "cards": 2}).offer())
    ticket = player.see(1, ["JS", "9H"])
    assert player.see(1, ["9H", "JS"]) == ticket
    for n in (1, 3):
        with pytest.raises(ObjectionError, match="hand 2 was due"):
            player.see(n, ["AS", "AH"])
    assert player.ticket == ticket


@pytest.mark.parametrize("n", [1, 2])
@pytest.mark.parametrize("cards", [[], ["AS"], ["JS", "9H", "AS"]], ids=["none", "hit", "board"])
def test_a_board_or_a_later_card_is_the_callers_mistake_and_blames_no_one(n, cards):
    player = Player(seat=0)
    player.accept(Dealer("euchre24", deal={**DEAL, "cards": 2}).offer())
    ticket = player.see(1, ["JS", "9H"])
    with pytest.raises(ValueError, match="only opening cards can be noted") as raised:
        player.see(n, cards)
    assert not isinstance(raised.value, ObjectionError)
    assert player.ticket == ticket


def test_no_cards_are_noted_that_would_fail_an_honest_game():
    player = Player(seat=0)
    player.accept(Dealer("euchre24").offer())
    with pytest.raises(OrderError):
        player.see(1, ["JS"])


@pytest.mark.parametrize(("seed", "sealed"), [("", False), ("x" * 257, False), ("x" * 224, True)])
def test_a_seed_of_a_bad_length_is_refused(seed, sealed):
    with pytest.raises(ValueError, match="a seed is 1 to"):
        Player(seed, seat=0, sealed=sealed)


def test_a_game_that_has_begun_is_no_offer():
    with pytest.raises(ObjectionError, match="begun"):
        Player().accept(Dealer("euchre24").take_seeds(["the operator's own"]))
