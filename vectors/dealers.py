"""A dealer whose master is chosen, so that its game is the same on every run."""

from fairdeal import Dealer, SigningKey
from fairdeal.core.open.dealer_steps import make_offer
from fairdeal.core.value_types import Json


def dealer_of(master: str, terms: Json, key: SigningKey | None = None) -> Dealer:
    offer = make_offer(master, terms, key).json()
    return Dealer.restore(
        {"format": "fairdeal-dealer/1", "master": master, "offer": offer}, key=key
    )
