"""Honest private deals for tests to start from."""

from typing import NamedTuple

from fairdeal import PrivatePlayer
from fairdeal.protocol.shuffle import digest
from vectors.dealers import private_dealer_of

HOLDEM = {"deck": "standard52", "piles": {"seats": [2, 0, 2, 2], "table": 5}}
HOLE_CARDS = [{"to": seat, "count": 2} for seat in (0, 2, 3)]
# Seat 3, with positions 4 and 5, shows its cards. The board is positions 6 to 10.
STEPS = [
    {"deal": HOLE_CARDS},
    *({"deal": [{"to": "table", "count": count}]} for count in (3, 1, 1)),
    {"show": [4, 5]},
]


def seated(name="game", key=None, **terms):
    """A dealer with its seeds in, and the player in seat 0. The same for the same name."""
    terms = HOLDEM | terms
    dealer = private_dealer_of(digest(name), terms, key)
    player = PrivatePlayer(f"a player seed of {name}", seat=0)
    expected = {member: terms[member] for member in ("deck", "piles", "reveal") if member in terms}
    player.accept(dealer.offer(), **expected)
    player.receive(dealer.take_seeds([player.seed]))
    return dealer, player


class Held(NamedTuple):
    dealer: object
    receipts: list  # all that seat 0 was sent, as texts
    own: dict  # its last receipt
    ticket: dict


def holdem(name="game", key=None, ended="finished", **terms):
    dealer, player = seated(name, key, **terms)
    for step in STEPS:
        player.receive(dealer.step(**step).for_seat(0))
    dealer.end(ended)
    player.receive(dealer.seat_receipt(0))
    return Held(dealer, player.receipts, dealer.seat_receipt(0), player.ticket)


def face_up(receipt):
    return [card["position"] for card in receipt.get("cards", ()) if "card" in card]
