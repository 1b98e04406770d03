"""A dealer whose master is chosen, so that its game is the same on every run."""

from fairdeal import Dealer, PrivateDealer, SigningKey
from fairdeal.issue.private import dealer_steps as private_steps
from fairdeal.issue.whole_deck.dealer_steps import make_offer
from fairdeal.protocol.value_types import Json


def dealer_of(master: str, terms: Json, key: SigningKey | None = None) -> Dealer:
    offer = make_offer(master, terms, key).json()
    return Dealer.restore(
        {"format": "fairdeal-dealer/1", "master": master, "offer": offer}, key=key
    )


def private_dealer_of(master: str, terms: Json, key: SigningKey | None = None) -> PrivateDealer:
    offer = private_steps.make_offer(master, terms, key).json()
    return PrivateDealer.restore(
        {"format": "fairdeal-dealer/2", "master": master, "offer": offer}, key=key
    )
