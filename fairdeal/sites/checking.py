"""The verdict on each round, and what only the rounds together show."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

import msgspec
from msgspec.structs import replace

from fairdeal.core.findings import Verdict, Weight
from fairdeal.core.phrases import card_differences
from fairdeal.sites import likely_mistakes
from fairdeal.sites.randomness import SchemeError, Source
from fairdeal.sites.rounds import Round
from fairdeal.sites.schemes import SCHEMES, Scheme, keyed


class Remark(msgspec.Struct, frozen=True, gc=False):
    code: str
    weight: Weight
    message: str


class Result(msgspec.Struct, frozen=True, gc=False):
    source: str
    nonce: int
    verdict: Verdict
    schemes: tuple[str, ...]  # the one named, or else all that fit
    cards: list[str]  # as the scheme deals them
    findings: tuple[Remark, ...]


class _SeedPair(msgspec.Struct, frozen=True, gc=False):
    schemes: tuple[str, ...]
    hash: str  # of the server seed
    client_seed: str


class _NonceResult(msgspec.Struct, frozen=True, gc=False):
    """The longest result that a nonce has had so far, and where it stands."""

    cards: str
    source: str


_NOT_REVEALED = Remark(
    "not_revealed", "partial", "no revealed server seed is here for this hash yet"
)
_NO_HASH = Remark("no_hash", "partial", "no hash shows that the site was bound to this server seed")
_NO_CARDS = Remark(
    "no_cards", "partial", "no cards were given, so compare the deal with your own record"
)
_NO_SCHEME = Remark(
    "no_scheme_fits",
    "fail",
    "no known scheme fits; the site may use another, so this alone shows no cheating",
)


def _compare(played: Round, scheme: Scheme, seed: str) -> tuple[list[str], list[Remark]]:
    """The scheme's cards, and where the round differs from the scheme."""
    try:
        key, found = keyed(seed, scheme.seed_as)
    except SchemeError as error:
        if not played.hash:
            raise SchemeError("; ".join([str(error), *likely_mistakes.likely(played)])) from None
        return [], [Remark("commitment_mismatch", "fail", str(error))]
    source = Source(key, played.client_seed, played.nonce)
    cards, wrong = scheme.deal(source, len(played.cards) or scheme.shown), []
    if played.hash != found and played.hash:
        message = f"the hash of the server seed: expected {played.hash}, found {found}"
        wrong.append(Remark("commitment_mismatch", "fail", message))
    if played.cards != cards and played.cards:
        message = card_differences("the cards", cards, played.cards)
        wrong.append(Remark("cards_mismatch", "fail", message))
    return cards, wrong


def _try_every_scheme(played: Round) -> tuple[list[Scheme], list[str], list[Remark]]:
    fitting = [scheme for scheme in SCHEMES.values() if likely_mistakes.fits(played, scheme)]
    if not fitting:
        return [], [], [_NO_SCHEME]
    if played.cards:
        return fitting, played.cards, []
    deals = (
        f"{scheme.name} deals {' '.join(likely_mistakes.drawn(played, scheme))}"
        for scheme in fitting
    )
    return fitting, [], [Remark("possible_deal", "note", deal) for deal in deals]


class History:
    """Takes rounds one by one, and keeps of each only its nonce and cards."""

    def __init__(self, seeds: Mapping[str, str]) -> None:
        self._seeds = seeds
        self._pairs: dict[_SeedPair, dict[int, _NonceResult]] = {}
        self._counts: defaultdict[tuple[Verdict, tuple[str, ...]], int] = defaultdict(int)

    @property
    def verdicts(self) -> Counter[Verdict]:
        return sum((Counter({verdict: n}) for (verdict, _), n in self._counts.items()), Counter())

    @property
    def schemes(self) -> Counter[tuple[str, ...]]:
        return sum((Counter({names: n}) for (_, names), n in self._counts.items()), Counter())

    def joined(self, played: Round) -> Round:
        return replace(played, server_seed=played.server_seed or self._seeds.get(played.hash or ""))

    def check(self, played: Round) -> Result:
        """Raises SchemeError for a round of which nothing can be told."""
        if played.server_seed is None:
            played = self.joined(played)
        seed, scheme = played.server_seed, played.scheme
        names: tuple[str, ...] = (scheme.name,) if scheme else ()
        cards: list[str] = []
        if seed is None:
            found = [_NOT_REVEALED]
        elif scheme:
            cards, found = _compare(played, scheme, seed)
        else:
            fitting, cards, found = _try_every_scheme(played)
            names, scheme = tuple(s.name for s in fitting), next(iter(fitting), None)
        failed = bool(found) and found[0].weight == "fail"
        if failed:
            found += [
                Remark("possible_slip", "note", slip) for slip in likely_mistakes.likely(played)
            ]
        if not played.hash:
            found.append(_NO_HASH)
        if not played.cards and seed is not None:
            found.append(_NO_CARDS)

        pair = played.hash or keyed(seed or "", scheme.seed_as if scheme else "text")[1]
        if conflict := self._nonce_conflict(played, names, pair):
            found.insert(0, conflict)
        verdict: Verdict = "failed" if failed or conflict else "partial" if found else "consistent"
        self._counts[verdict, names] += 1
        return Result(played.source, played.nonce, verdict, names, cards, tuple(found))

    def _nonce_conflict(self, played: Round, names: tuple[str, ...], pair: str) -> Remark | None:
        nonces = self._pairs.setdefault(_SeedPair(names, pair, played.client_seed), {})
        now = _NonceResult(" ".join(played.cards), played.source)
        before = nonces.setdefault(played.nonce, now)
        if before is now:
            return None
        # One row may show more of a round's cards than another, and still agree with it.
        if now.cards.startswith(before.cards):
            nonces[played.nonce] = now
        elif not before.cards.startswith(now.cards):
            both = f"{now.cards} here, and {before.cards} at {before.source}"
            return Remark("nonce_conflict", "fail", f"nonce {played.nonce} has two results: {both}")
        return None

    def notes(self) -> Iterator[Remark]:
        for name in sorted({name for names in self.schemes for name in names}):
            if SCHEMES[name].biased:
                message = f"{name} is {SCHEMES[name].fairness}. A round can match all the same"
                yield Remark("biased_shuffle", "note", message)
        # Games that share a seed pair fill each other's gaps.
        used: dict[tuple[str, str], list[int]] = {}
        for seeds, nonces in self._pairs.items():
            used.setdefault((seeds.hash, seeds.client_seed), []).extend(nonces)
        for (pair, client_seed), numbers in sorted(used.items()):
            if gaps := [(a + 1, b - 1) for a, b in pairwise(sorted(numbers)) if b - a > 1]:
                shown = ", ".join(f"{a} to {b}" if a < b else str(a) for a, b in gaps[:8])
                message = (
                    f'hash {pair[:12]}... with client seed "{client_seed}" skips nonce {shown}'
                    f"{' and more' if len(gaps) > 8 else ''}; other games may have used them"
                )
                yield Remark("nonce_gap", "note", message)
