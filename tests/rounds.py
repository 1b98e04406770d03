"""Rounds of other sites for tests to start from."""

import hashlib

from fairdeal.sites.randomness import Source
from fairdeal.sites.schemes import SCHEMES

SEED = "ab" * 32


def honest(nonce=1, scheme="stake-videopoker", seed=SEED, client="007", count=5):
    key = bytes.fromhex(seed) if scheme.startswith("duel") else seed.encode()
    return {
        "scheme": scheme,
        "server_seed": seed,
        "server_seed_hash": hashlib.sha256(key).hexdigest(),
        "client_seed": client,
        "nonce": nonce,
        "cards": SCHEMES[scheme].deal(Source(key, client, nonce), count),
    }
