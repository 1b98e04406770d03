"""A private deal's cards on the page, in both browsers."""

import copy

from tests.games import signed
from tests.web.private_games import finished_holdem, seated

BACK = "a card face down"


def rows(tab):
    """Each row's title, with the names of its cards."""
    body = """return [...document.querySelectorAll(".seat")].map((row) =>
        [row.firstChild.textContent, [...row.querySelectorAll(".card")].map((c) => c.ariaLabel)])"""
    return dict(tab.run(body))


def names(receipt, to):
    labels = [card["card"] for card in receipt["cards"] if card["to"] == to]
    ranks = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
    suits = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
    return [f"{ranks.get(rank, rank)} of {suits[suit]}" for rank, suit in labels]


def test_the_players_cards_and_the_board_are_drawn_and_a_folded_hand_is_backs(tab):
    receipt, ticket = finished_holdem()
    assert "Verified" in tab.drop({"receipt.json": receipt, "ticket.json": ticket})
    assert list(rows(tab).items()) == [
        ("You (seat 0)", names(receipt, 0)),
        ("The table", names(receipt, "table")),
        ("Seat 1", [BACK, BACK]),
    ]
    assert tab.texts(".noted > :last-child") == [f"no. {position}" for position in "014567823"]


def test_a_typed_seed_gives_no_verdict_without_its_seat_and_is_a_ticket_with_it(tab):
    def typed(**values):
        tab.fill(values)
        return tab.press("Check with these")

    receipt, ticket = finished_holdem()
    tab.drop({"receipt.json": receipt})
    tab.fill({"game-id": ticket["game_id"]})
    assert typed(seed="another seed").startswith("Now add your seat")
    assert "If you typed it right, the check has failed" in typed(seat="0")
    assert "Verified" in typed(seed=ticket["seed"]) and "You (seat 0)" in rows(tab)
    assert "does not have your seed at that seat" in typed(seat="7")
    assert "A seat is a number" in typed(seat="west")


def test_a_shown_hand_is_drawn(tab):
    dealer, _ = seated()
    dealer.step([{"to": 0, "count": 2}, {"to": 1, "count": 2}])
    dealer.step(show=[2, 3])
    dealer.end()
    tab.drop({"public.json": dealer.receipt()})
    assert rows(tab) == {"Seat 0": [BACK, BACK], "Seat 1": names(dealer.receipt(), 1)}
    assert "5 other positions" in tab.texts(".hand")[0]


def test_cards_that_rest_on_the_master_lack_proof_only_if_it_is_false(tab):
    dealer, _ = seated(reveal=True)
    dealer.step([{"to": 1, "count": 2}])
    receipt = dealer.end()
    tab.drop({"receipt.json": receipt})
    assert tab.texts(".noted > :last-child") == ["no. 2", "no. 3"]
    tab.press("Remove receipt.json")
    tab.drop({"false.json": signed(receipt | {"master": "0" * 64})})
    assert tab.texts(".noted > :last-child") == ["no. 2, no proof", "no. 3, no proof"]


def test_a_false_card_and_one_with_no_proof_are_marked(tab):
    lie = copy.deepcopy(finished_holdem()[0])
    lie["cards"][1]["card"] = lie["cards"][0]["card"]
    del lie["cards"][4]["proof"]
    assert "Failed" in tab.drop({"lie.json": signed(lie)})
    marks = [note for note in tab.texts(".noted > :last-child") if "," in note]
    assert marks == ["no. 4, no proof", "no. 1, wrong"]
