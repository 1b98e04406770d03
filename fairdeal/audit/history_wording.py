"""What the audit of another site's history says besides its statistics."""

from collections.abc import Iterable, Iterator

from fairdeal.audit.missing_nonces import MAX_TESTED, MissingDeals
from fairdeal.audit.opening_cards import Openings
from fairdeal.external.sites.schemes import SCHEMES
from fairdeal.protocol.phrases import counted

LIMITS = (
    "Only opening cards are tested, since which later cards are seen depends on the play. Nothing "
    "here tests what the site paid.",
    "A few nonces that a site skipped are hidden among many that other games used. Nonces before "
    "a seed pair's first bet here, or after its last, are not counted as missing.",
)


def gaps(openings: Openings, missing: MissingDeals) -> Iterator[str]:
    for why, count in openings.left_out.items():
        yield f"Left out: {counted(count, 'bet')} {why}."
    if openings.has_unread_cards:
        yield "A column that looks like cards was not read."
    if openings.not_stated:
        yield (
            f"No cards were given for {counted(openings.not_stated, 'bet')}, so what the seeds "
            "deal is tested, and nothing shows that the site dealt it."
        )
    # Other games use up nonces, so a missing one is a gap only if its deal was not tested.
    if untested := missing.nonces - missing.tested:
        why = "that takes a true revealed seed and a known scheme"
        if missing.tested == MAX_TESTED:
            why = f"the limit is {MAX_TESTED:,}"
        yield f"{counted(untested, 'missing nonce')} could not be tested: {why}."


def notes(
    openings: Openings, missing: MissingDeals, schemes: Iterable[str], flagged: bool
) -> Iterator[str]:
    if missing.nonces:
        yield (
            f"The history skips {counted(missing.nonces, 'nonce')} (the site's number for each "
            f"bet), which other games may have used. The audit dealt and tested "
            f"{missing.tested:,} of them."
        )
    if openings.not_revealed:
        yield (
            f"The seeds of {counted(openings.not_revealed, 'bet')} are not revealed, so their "
            "cards are taken as the record gives them. Rotate your seed at the site to have them "
            "checked."
        )
    if openings.not_revealed and flagged:
        yield "Hands that the record sorts, or final hands taken as dealt, would be flagged too."
    for scheme in (SCHEMES[name] for name in schemes):
        if scheme.biased:
            yield f"With or without a flag, {scheme.name} is known to be {scheme.fairness}."
            if scheme.name in missing.by_scheme:
                yield "That bias alone can flag its missing nonces."
