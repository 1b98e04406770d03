"""Rounds of other sites for tests to start from."""

import hashlib

from fairdeal.external.sites.randomness import Source
from fairdeal.external.sites.schemes import SCHEMES

SEED = "ab" * 32


def honest(nonce=1, scheme="stake-videopoker", seed=SEED, client="007", count=5):
    hashed = key = bytes.fromhex(seed) if scheme.startswith("duel") else seed.encode()
    if scheme.startswith("liqd"):
        seed = seed[:32]
        hashed, key = seed.encode(), bytes.fromhex(seed)
    return {
        "scheme": scheme,
        "server_seed": seed,
        "server_seed_hash": hashlib.sha256(hashed).hexdigest(),
        "client_seed": client,
        "nonce": nonce,
        "cards": SCHEMES[scheme].deal(Source(key, client, nonce), count),
    }
