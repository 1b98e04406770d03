"""What a game may import besides `fairdeal` and `fairdeal.client`. docs/plugins.md is the guide.

This package is provisional: a later release may change it. This module is pure and quick to import,
for a game's rules, bots and checker. The others each serve one more need:

- `console`: a command's output, and the verifier's reports in it
- `files`: tickets, receipts and saved games in the user's data folder
- `hosting`: routes, records and deals inside `fairdeal serve`
- `remote`: calls to such a service, from a player's machine
"""

from collections.abc import Callable
from functools import partial

from fairdeal.protocol.formats import load_document
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.shuffle import byte_stream, digest, draw
from fairdeal.protocol.value_types import Hash, Json, Text
from fairdeal.protocol.whole_deck.documents import BotSeeds, Cards, Hand, Offer, Receipt

__all__ = [
    "BotSeeds",
    "Cards",
    "Dice",
    "Hand",
    "Hash",
    "HidesSecrets",
    "Json",
    "Offer",
    "Receipt",
    "Text",
    "dice",
    "digest",
    "read_receipt",
]

Dice = Callable[[int], int]
"""Each call with `m` rolls the next number from 0 to `m - 1`."""


def dice(key: str) -> Dice:
    """Unbiased dice that anyone with the key can roll again, by the protocol's `draw`."""
    return partial(draw, byte_stream(key))


def read_receipt(given: Json | str | bytes) -> Receipt:
    """A `fairdeal/1` receipt with its members as attributes. Only its form is checked."""
    return load_document(Receipt, given)
