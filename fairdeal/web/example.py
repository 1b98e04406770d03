"""The page's example: dealt here, so that Python's work is what the page checks."""

from fairdeal.issue.whole_deck.dealer_steps import Dealing, make_offer
from fairdeal.issue.whole_deck.player import Player
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import Json

_TERMS = {
    "deck": "euchre24",
    "capacity": 4,
    "deal": {"seats": 4, "cards": 5, "turned": 1, "first_dealer": 3},
    "label": "An example: two hands at a table of four",
}


def example() -> Json:
    """With no bots and no signature, so that every browser can check all of it."""
    master = digest("the example on the verifier page")
    dealer = Dealing(master, make_offer(master, _TERMS))
    player = Player("seven lucky larks at 9:41", seat=0)
    player.accept(dealer.offer_receipt().json())
    dealer.take_seeds([player.seed])
    for _ in range(2):
        dealer.deal()
        dealer.close()
    receipt = dealer.reveal("finished").json()
    seen = [{"n": hand["n"], "cards": hand["dealt"][0]} for hand in receipt["hands"]]
    return {"receipt": receipt, "ticket": {**(player.ticket or {}), "after": [], "seen": seen}}
