"""The usual slips that make an honest round look rigged, each tried in turn."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from msgspec.structs import replace

from fairdeal.sites.randomness import SchemeError, Source
from fairdeal.sites.rounds import Round
from fairdeal.sites.schemes import SCHEMES, Scheme, keyed


def drawn(played: Round, scheme: Scheme) -> list[str]:
    """As many cards as the round gives, or the usual number. Raises SchemeError."""
    key, _ = keyed(played.server_seed or "", scheme.seed_as)
    count = min(len(played.cards), scheme.most) or scheme.shown
    return scheme.deal(Source(key, played.client_seed, played.nonce), count)


def fits(played: Round, scheme: Scheme) -> bool:
    """Whether the hash and the cards, as far as they are given, follow from the seed."""
    try:
        if played.hash not in (None, keyed(played.server_seed or "", scheme.seed_as)[1]):
            return False
        return not played.cards or drawn(played, scheme) == played.cards
    except SchemeError:
        return False


def _spacings(seed: str) -> list[str]:
    bare = re.sub(r"^[\s\u200b\ufeff]+|[\s\u200b\ufeff]+$", "", seed)
    return list(dict.fromkeys([seed, bare, f"{bare} ", f" {bare}"]))


def _changes(played: Round) -> Iterator[tuple[str, Round]]:
    server, client = played.server_seed or "", played.client_seed
    for nonce in (played.nonce - 1, played.nonce + 1):
        if nonce >= 0:
            yield f"with nonce {nonce}: the nonce may be off by one", replace(played, nonce=nonce)
    yield "with the seeds swapped", replace(played, server_seed=client, client_seed=server)
    if played.hash:
        swapped = replace(played, server_seed=played.hash, hash=server.strip().lower())
        yield "with the server seed and its hash swapped", swapped
    for new_server, new_client in list(product(_spacings(server), _spacings(client)))[1:]:
        what, seed = ("server", new_server) if new_client == client else ("client", new_client)
        spaced = replace(played, server_seed=new_server, client_seed=new_client)
        yield f'with the {what} seed "{seed}": a stray space was added or lost', spaced
    if server != server.lower():
        yield "with the server seed in lower case", replace(played, server_seed=server.lower())


def under(played: Round, scheme: Scheme) -> Iterator[str]:
    """Each single slip that would make a mismatched round fit this scheme."""
    yield from (f"it would fit {how}" for how, other in _changes(played) if fits(other, scheme))
    respelled = replace(scheme, seed_as="hex" if scheme.seed_as == "text" else "text")
    reading = "decoded from hex" if respelled.seed_as == "hex" else "taken as text"
    if fits(played, respelled):
        yield f"it would fit with the server seed {reading}, which is not this scheme's way"
    elif played.scheme and played.hash and fits(replace(played, cards=[]), respelled):
        yield f"the hash would fit with the server seed {reading}, which is not this scheme's way"
    with suppress(SchemeError):
        due = drawn(played, scheme)
        if due != played.cards and sorted(due) == sorted(played.cards):
            yield f"these are the right cards in another order; the order is: {scheme.order}"


def likely(played: Round) -> list[str]:
    """What may have gone wrong, other than the site."""
    found = []
    server = (played.server_seed or "").strip().lower()
    if server == played.hash:
        found.append(
            "the hash was given as the server seed, which the site may not have revealed yet"
        )
    if any(re.fullmatch(r"(?i)\d([.,]\d+)?e\+\d+", seed) for seed in (server, played.client_seed)):
        found.append("a spreadsheet may have turned a seed into a number; import it as text")
    if played.scheme:
        found += under(played, played.scheme)
        if others := [name for name, scheme in SCHEMES.items() if fits(played, scheme)]:
            found.append(f"it would fit another scheme: {', '.join(others)}")
    else:
        found += [f"under {s.name}, {slip}" for s in SCHEMES.values() for slip in under(played, s)]
    unhashed, schemes = (
        replace(played, hash=None),
        [played.scheme] if played.scheme else SCHEMES.values(),
    )
    if not found and played.hash and played.cards and any(fits(unhashed, s) for s in schemes):
        found.append(
            "the cards follow from the seeds, so the hash may be another seed's, or the bet's"
        )
    if not found and not played.hash and re.fullmatch("[0-9a-f]{64}", server):
        found.append("with no hash to compare, the hash may have been given as the server seed")
    return list(dict.fromkeys(found))
