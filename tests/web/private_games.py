"""Honest version 2 games for the JavaScript tests to start from, the same on every run."""

from functools import cache

from fairdeal import PrivatePlayer
from fairdeal.protocol.shuffle import digest
from tests.games import KEY
from vectors.dealers import private_dealer_of

HOLDEM = {"deck": "standard52", "piles": {"seats": [2, 2], "table": 5}}


def dealer_named(name, deck, piles, key=None, **terms):
    """A dealer whose master follows from the name."""
    terms = {"deck": deck, "piles": {"table": 0, "stock": 0, **piles}, **terms}
    return private_dealer_of(digest(name), terms, key)


def seated(name="holdem", **terms):
    """A signed game whose seed is in, and the player of seat 0 who gave it."""
    terms = HOLDEM | terms
    dealer = dealer_named(name, key=KEY, **terms)
    player = PrivatePlayer(f"a player seed of {name}", seat=0)
    player.accept(dealer.offer(), **terms)
    dealer.take_seeds([player.seed])
    return dealer, player


@cache
def finished_holdem():
    """Seat 0's last receipt and ticket, of a hand in which seat 1 never showed."""
    dealer, player = seated()
    dealer.step([{"to": 0, "count": 2}, {"to": 1, "count": 2}, {"to": "table", "count": 5}])
    dealer.end()
    return dealer.seat_receipt(0), player.receive(dealer.seat_receipt(0))
