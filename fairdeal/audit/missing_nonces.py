"""The nonces that a site's history skips, and what the revealed seeds deal at them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from fairdeal.audit.opening_cards import Opening, opening_size
from fairdeal.external.sites.bets import Bet
from fairdeal.external.sites.checking import Result
from fairdeal.external.sites.nonces import Nonces, SeedPair, seed_pair
from fairdeal.external.sites.randomness import Source
from fairdeal.external.sites.schemes import SCHEMES, seed_bytes

MAX_TESTED = 10_000


class MissingDeals(NamedTuple):
    nonces: int
    tested: int
    by_scheme: dict[str, list[Opening]]


class MissingNonces:
    def __init__(self, nonces: Nonces) -> None:
        self._nonces = nonces
        self._server_seeds: dict[SeedPair, str] = {}
        self._schemes: defaultdict[SeedPair, set[str]] = defaultdict(set)

    def add(self, bet: Bet, result: Result) -> None:
        # A failed bet may have a false seed, whose deals would say nothing about the site.
        if bet.server_seed is None or result.verdict == "failed":
            return
        if seeds := seed_pair(bet, result.schemes):
            self._server_seeds[seeds] = bet.server_seed
            self._schemes[seeds].update(result.schemes)

    def _in_order(self, schemes: Collection[str]) -> Iterator[tuple[SeedPair, int]]:
        """To take short gaps first would bias an honest sample: a player may stop at a win."""
        for seeds, gaps in self._nonces.gaps():
            if self._schemes[seeds].intersection(schemes):
                yield from ((seeds, nonce) for gap in gaps for nonce in gap)

    def deals(self, schemes: Collection[str]) -> MissingDeals:
        """Each nonce is dealt by those of the schemes that its seed pair's bets are of."""
        by_scheme: defaultdict[str, list[Opening]] = defaultdict(list)
        tested = 0
        for seeds, nonce in islice(self._in_order(schemes), MAX_TESTED):
            tested += 1
            _, client_seed = seeds
            for name in sorted(self._schemes[seeds].intersection(schemes)):
                scheme = SCHEMES[name]
                key = seed_bytes(self._server_seeds[seeds], scheme.key_as)
                cards = scheme.deal(Source(key, client_seed, nonce), opening_size(scheme))
                by_scheme[name].append(tuple(cards))
        return MissingDeals(self._nonces.missing(), tested, dict(by_scheme))
