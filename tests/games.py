"""Honest games for tests to start from."""

from typing import NamedTuple

from fairdeal import Player, SigningKey
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import canonical
from vectors.dealers import dealer_of

DEAL = {"seats": 4, "cards": 5, "turned": 1, "first_dealer": 2}
KEY = SigningKey("07" * 32)


class Played(NamedTuple):
    parts: list  # the offer, the offer with seeds, and each hand with its proof
    whole: dict
    ticket: dict


def played(name="game", hands=3, seed=None, key=None, **terms):
    """The same game for the same name."""
    terms = {"deck": "euchre24", "capacity": 8, "deal": DEAL, **terms}
    dealer = dealer_of(digest(name), terms, key)
    player = Player(seed or f"a player seed of {name}", seat=0)
    player.accept(dealer.offer())
    parts = [dealer.offer(), dealer.take_seeds([player.seed])]
    for _ in range(hands):
        cards = dealer.deal()
        if cards.dealt:
            player.see(cards.n, cards.dealt[0])
        parts.append(dealer.close())
    return Played(parts, dealer.reveal(), player.ticket)


def signed(receipt, key=KEY):
    """The receipt as its operator would sign it, whatever it now says."""
    body = {name: value for name, value in receipt.items() if name != "signature"}
    return {**body, "signature": key.sign(canonical(body))}


def codes(report):
    return {finding.code for game in report.games for finding in game.findings}
