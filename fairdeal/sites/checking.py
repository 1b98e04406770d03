"""The verdict on each round, and what only the rounds together show."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import msgspec

from fairdeal.core.findings import Verdict
from fairdeal.core.phrases import counted
from fairdeal.sites import likely_mistakes, remarks
from fairdeal.sites.comparing import Comparison, compare
from fairdeal.sites.nonces import Nonces
from fairdeal.sites.randomness import SchemeError
from fairdeal.sites.remarks import Remark
from fairdeal.sites.rounds import Cards, Round
from fairdeal.sites.schemes import EARLIER_RULES, SCHEMES, Scheme, commitment, commitments

# The search tries hundreds of deals for a round, and a slip is usually the same in every round.
MOST_SEARCHED_FOR_SLIPS = 200


class Result(msgspec.Struct, frozen=True, gc=False):
    source: str
    nonce: int
    verdict: Verdict
    schemes: tuple[str, ...]  # the one named, or else all that fit
    cards: Cards  # as the scheme deals them
    hands: dict[str, Cards]  # those that the round states, as the scheme deals them
    findings: tuple[Remark, ...]


def _wrong_hash(stated: str, found: str) -> Remark:
    message = f"the hash of the server seed: expected {stated}, found {found}"
    return Remark("commitment_mismatch", "fail", message)


def _under_an_earlier_rule(played: Round, scheme: Scheme) -> Comparison | None:
    for when, earlier in EARLIER_RULES.get(scheme.name, {}).items():
        found = compare(played, earlier)
        if not found.findings:
            message = f"it follows the site's rule {when}, which is right only for a round of then"
            found.findings.append(Remark("earlier_rule", "partial", message))
            return found
    return None


def _under_its_scheme(played: Round, scheme: Scheme, seed: str) -> Comparison:
    try:
        hashed = commitment(seed, scheme.seed_as)
    except SchemeError as error:
        if played.hash:
            return Comparison([], {}, [Remark("commitment_mismatch", "fail", str(error))])
        raise
    is_wrong_hash = played.hash is not None and played.hash != hashed
    try:
        found = compare(played, scheme)
    except SchemeError:
        if not is_wrong_hash:
            raise
        found = Comparison([], {}, [])
    if found.findings and played.origin in ("site", "link"):
        found = _under_an_earlier_rule(played, scheme) or found
    if is_wrong_hash:
        found.findings.insert(0, _wrong_hash(played.hash or "", hashed))
    return found


def _under_every_scheme(played: Round, seed: str) -> tuple[list[Scheme], Comparison]:
    if played.hash and played.hash not in commitments(seed):
        wrong = _wrong_hash(played.hash, commitment(seed, "text"))
        doubt = "a site that we do not know may hash its seeds in another way than SHA-256"
        return [], Comparison([], {}, [wrong, Remark("no_scheme_fits", "partial", doubt)])
    fitting = [(s, compare(played, s)) for s in likely_mistakes.fitting_schemes(played)]
    if not fitting:
        unknown = remarks.UNKNOWN_SITE if played.hash else remarks.UNKNOWN_SITE_WITH_NO_HASH
        return [], Comparison([], {}, [unknown])
    if played.has_cards():
        fitting = [(s, found) for s, found in fitting if not found.findings] or fitting
        return [scheme for scheme, _ in fitting], fitting[0][1]
    deals = [
        Remark("possible_deal", "note", f"{scheme.name} deals {' '.join(found.cards)}")
        for scheme, found in fitting
    ]
    return [scheme for scheme, _ in fitting], Comparison([], {}, deals)


class History:
    """Takes rounds one by one, and keeps of each only its nonce and cards."""

    def __init__(self) -> None:
        self._nonces = Nonces()
        self._counts: defaultdict[tuple[Verdict, tuple[str, ...]], int] = defaultdict(int)
        self._mismatches = 0
        self._unknown = 0  # rounds that no scheme fits
        self._guessed: Counter[tuple[str, ...]] = Counter()

    @property
    def verdicts(self) -> Counter[Verdict]:
        return sum((Counter({verdict: n}) for (verdict, _), n in self._counts.items()), Counter())

    @property
    def schemes(self) -> Counter[tuple[str, ...]]:
        return sum((Counter({names: n}) for (_, names), n in self._counts.items()), Counter())

    def check(self, played: Round) -> Result:
        """Raises SchemeError for a round of which nothing can be told."""
        seed, scheme = played.server_seed, played.scheme
        names: tuple[str, ...] = (scheme.name,) if scheme else ()
        if seed is None:
            found = Comparison([], {}, [remarks.NOT_REVEALED])
        elif scheme:
            try:
                found = _under_its_scheme(played, scheme, seed)
            except SchemeError as error:
                raise SchemeError("; ".join([str(error), *self._slips(played)])) from None
        else:
            fitting, found = _under_every_scheme(played, seed)
            names = tuple(each.name for each in fitting)
            if not names:
                self._unknown += 1
            elif played.has_cards():
                self._guessed[names] += 1

        findings = found.findings
        if findings and seed is not None and (found.is_wrong() or not names):
            findings = self._with_slips(played, findings)
        if not played.hash:
            findings.append(remarks.NO_HASH)
        if seed is not None and not (played.cards or played.hands):
            findings.append(remarks.NO_CARDS)
        if conflict := self._nonces.conflict(played, names):
            findings.insert(0, conflict)

        verdict = remarks.verdict_of(findings) if findings else "consistent"
        self._counts[verdict, names] += 1
        return Result(
            played.source, played.nonce, verdict, names, found.cards, found.hands, tuple(findings)
        )

    def _slips(self, played: Round) -> list[str]:
        self._mismatches += 1
        return likely_mistakes.likely(played) if self._mismatches <= MOST_SEARCHED_FOR_SLIPS else []

    def _with_slips(self, played: Round, findings: list[Remark]) -> list[Remark]:
        is_searched = self._mismatches < MOST_SEARCHED_FOR_SLIPS
        advice = likely_mistakes.cards_as_a_hand(played) if is_searched else None
        if advice and played.origin == "typed":
            return [Remark("cards_are_a_hand", "partial", advice)]
        # In a file the verdict stays, since a site that swapped one card can look the same.
        notes = [Remark("cards_are_a_hand", "note", advice)] if advice else []
        notes += [Remark("possible_slip", "note", slip) for slip in self._slips(played)]
        if played.origin == "link":
            notes.append(remarks.SCHEME_FROM_A_LINK)
        return findings + notes

    def notes(self) -> Iterator[Remark]:
        if self._unknown and self._guessed:
            ((names, count),) = self._guessed.most_common(1)
            message = (
                f"no scheme fits {counted(self._unknown, 'round')}, though {' or '.join(names)} "
                f"fits {count:,}. If all are of that game, name it with --scheme: a round that "
                "does not fit then fails"
            )
            yield Remark("name_the_scheme", "note", message)
        for name in sorted({name for names in self.schemes for name in names}):
            if SCHEMES[name].biased:
                message = f"{name} is {SCHEMES[name].fairness}. A round can match all the same"
                yield Remark("biased_shuffle", "note", message)
        yield from self._nonces.gaps()
