"""What makes a private deal fair, tried on every case of a small deck."""

from collections import Counter
from itertools import permutations, product
from math import factorial

import pytest

from fairdeal import PrivateDealer
from fairdeal.protocol.private import documents, locked_deck
from fairdeal.protocol.private.documents import Proof
from fairdeal.protocol.private.locked_deck import LockedDeck, root_by_card, root_by_slot
from fairdeal.protocol.shuffle import digest, permute
from vectors.private.building import DoctoredLock


def holds(proof, slot, size, commitment):
    return root_by_slot(proof, slot, size) == commitment == root_by_card(proof, slot, size)


def every_shuffle(size):
    """What the shuffle loop gives for each sequence of draws."""
    draws = product(*(range(m) for m in range(size, 1, -1)))
    return [permute(range(size), iter(script)) for script in draws]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_whatever_the_locked_order_the_slot_orders_give_each_deal_once(size, monkeypatch):
    labels, deals = list("ABCD"[:size]), {}
    orders = every_shuffle(size)
    for locked, slots in product(orders, orders):
        monkeypatch.setattr(locked_deck, "shuffled_numbers", lambda *_, order=locked: order)
        monkeypatch.setattr(documents, "shuffled_numbers", lambda *_, order=slots: order)
        dealer = PrivateDealer(labels, {"seats": [size]})
        dealer.take_seeds(["a seed"])
        deals[tuple(locked), tuple(slots)] = tuple(c.card for c in dealer.deal(0, size).cards)
    assert Counter(deals.values()) == dict.fromkeys(permutations(labels), factorial(size))
    # So neither side gains by its choice: for each of its orders, every deal is still possible.
    for side in (0, 1):
        assert len({(pair[side], deal) for pair, deal in deals.items()}) == len(deals)


@pytest.mark.parametrize("size", [2, 3])
def test_no_doctored_lock_opens_a_card_in_two_slots_or_a_slot_as_two_cards(size):
    whole = 0
    fillings = list(product(range(size), repeat=size))
    for in_slot, slot_of in product(fillings, fillings):
        lock = DoctoredLock(in_slot, slot_of)
        opened = [
            (slot, number)
            for slot, number in product(range(size), repeat=2)
            if holds(Proof(**lock.proof(slot, number)), slot, size, lock.commitment)
        ]
        assert len(opened) == len({s for s, _ in opened}) == len({n for _, n in opened})
        whole += len(opened) == size
    assert whole == factorial(size)


def test_a_leaf_proves_nothing_from_another_leafs_place():
    """Every path of a tree that is all aces is tried for both halves of every claim."""
    size, lock = 4, DoctoredLock([0, 0, 0, 0], [0, 1, 2, 3])
    proofs = [lock.proof(i, i) for i in range(size)]
    paths = [proof[half] for proof in proofs for half in ("by_slot", "by_card")]
    opened = {
        (slot, number)
        for slot, number, by_slot, by_card in product(range(size), range(size), paths, paths)
        if holds(
            Proof(f"{number:04}", proofs[0]["salt"], by_slot, by_card), slot, size, lock.commitment
        )
    }
    assert opened == {(0, 0)}


@pytest.mark.parametrize("size", [2, 3, 4, 5, 8, 9, 16, 17, 52])
def test_each_proof_opens_its_own_slot_alone_and_all_are_equally_long(size):
    deck = LockedDeck(digest("master"), size)
    proofs = list(map(deck.proof, range(size)))
    for own, slot in product(range(size), repeat=2):
        assert holds(proofs[own], slot, size, deck.commitment) == (own == slot)
    assert len({len(str(proof.json())) for proof in proofs}) == 1
