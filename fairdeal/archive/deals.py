"""What statistics need of a game, in a few bytes for each hand."""

from array import array
from collections.abc import Sequence

import msgspec

from fairdeal.core.checks import Merged
from fairdeal.core.documents import Deal, Ending


class Deals(msgspec.Struct, frozen=True):
    """One game's hands as its authentic receipts state them, each number once.

    `cards` holds a row of native 16-bit numbers for each of `numbers`: the deck, top first, each
    card as the first place of its label in the offer's deck. A stated deck that is not an order
    of the offer's is left out.
    """

    game_id: str
    deck: str | tuple[str, ...]
    deal: Deal | None
    game: str | None  # the name of its rules
    ended: Ending | None  # None if it was never revealed
    numbers: Sequence[int]  # rising
    cards: bytes


def deals_of(game_id: str, game: Merged) -> Deals:
    offer = game.offer
    places = {label: i for i, label in reversed(list(enumerate(offer.labels)))}
    stated = {n: game.hands[n][0][0].deck for n in sorted(game.hands)}
    whole = sorted(offer.labels)
    decks = {n: deck for n, deck in stated.items() if sorted(deck) == whole}
    return Deals(
        game_id,
        offer.deck if isinstance(offer.deck, str) else tuple(offer.deck),
        offer.deal,
        offer.game["name"] if offer.game else None,
        min((reveal.ended for reveal in game.reveals), default=None),
        tuple(decks),
        array("H", [places[label] for deck in decks.values() for label in deck]).tobytes(),
    )
