"""What the audit of another site's history says besides its statistics."""

from collections.abc import Iterable, Iterator

from fairdeal.audit import wording
from fairdeal.audit.missing_nonces import MAX_TESTED, MissingDeals
from fairdeal.audit.opening_cards import Openings
from fairdeal.external.sites.schemes import SCHEMES
from fairdeal.protocol.findings import Verdict
from fairdeal.protocol.phrases import counted

CHECKED: dict[Verdict, str] = {
    "failed": "A round does not follow from its seeds, whatever the statistics say.",
    "unreadable": "Some input could not be read, and the statistics leave it out.",
    "partial": "Nothing that was checked against the seeds is false, but not everything could be.",
    "consistent": "Every round follows from its seeds.",
}
ONLY_OPENINGS = (
    "Only opening cards are tested, since which later cards are seen depends on the play. Nothing "
    "here tests what the site paid."
)
FEW_SKIPS = (
    "A few nonces that a site skipped are hidden among many that other games used. Nonces before "
    "a seed pair's first round here, or after its last, are not counted as missing."
)
NO_TICKETS = f"{wording.OPERATOR_CHOSE} (a site's history has no tickets)"


def known_biases(names: Iterable[str], missing: MissingDeals) -> Iterator[str]:
    for scheme in (SCHEMES[name] for name in names):
        if scheme.biased:
            yield f"With or without a flag, {scheme.name} is known to be {scheme.fairness}."
            if scheme.name in missing.by_scheme:
                yield "That bias alone can flag its missing nonces."


def gaps(openings: Openings) -> Iterator[str]:
    for why, count in openings.left_out.items():
        yield f"Left out: {counted(count, 'round')} {why}."
    if openings.has_unread_cards:
        yield "A column that looks like cards was not read."
    if openings.not_stated:
        yield (
            f"No cards were given for {counted(openings.not_stated, 'round')}, so what the seeds "
            "deal is tested, and nothing shows that the site dealt it."
        )


def missing_count(missing: MissingDeals) -> Iterator[str]:
    if missing.nonces:
        yield (
            f"The history skips {counted(missing.nonces, 'nonce')}, which other games may have "
            f"used. The audit dealt and tested {missing.tested:,} of them."
        )


def untested_nonces(missing: MissingDeals) -> Iterator[str]:
    """Other games use up nonces, so a missing one is a gap only if its deal was not tested."""
    if untested := missing.nonces - missing.tested:
        why = "that takes a true revealed seed and a known scheme"
        if missing.tested == MAX_TESTED:
            why = f"the limit is {MAX_TESTED:,}"
        yield f"{counted(untested, 'missing nonce')} could not be tested: {why}."


def not_revealed(count: int, flagged: bool) -> Iterator[str]:
    if count:
        yield (
            f"The seeds of {counted(count, 'round')} are not revealed, so their cards are taken "
            "as the record gives them. Rotate your seed at the site to have them checked."
        )
    if count and flagged:
        yield "Hands that the record sorts, or final hands taken as dealt, would be flagged too."
