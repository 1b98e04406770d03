"""The usual slips that make an honest bet look rigged, each tried in turn.

A slip is suggested only if luck would rarely make one of all those tried fit.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from msgspec.structs import replace

from fairdeal.external.sites.bets import Bet, Hands
from fairdeal.external.sites.chance import in_any_order, is_rare
from fairdeal.external.sites.comparing import Comparison, compare, readings
from fairdeal.external.sites.findings import message
from fairdeal.external.sites.randomness import SchemeError
from fairdeal.external.sites.schemes import SCHEMES, Scheme, Spelling, commitment, commitments
from fairdeal.external.sites.seating import seated
from fairdeal.external.sites.spreadsheet_damage import is_rounded, repairs


def fit(bet: Bet, scheme: Scheme) -> Comparison | None:
    """The comparison, if the hash and the cards follow from the seed as far as they are given."""
    try:
        if bet.hash not in (None, commitment(bet.server_seed or "", scheme.seed_as)):
            return None
        found = compare(bet, scheme)
    except SchemeError:
        return None
    return None if found.is_wrong() else found


def _fits_rarely(bet: Bet, scheme: Scheme, tries: int) -> bool:
    found = fit(bet, scheme)
    return found is not None and is_rare(found.chance, tries)


def fitting_schemes(bet: Bet) -> list[Scheme]:
    """Those that fit this bet alone, and not by luck."""
    schemes = worth_trying(bet)
    return [scheme for scheme in schemes if _fits_rarely(bet, scheme, len(schemes))]


def worth_trying(bet: Bet) -> list[Scheme]:
    length = len(bet.server_seed or "")
    of_its_game = [scheme for scheme in SCHEMES.values() if bet.game in ("", scheme.game)]
    return [scheme for scheme in of_its_game if scheme.seed_length in (None, length)]


def _spacings(seed: str) -> list[str]:
    bare = re.sub(r"^[\s\u200b\ufeff]+|[\s\u200b\ufeff]+$", "", seed)
    return list(dict.fromkeys([seed, bare, f"{bare} ", f" {bare}"]))


def _seed_changes(bet: Bet) -> Iterator[tuple[str, Bet]]:
    server, client = bet.server_seed or "", bet.client_seed
    for nonce in () if bet.nonce is None else (bet.nonce - 1, bet.nonce + 1):
        if nonce >= 0:
            yield message("changes", "nonce", nonce=nonce), replace(bet, nonce=nonce)
    yield message("changes", "seeds_swapped"), replace(bet, server_seed=client, client_seed=server)
    if bet.hash:
        swapped = replace(bet, server_seed=bet.hash, hash=server.strip().lower())
        yield message("changes", "hash_swapped"), swapped
    for new_server, new_client in list(product(_spacings(server), _spacings(client)))[1:]:
        which, seed = ("server", new_server) if new_client == client else ("client", new_client)
        spaced = replace(bet, server_seed=new_server, client_seed=new_client)
        yield message("changes", "space", which=which, seed=seed), spaced
    if server != server.lower():
        yield message("changes", "lower_case"), replace(bet, server_seed=server.lower())
    if re.match("[A-Z]", client):  # A phone's keyboard adds one.
        uncapitalised = client[0].lower() + client[1:]
        yield message("changes", "capital"), replace(bet, client_seed=uncapitalised)
    yield from ((repair.how, repair.applied(bet)) for repair in repairs(server, client))


def _hand_changes(bet: Bet) -> Iterator[tuple[str, Bet]]:
    if len(bet.hands) != 1:
        return
    (hands,) = bet.hands
    changes = {}
    if hands.split:
        changes["split_exchanged"] = replace(hands, player=hands.split, split=hands.player)
    elif hands.player or hands.dealer:
        changes["hands_exchanged"] = replace(hands, player=hands.dealer, dealer=hands.player)
        if not hands.dealer:
            changes["draw_order"] = Hands(drawn=hands.player)
    for name, other in changes.items():
        yield message("changes", name), replace(bet, hands=(other,))


def has_a_wrong_hash(bet: Bet) -> bool:
    return bet.hash is not None and bet.hash not in commitments(bet.server_seed or "")


def _under(bet: Bet, scheme: Scheme, schemes_tried: int) -> Iterator[str]:
    """Each single slip that would make a mismatched bet fit this scheme."""
    changes = [*_seed_changes(bet), *_hand_changes(bet)]
    # The seed's other spelling and another order are tried too.
    tries = schemes_tried * (len(changes) + 2)
    # Luck never makes a wrong hash fit, however few cards there are.
    is_shown_by_the_hash = has_a_wrong_hash(bet)
    for how, other in changes:
        found = fit(other, scheme)
        if found and (is_shown_by_the_hash or is_rare(found.chance, tries)):
            yield f"it would fit {how}"
    spelling: Spelling = "hex" if scheme.seed_as == "text" else "text"
    respelled = replace(scheme, seed_as=spelling, key_as=spelling)
    if _fits_rarely(bet, respelled, tries):
        yield f"it would fit {message('changes', spelling)}"
    elif bet.scheme and bet.hash and fit(replace(bet, cards=[], hands=()), respelled):
        yield f"the hash would fit {message('changes', spelling)}"
    with suppress(SchemeError):
        found = compare(bet, scheme)
        stated = [[*s.drawn, *s.dealt, *s.player, *s.split, *s.dealer] for s in bet.statements()]
        is_reordered = all(sorted(cards) == sorted(found.cards) for cards in stated)
        chance = in_any_order(len(found.cards), len(found.cards))
        if found.is_wrong() and is_reordered and is_rare(chance, tries):
            yield message("slips", "reordered", order=scheme.order)


def _advice(hands: Hands) -> str:
    if hands.drawn:
        return "the first card is the start card, which is not drawn: leave it out"
    stated = {**seated(hands), "final": hands.final}
    flags = [f"--{role} '{' '.join(cards)}'" for role, cards in stated.items() if cards]
    return f"the cards are not the draw order: give them as {' '.join(flags)}"


def _is_that_hand(bet: Bet, hands: Hands, scheme: Scheme, tries: int) -> bool:
    found = fit(replace(bet, cards=[], hands=(*bet.hands, hands)), scheme)
    if not found or not (found.hands or hands.drawn):
        return False
    is_only_reordered = sorted(hands.final) == sorted(found.cards)
    alone = replace(bet, cards=[], hands=(hands,))
    return not is_only_reordered and _fits_rarely(alone, scheme, tries)


def cards_as_a_hand(bet: Bet) -> str | None:
    """What to do instead, if the cards given as the draw order are exactly a hand."""
    schemes = [bet.scheme] if bet.scheme else worth_trying(bet)
    for scheme in schemes:
        kinds = [list(readings(bet.cards, scheme))]
        if scheme.game in ("blackjack", "baccarat") and len(bet.cards) > 1:
            # Only two cards of a dealer's hand are compared, so it has its own share of the tries.
            kinds.append([Hands(dealer=bet.cards)])
        for options in kinds:
            for hands in options:
                if _is_that_hand(bet, hands, scheme, len(schemes) * len(kinds) * len(options)):
                    return _advice(hands)
    return None


def likely(bet: Bet) -> list[str]:
    """What may have gone wrong, other than the site."""
    found = []
    server = (bet.server_seed or "").strip().lower()
    schemes = [bet.scheme] if bet.scheme else worth_trying(bet)
    if server == bet.hash:
        found.append(message("slips", "hash_as_seed"))
    if any(map(is_rounded, (server, bet.client_seed))):
        found.append(message("slips", "rounded"))
    if bet.scheme:
        found += _under(bet, bet.scheme, 1)
        if others := fitting_schemes(bet):
            names = ", ".join(scheme.name for scheme in others)
            found.append(message("slips", "another_scheme", schemes=names))
    else:
        for scheme in schemes:
            found += [f"under {scheme.name}, {slip}" for slip in _under(bet, scheme, len(schemes))]
    unhashed = replace(bet, hash=None)
    may_be_only_the_hash = not found and has_a_wrong_hash(bet)
    if may_be_only_the_hash and any(_fits_rarely(unhashed, s, len(schemes)) for s in schemes):
        found.append(message("slips", "another_hash"))
    if not found and not bet.hash and re.fullmatch("[0-9a-f]{64}", server):
        found.append(message("slips", "maybe_hash_as_seed"))
    return list(dict.fromkeys(found))
