"""Honest version 2 games for the JavaScript tests to start from, the same on every run."""

from functools import cache
from hashlib import sha256
from itertools import count

from fairdeal import PrivateDealer, PrivatePlayer
from fairdeal.core.shuffle import digest
from tests.games import KEY

HOLDEM = {"deck": "standard52", "piles": {"seats": [2, 2], "table": 5}}


def _shuffle(size, prefix):
    """For decks of up to 256 cards."""
    stream = (byte for k in count() for byte in bytes.fromhex(digest(f"{prefix}:{k}")))
    order = list(range(size))
    for i in range(size - 1, 0, -1):
        j = next(byte for byte in stream if byte < 256 - 256 % (i + 1)) % (i + 1)
        order[i], order[j] = order[j], order[i]
    return order


def _commitment(master, size):
    width = 1 << (size - 1).bit_length()
    leaves = ["none"] * (2 * width)
    for slot, number in enumerate(_shuffle(size, f"{master}:cards")):
        card = f"{slot}:{number}:{digest(f'{master}:salt:{slot}')}"
        leaves[slot], leaves[width + number] = f"slot:{card}", f"card:{card}"
    level = [sha256(b"\0" + leaf.encode()).digest() for leaf in leaves]
    while len(level) > 1:
        pairs = zip(level[::2], level[1::2], strict=True)
        level = [sha256(b"\1" + left + right).digest() for left, right in pairs]
    return level[0].hex()


def dealer_named(name, deck, piles, key=None, **terms):
    """A dealer whose master follows from the name."""
    saved = PrivateDealer(deck, piles, key=key, **terms).save()
    size = {"euchre24": 24, "standard52": 52}[deck] if isinstance(deck, str) else len(deck)
    saved["master"] = digest(name)
    saved["offer"]["commitment"] = _commitment(saved["master"], size)
    return PrivateDealer.restore(saved, key=key)


def seated(name="holdem", **terms):
    """A signed game whose seed is in, and the player of seat 0 who gave it."""
    terms = HOLDEM | terms
    dealer, player = dealer_named(name, key=KEY, **terms), PrivatePlayer(f"seed of {name}", seat=0)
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
