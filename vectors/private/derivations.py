"""Known answers with the steps between, so that a second implementation can see where it parts."""

from collections.abc import Sequence

from fairdeal.issue.private.dealer_steps import make_offer
from fairdeal.protocol.private.locked_deck import LockedDeck, card_leaf, slot_leaf, width_of
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import Json, canonical
from vectors.building import seals
from vectors.private.building import LABELS, PILES

MASTER = digest("private master")


def _lock(size: int, slots: Sequence[int]) -> Json:
    deck, opened = LockedDeck(MASTER, size), []
    for slot in slots:
        proof, number = deck.proof(slot), deck.numbers[slot]
        leaves = {
            "slot_leaf": slot_leaf(slot, number, proof.salt).decode(),
            "card_leaf": card_leaf(slot, number, proof.salt).decode(),
        }
        opened.append({"slot": slot, **leaves, **proof.json()})
    return {
        "master": MASTER,
        "size": size,
        "width": width_of(size),
        "numbers": deck.numbers,
        "commitment": deck.commitment,
        "opened": opened,
    }


def _order(name: str, seeds: Sequence[str], **terms: object) -> Json:
    offer = make_offer(MASTER, {"piles": PILES, **terms})
    numbers, slots = LockedDeck(MASTER, offer.size).numbers, offer.slots(seeds)
    return {
        "name": name,
        "master": MASTER,
        "offer": offer.json(),
        "jcs": canonical(offer).decode(),
        "game_id": offer.game_id,
        "player_seeds": list(seeds),
        "player_seed": offer.player_seed(seeds),
        "slots": slots,
        "deck": [offer.labels[numbers[slot]] for slot in slots],
    }


def derivations() -> Json:
    sealed = ["north", 'sü"d\n']
    return {
        "locks": [
            *(_lock(size, range(size)) for size in (2, 3, 4, 5)),
            _lock(52, [0, 51]),
            _lock(312, [311]),
        ],
        "orders": [
            _order("one-seed", ["my seed"], deck=LABELS),
            _order("sealed-seeds", sealed, deck="standard52", seals=seals(sealed), reveal=True),
            _order("over-256-cards", ["my seed"], deck=[str(card) for card in range(260)]),
        ],
    }
