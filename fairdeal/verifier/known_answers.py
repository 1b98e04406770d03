"""Known answers for the hash, shuffles, tree, signatures and draws, by the code that verifies."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fairdeal.protocol import shuffle, signing, tree
from fairdeal.protocol.draw import beacon
from fairdeal.protocol.draw.documents import Offer1
from fairdeal.protocol.private import locked_deck
from fairdeal.verifier.archive.vectorized import hash_all

_FIPS_180_4 = {
    "the empty message": (b"", "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"),
    '"abc"': (b"abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"),
    "the 448-bit message": (
        b"abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq",
        "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1",
    ),
    "a million a's": (
        b"a" * 1_000_000,
        "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0",
    ),
}
# Hand 1 under the master of 64 zeros and the player seed "selftest 2". It rejects a byte.
_DECK = "TH KH AS 9D 9C JH 9H 9S KC QH QS AC JC AD JS QD JD TD KS TC KD TS QC AH"
# Five cards locked under the same master: its commitment, and the card number in each slot.
_LOCKED = ("fcb4eec5d19c5fa4562daaffb123ff6f9e18e2ef09cdde820d8521e6ffb5e9f3", [0, 4, 2, 3, 1])
# The eight leaves that Certificate Transparency implementations test RFC 6962 with.
_LEAVES = ",00,10,2021,3031,40414243,5051525354555657,606162636465666768696a6b6c6d6e6f"
_ROOTS = {
    7: "ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c",
    8: "5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328",
}
# RFC 8032 section 7.1, test 2.
_SECRET = "4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb"
_PUBLIC = "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c"
_SIGNATURE = (
    "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da"
    "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00"
)
# Round 42 of quicknet, as drand's documentation gives it.
_ROUND_42 = (
    "95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689"
    "319bccf79a9c8ce430a91b811fbfaf763900bc998b5d686a"
)
# That signature plus a point of order 3. It passes the pairing check, but is not in the subgroup.
_OUTSIDE_THE_SUBGROUP = (
    "98c47ac54d78bfdf8a9a39697660d0c4a1379a4114b8760a"
    "b0bf5280123ab0d45a103469ad1c210eaf2e064a7c81011e"
)
# The first three of the names "0" to "65599" under that round. It takes values of every width.
_WINNERS = [26290, 61775, 47381]

CAVP_FILES = ("SHA256ShortMsg.rsp", "SHA256LongMsg.rsp", "SHA256Monte.rsp")


class Answer(NamedTuple):
    name: str
    expected: object
    found: object


def built_in() -> Iterator[Answer]:
    for name, (message, expected) in _FIPS_180_4.items():
        yield Answer(f"SHA-256 of {name} (FIPS 180-4)", expected, shuffle.sha256(message).hex())

    messages, digests = zip(*_FIPS_180_4.values(), strict=True)
    yield Answer(
        "the same four, as archives are hashed", "".join(digests), hash_all(messages).hex()
    )

    seed = shuffle.hand_seed("0" * 64, 1)
    deck = shuffle.shuffle(shuffle.DECKS["euchre24"], seed, "selftest 2", 1)
    yield Answer("a shuffle that rejects a byte", _DECK, " ".join(deck))

    leaves = [bytes.fromhex(leaf) for leaf in _LEAVES.split(",")]
    for size, root in _ROOTS.items():
        built = tree.Tree(leaves[:size])
        yield Answer(f"the root of a tree of {size} (RFC 6962)", root, built.root)
        proven = tree.proven_root(leaves[6], 6, size, built.proof(6))
        yield Answer(f"a proof in a tree of {size}", root, proven)

    locked = locked_deck.LockedDeck("0" * 64, 5)
    yield Answer("a locked deck of five cards", _LOCKED, (locked.commitment, locked.numbers))
    opened = [
        (root(locked.proof(3), slot, 5) == _LOCKED[0])
        for slot in (3, 4)
        for root in (locked_deck.root_by_slot, locked_deck.root_by_card)
    ]
    yield Answer(
        "both proofs open its slot, and neither another", [True, True, False, False], opened
    )

    signature = signing.SigningKey(_SECRET).sign(b"r")
    yield Answer("an Ed25519 signature (RFC 8032)", _SIGNATURE, signature)
    checks = [signing.signature_holds(_PUBLIC, message, _SIGNATURE) for message in (b"r", b"s")]
    yield Answer("that signature holds, and not for another message", [True, False], checks)
    yield from _of_draws()


def _of_draws() -> Iterator[Answer]:
    offer = Offer1(beacon="quicknet", round=42, count=3, entries=[str(i) for i in range(65_600)])
    winners = [winner.entry for winner in offer.winners(_ROUND_42)]
    yield Answer("a draw from 65,600 entries", _WINNERS, winners)

    cases = [(42, _ROUND_42), (43, _ROUND_42), (42, _OUTSIDE_THE_SUBGROUP)]
    found = [beacon.is_signature_of(*case) for case in cases]
    name = "a round of drand holds, and not as another round or outside the subgroup (BLS12-381)"
    yield Answer(name, [True, False, False], found)


def cavp(path: Path) -> Iterator[Answer]:
    """The cases of one of NIST's response files. Raises ValueError where it is not one."""
    fields: dict[str, str] = {}
    seed = None
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        name, _, value = (part.strip() for part in line.partition("="))
        fields[name] = value
        if name != "MD":
            continue
        try:
            if "Seed" in fields:
                found = seed = _monte_carlo(seed or bytes.fromhex(fields["Seed"]))
            else:  # The empty message is written as Len = 0 with Msg = 00.
                size = int(fields.pop("Len")) // 8
                found = shuffle.sha256(bytes.fromhex(fields.pop("Msg"))[:size])
        except (KeyError, ValueError):
            raise ValueError(f"the case that ends on line {number} is damaged") from None
        yield Answer(f"{path.name}, line {number}", value.lower(), found.hex())


def _monte_carlo(seed: bytes) -> bytes:
    a = b = c = seed
    for _ in range(1000):
        a, b, c = b, c, shuffle.sha256(a + b + c)
    return c
