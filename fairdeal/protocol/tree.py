"""The RFC 9162 Merkle tree that binds each hand's seed to the offer."""

from collections.abc import Callable, Iterable, Sequence

from fairdeal.protocol.shuffle import hand_seed, sha256


class Tree:
    def __init__(self, leaves: Iterable[bytes]) -> None:
        level = [sha256(b"\0" + leaf) for leaf in leaves]
        self._levels = [level]
        # Carrying an odd last node up unchanged gives the RFC's split at a power of two.
        while len(level) > 1:
            pairs = [sha256(b"\1" + level[i - 1] + level[i]) for i in range(1, len(level), 2)]
            level = pairs + level[2 * len(pairs) :]
            self._levels.append(level)
        self.root = level[0].hex()

    def proof(self, index: int) -> list[str]:
        """The inclusion path of a leaf, leaf end first."""
        siblings = ((level, (index >> up) ^ 1) for up, level in enumerate(self._levels))
        return [level[i].hex() for level, i in siblings if i < len(level)]


def seed_tree(master: str, capacity: int) -> Tree:
    return Tree(hand_seed(master, n).encode() for n in range(1, capacity + 1))


def proven_root(
    leaf: bytes,
    index: int,
    size: int,
    proof: Sequence[str],
    hashed: Callable[[bytes], bytes] = sha256,
) -> str | None:
    """The root that a proof leads to, or None if it has the wrong length for that leaf."""
    if index >= size:
        return None
    node, last = hashed(b"\0" + leaf), size - 1
    for sibling in map(bytes.fromhex, proof):
        if last == 0:
            return None
        while index == last and index % 2 == 0:  # An odd last node is carried up unchanged.
            index, last = index // 2, last // 2
        node = hashed(b"\1" + sibling + node if index % 2 else b"\1" + node + sibling)
        index, last = index // 2, last // 2
    return node.hex() if last == 0 else None
