"""Section 1: the deck in its slots, the tree over them, and the two proofs that open one slot."""

from collections.abc import Callable
from functools import cached_property

from fairdeal.protocol.private.documents import Proof
from fairdeal.protocol.shuffle import digest, sha256, shuffled_numbers
from fairdeal.protocol.tree import Tree, proven_root


def width_of(size: int) -> int:
    """The smallest power of two that is at least `size`."""
    return 1 << (size - 1).bit_length()


def slot_leaf(slot: int, number: int, salt: str) -> bytes:
    return f"slot:{slot}:{number}:{salt}".encode()


def card_leaf(slot: int, number: int, salt: str) -> bytes:
    return f"card:{slot}:{number}:{salt}".encode()


class LockedDeck:
    """All that follows from a master. The tree is built only if it is needed."""

    def __init__(self, master: str, size: int) -> None:
        self._master, self._width = master, width_of(size)
        self.numbers = shuffled_numbers(size, f"{master}:cards")  # the card in each slot

    @property
    def commitment(self) -> str:
        return self._tree.root

    def proof(self, slot: int) -> Proof:
        number = self.numbers[slot]
        by_slot, by_card = self._tree.proof(slot), self._tree.proof(self._width + number)
        return Proof(f"{number:04}", self._salt(slot), by_slot, by_card)

    def _salt(self, slot: int) -> str:
        return digest(f"{self._master}:salt:{slot}")

    @cached_property
    def _tree(self) -> Tree:
        leaves = [b"none"] * (2 * self._width)
        for slot, number in enumerate(self.numbers):
            salt = self._salt(slot)
            leaves[slot] = slot_leaf(slot, number, salt)
            leaves[self._width + number] = card_leaf(slot, number, salt)
        return Tree(leaves)


def root_by_slot(
    proof: Proof, slot: int, size: int, hashed: Callable[[bytes], bytes] = sha256
) -> str | None:
    """Where the first half of a proof leads, or None if it has the wrong length."""
    leaf = slot_leaf(slot, int(proof.number), proof.salt)
    return proven_root(leaf, slot, 2 * width_of(size), proof.by_slot, hashed)


def root_by_card(
    proof: Proof, slot: int, size: int, hashed: Callable[[bytes], bytes] = sha256
) -> str | None:
    """The same for the second half. The proof holds if both give the commitment."""
    number, width = int(proof.number), width_of(size)
    leaf = card_leaf(slot, number, proof.salt)
    return proven_root(leaf, width + number, 2 * width, proof.by_card, hashed)
