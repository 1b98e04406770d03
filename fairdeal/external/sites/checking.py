"""The verdict on each round, and what only the rounds together show."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import msgspec

from fairdeal.external.sites import likely_mistakes, remarks
from fairdeal.external.sites.chance import is_rare
from fairdeal.external.sites.comparing import Comparison, compare
from fairdeal.external.sites.nonces import Nonces
from fairdeal.external.sites.randomness import SchemeError
from fairdeal.external.sites.remarks import Remark
from fairdeal.external.sites.rounds import Cards, Round
from fairdeal.external.sites.schemes import EARLIER_RULES, SCHEMES, Scheme, commitment, commitments
from fairdeal.external.sites.searches import SchemeSearch
from fairdeal.protocol.findings import Verdict
from fairdeal.protocol.phrases import counted

# The search tries hundreds of deals for a round, and a slip is usually the same in every round.
MAX_SEARCHED_FOR_SLIPS = 200


class Result(msgspec.Struct, frozen=True, gc=False):
    source: str
    nonce: int | None
    verdict: Verdict
    schemes: tuple[str, ...]  # the one named, or else all that fit its game and seed pair
    cards: Cards  # as the scheme deals them
    hands: dict[str, Cards]  # those that the round states, as the scheme deals them
    findings: tuple[Remark, ...]


def _wrong_hash(stated: str, found: str) -> Remark:
    message = f"the hash of the server seed: expected {stated}, found {found}"
    return Remark("commitment_mismatch", "fail", message)


def _without_a_nonce(played: Round) -> Comparison:
    """There is no deal, but the seed must still fit its hash."""
    if not (played.server_seed and played.hash):
        raise SchemeError("it has no nonce")
    if played.hash in commitments(played.server_seed):
        return Comparison([], {}, [remarks.NO_NONCE])
    wrong = _wrong_hash(played.hash, commitment(played.server_seed, "text"))
    return Comparison([], {}, [wrong, remarks.NO_NONCE])


def _under_an_earlier_rule(played: Round, scheme: Scheme) -> Comparison | None:
    rules = EARLIER_RULES.get(scheme.name, {})
    for when, earlier in rules.items():
        found = compare(played, earlier)
        if not found.findings and is_rare(found.chance, len(rules)):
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


def _with_no_scheme_at(site: str, played: Round, seed: str) -> Comparison:
    """The user named a site, and the round is of a game that we do not know there."""
    message = f"we have no scheme for this game at {site}, so its cards are not checked"
    findings = [Remark("no_scheme_for_game", "partial", message)]
    if played.hash and played.hash not in commitments(seed):
        findings.insert(0, _wrong_hash(played.hash, commitment(seed, "text")))
    return Comparison([], {}, findings)


def _under_every_scheme(
    played: Round, seed: str, search: SchemeSearch
) -> tuple[list[Scheme], Comparison]:
    if played.hash and played.hash not in commitments(seed):
        wrong = _wrong_hash(played.hash, commitment(seed, "text"))
        doubt = "a site that we do not know may hash its seeds in another way than SHA-256"
        return [], Comparison([], {}, [wrong, Remark("no_scheme_fits", "partial", doubt)])
    unknown = remarks.UNKNOWN_SITE if played.hash else remarks.UNKNOWN_SITE_WITH_NO_HASH
    if not played.has_cards():
        return _possible_deals(played, unknown)
    joint = search.of(played)
    if schemes := joint.found():
        return schemes, compare(played, schemes[0])
    if joint.has_any_left():
        return [], Comparison([], {}, [remarks.TOO_FEW_CARDS])
    if alone := likely_mistakes.fitting_schemes(played):
        return alone, Comparison([], {}, [remarks.NO_ONE_SCHEME])
    return [], Comparison([], {}, [unknown])


def _possible_deals(played: Round, otherwise: Remark) -> tuple[list[Scheme], Comparison]:
    schemes, deals = [], []
    for scheme in likely_mistakes.worth_trying(played):
        if found := likely_mistakes.fit(played, scheme):
            schemes.append(scheme)
            message = f"{scheme.name} deals {' '.join(found.cards)}"
            deals.append(Remark("possible_deal", "note", message))
    return schemes, Comparison([], {}, deals or [otherwise])


class History:
    """Takes rounds one by one, and keeps of each only its nonce and cards."""

    def __init__(self, nonces: Nonces, asked: Scheme | None = None) -> None:
        self.search = SchemeSearch()  # It must have seen all rounds that name no scheme.
        self._asked = asked
        self.nonces = nonces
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
        if played.nonce is None:
            found = _without_a_nonce(played)
        elif seed is None:
            found = Comparison([], {}, [] if played.damage else [remarks.NOT_REVEALED])
        elif scheme:
            try:
                found = _under_its_scheme(played, scheme, seed)
            except SchemeError as error:
                raise SchemeError("; ".join([str(error), *self._slips(played)])) from None
        elif self._asked:
            found = _with_no_scheme_at(self._asked.site, played, seed)
        else:
            fitting, found = _under_every_scheme(played, seed, self.search)
            names = tuple(each.name for each in fitting)
            if not names:
                self._unknown += remarks.TOO_FEW_CARDS not in found.findings
            elif played.has_cards():
                self._guessed[names] += 1

        findings = found.findings
        has_a_deal = seed is not None and played.nonce is not None
        # A site that has no scheme for this game must not be searched under other sites' schemes.
        is_searchable = has_a_deal and (scheme or not self._asked)
        if findings and is_searchable and (found.is_wrong() or not names):
            findings = self._with_slips(played, findings)
        if played.damage:
            findings.append(Remark("spreadsheet_damage", "partial", played.damage))
        if not played.hash:
            findings.append(remarks.NO_HASH)
        if has_a_deal and not (played.cards or played.hands):
            findings.append(remarks.NO_CARDS)
        if played.has_unread_cards:
            findings.append(remarks.UNREAD_CARDS)
        if conflict := self.nonces.conflict(played, names):
            findings.insert(0, conflict)
        if not scheme and remarks.NO_ONE_SCHEME in findings:
            names = ()  # They served only to tell two games on one nonce apart.

        verdict = remarks.verdict_of(findings) if findings else "consistent"
        self._counts[verdict, names] += 1
        return Result(
            played.source, played.nonce, verdict, names, found.cards, found.hands, tuple(findings)
        )

    def _slips(self, played: Round) -> list[str]:
        self._mismatches += 1
        return likely_mistakes.likely(played) if self._mismatches <= MAX_SEARCHED_FOR_SLIPS else []

    def _with_slips(self, played: Round, findings: list[Remark]) -> list[Remark]:
        is_searched = self._mismatches < MAX_SEARCHED_FOR_SLIPS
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
        yield from self.nonces.notes()
