"""The findings of `fairdeal check`, and those of them whose words never vary."""

from collections.abc import Iterable

import msgspec

from fairdeal.protocol.findings import Verdict, Weight


class Remark(msgspec.Struct, frozen=True, gc=False):
    code: str
    weight: Weight
    message: str


NOT_REVEALED = Remark(
    "not_revealed",
    "partial",
    "its server seed is not revealed yet. Rotate your seed in the site's fairness settings, then "
    "export again, or give the revealed seed with --seeds",
)
NO_HASH = Remark("no_hash", "partial", "no hash shows that the site was bound to this server seed")
NO_CARDS = Remark(
    "no_cards", "partial", "no cards were given, so compare the deal with your own record"
)
NO_NONCE = Remark(
    "no_nonce",
    "partial",
    "it has no nonce, so only the seed's hash was checked. If the nonce is under another name, "
    "add --column nonce=NAME",
)
UNREAD_CARDS = Remark(
    "unread_cards", "partial", "its record seems to hold cards that were not compared with the deal"
)
NO_PLAYERS_HAND = Remark(
    "no_players_hand",
    "partial",
    "only the first two cards were compared: later ones depend on the player's hand, so give it",
)
SEATING_UNKNOWN = Remark(
    "seating_unknown",
    "partial",
    "these are the right cards, but not in the hands that we expect. Who gets which card at this "
    "site is not established",
)
UNKNOWN_SITE = Remark(
    "no_scheme_fits",
    "partial",
    "the seed fits its hash, but we do not know how this site deals, so its cards are not checked",
)
UNKNOWN_SITE_WITH_NO_HASH = Remark(
    "no_scheme_fits",
    "partial",
    "we do not know how this site deals, so its cards are not checked",
)
TOO_FEW_CARDS = Remark(
    "too_few_cards",
    "partial",
    "so few cards would often fit some scheme by chance. Name the scheme with --scheme",
)
NO_ONE_SCHEME = Remark(
    "no_one_scheme",
    "partial",
    "a scheme fits this round, but no one scheme deals all the rounds of its game and seed pair. "
    "Name the scheme with --scheme or, if the games differ, name each in a `game` column",
)
SCHEME_FROM_A_LINK = Remark(
    "possible_slip",
    "note",
    "the scheme was taken from the form of the link. Another site with links of that form may deal "
    "in its own way",
)


def verdict_of(findings: Iterable[Remark]) -> Verdict:
    weights = {finding.weight for finding in findings}
    return "failed" if "fail" in weights else "partial" if "partial" in weights else "consistent"
