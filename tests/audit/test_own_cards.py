import json
from itertools import count, islice
from pathlib import Path

from benchmarks import holdem_audit_power as power
from fairdeal import Sitting
from fairdeal.protocol.shuffle import digest
from tests.private_games import HOLDEM, HOLE_CARDS, holdem, seated
from vectors.dealers import private_dealer_of

HANDS = [holdem(f"hand {i}") for i in range(12)]
OWN = [hand.own for hand in HANDS]
TICKETS = [hand.ticket for hand in HANDS]


def high_cards(dealers, seat=0):
    cards = (card for dealer in dealers for card in dealer.cards() if card.to == seat)
    return sum(card.card[0] in "TJQKA" for card in cards)


def plain(ticket):
    return {name: value for name, value in ticket.items() if name != "seen"}


def test_own_cards_are_counted_by_ticket_or_by_seat_with_no_master(audited):
    luck = audited(OWN, TICKETS).json["luck"]
    assert (luck["deals"], luck["answer"][:3]) == (12, "No:")
    assert luck["rows"][0]["observed"] == high_cards(hand.dealer for hand in HANDS)
    assert [row["name"] for row in luck["rows"][1:]] == ["pocket pairs", "aces"]
    assert audited(OWN, [], "--seat", 0).json["luck"] == luck
    assert audited([*OWN, *TICKETS]).json["luck"] is None


def test_a_ticket_among_the_receipts_cannot_move_the_user_to_another_seat(audited):
    tickets = [plain(ticket) | {"seat": 3} for ticket in TICKETS]
    luck = audited([*TICKETS, *OWN], tickets).json["luck"]
    assert luck["rows"][0]["observed"] == high_cards((hand.dealer for hand in HANDS), seat=3)


def test_bad_cards_are_bad_luck_until_chance_cannot_explain_them(audited):
    hands = (holdem(f"hand {i}") for i in count())
    low = list(islice((hand for hand in hands if not high_cards([hand.dealer])), 20))
    few, many = (
        audited([hand.own for hand in some], [hand.ticket for hand in some])
        for some in (low[:5], low)
    )
    assert (few.status, many.status) == (3, 1)
    assert few.json["luck"]["answer"].startswith("Yes, but no more than chance allows")
    assert many.json["luck"]["answer"].startswith("Yes, and by more than chance explains")


def test_cards_drawn_because_of_the_first_ones_are_not_counted(audited):
    receipts, tickets = [], []
    for i in range(40):
        dealer, player = seated(f"draw {i}", piles={"seats": [8]})
        dealer.deal(0, 2)
        while high_cards([dealer]) == 0 and len(dealer.cards()) < 8:
            dealer.deal(0)
        dealer.end()
        receipts.append(dealer.seat_receipt(0))
        tickets.append(player.ticket)
    high = audited(receipts, tickets).json["luck"]["rows"][0]
    first = [card["card"] for receipt in receipts for card in receipt["cards"][:2]]
    assert high["observed"] == sum(card[0] in "TJQKA" for card in first)
    assert round(high["expected"]) == round(80 * 20 / 52)


def test_hands_that_only_a_showdown_shows_are_not_a_sample(audited):
    receipts, tickets = [], []
    for i in range(60):
        dealer, player = seated(f"public {i}")
        player.receive(dealer.step(deal=HOLE_CARDS).for_seat(0))
        if high_cards([dealer]):
            dealer.show([0, 1])
        receipts.append(dealer.end())
        tickets.append(player.ticket)
    for ran in (audited(receipts, list(map(plain, tickets))), audited(receipts, [], "--seat", 0)):
        assert (ran.json["flagged"], ran.json["luck"]["deals"]) == (False, 0)
        assert "Left out: 60 deals" in ran.json["luck"]["answer"]
    assert audited(receipts, tickets).json["luck"]["deals"] == 60


def test_a_sitting_is_answered_with_its_unopened_deals_beside_it(run):
    sitting = Sitting()
    for i, fate in enumerate(["played", "opened", "vanished", "played", "played"]):
        dealer = private_dealer_of(digest(str(i)), HOLDEM)
        seat = (0, 2, 3)[i % 3]
        player = sitting.private_player(f"the seed of deal {i}", seat=seat)
        player.accept(dealer.offer(), **HOLDEM)
        dealer.take_seeds([player.seed])
        if fate == "played":
            player.receive(dealer.step(deal=HOLE_CARDS).for_seat(seat))
            dealer.end()
            player.receive(dealer.seat_receipt(seat))
        elif fate == "opened":
            dealer.end("expired")
            player.receive(dealer.auditor_receipt())
    Path("s.json").write_text(json.dumps(sitting.save()))
    luck = run("audit", "--ticket", "s.json", "--json").json["luck"]
    assert (luck["deals"], luck["dropped"], luck["unopened"]) == (3, 2, 1)
    ran = run("audit", "s.json", "--mine", "--html", "a.html")
    assert ran.status == 3
    for text in (ran.out, Path("a.html").read_text()):
        assert "Was I unlucky?" in text and "2 dropped deals, with 1 not opened" in text


def test_a_house_that_drops_half_of_a_players_aces_is_flagged_and_an_honest_one_is_not():
    assert power.own_receipts(1000, aces_dropped=0.5, seed=0).flagged
    assert not any(power.own_receipts(300, 0, seed).flagged for seed in range(50))
