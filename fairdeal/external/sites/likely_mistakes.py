"""The usual slips that make an honest round look rigged, each tried in turn.

A slip is suggested only if luck would rarely make one of all those tried fit.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from msgspec.structs import replace

from fairdeal.external.sites.chance import in_any_order, is_rare
from fairdeal.external.sites.comparing import Comparison, compare, readings
from fairdeal.external.sites.randomness import SchemeError
from fairdeal.external.sites.rounds import Hands, Round
from fairdeal.external.sites.schemes import SCHEMES, Scheme, commitment, commitments
from fairdeal.external.sites.spreadsheet_damage import is_rounded, repairs, unmarked


def fit(played: Round, scheme: Scheme) -> Comparison | None:
    """The comparison, if the hash and the cards follow from the seed as far as they are given."""
    try:
        if played.hash not in (None, commitment(played.server_seed or "", scheme.seed_as)):
            return None
        found = compare(played, scheme)
    except SchemeError:
        return None
    return None if found.is_wrong() else found


def _fits_rarely(played: Round, scheme: Scheme, tries: int) -> bool:
    found = fit(played, scheme)
    return found is not None and is_rare(found.chance, tries)


def fitting_schemes(played: Round) -> list[Scheme]:
    """Those that fit this round alone, and not by luck."""
    schemes = worth_trying(played)
    return [scheme for scheme in schemes if _fits_rarely(played, scheme, len(schemes))]


def worth_trying(played: Round) -> list[Scheme]:
    length = len(played.server_seed or "")
    of_its_game = [scheme for scheme in SCHEMES.values() if played.game in ("", scheme.game)]
    return [scheme for scheme in of_its_game if scheme.seed_length in (None, length)]


def _spacings(seed: str) -> list[str]:
    bare = re.sub(r"^[\s\u200b\ufeff]+|[\s\u200b\ufeff]+$", "", seed)
    return list(dict.fromkeys([seed, bare, f"{bare} ", f" {bare}"]))


def _seed_changes(played: Round) -> Iterator[tuple[str, Round]]:
    server, client = played.server_seed or "", played.client_seed
    for nonce in () if played.nonce is None else (played.nonce - 1, played.nonce + 1):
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
    yield from ((repair.how, repair.applied(played)) for repair in repairs(server, client))


def _hand_changes(played: Round) -> Iterator[tuple[str, Round]]:
    if len(played.hands) != 1:
        return
    (hands,) = played.hands
    changes = {}
    if hands.split:
        exchanged = replace(hands, player=hands.split, split=hands.player)
        changes["with the two hands of the split exchanged"] = exchanged
    elif hands.player or hands.dealer:
        exchanged = replace(hands, player=hands.dealer, dealer=hands.player)
        changes["with the player's and the dealer's hands exchanged"] = exchanged
        if not hands.dealer:
            changes["as the draw order, which is given with --cards"] = Hands(drawn=hands.player)
    yield from ((how, replace(played, hands=(other,))) for how, other in changes.items())


def has_a_wrong_hash(played: Round) -> bool:
    return played.hash not in (None, *commitments(played.server_seed or ""))


def _under(played: Round, scheme: Scheme, schemes_tried: int) -> Iterator[str]:
    """Each single slip that would make a mismatched round fit this scheme."""
    changes = [*_seed_changes(played), *_hand_changes(played)]
    # The seed's other spelling and another order are tried too.
    tries = schemes_tried * (len(changes) + 2)
    # Luck never makes a wrong hash fit, however few cards there are.
    is_shown_by_the_hash = has_a_wrong_hash(played)
    for how, other in changes:
        found = fit(other, scheme)
        if found and (is_shown_by_the_hash or is_rare(found.chance, tries)):
            yield f"it would fit {how}"
    if scheme.seed_as == "text":
        respelled, reading = replace(scheme, seed_as="hex", key_as="hex"), "decoded from hex"
    else:
        respelled, reading = replace(scheme, seed_as="text", key_as="text"), "taken as text"
    if _fits_rarely(played, respelled, tries):
        yield f"it would fit with the server seed {reading}, which is not this scheme's way"
    elif played.scheme and played.hash and fit(replace(played, cards=[], hands=()), respelled):
        yield f"the hash would fit with the server seed {reading}, which is not this scheme's way"
    with suppress(SchemeError):
        found = compare(played, scheme)
        stated = [[*s.drawn, *s.dealt, *s.player, *s.split, *s.dealer] for s in played.statements()]
        is_reordered = all(sorted(cards) == sorted(found.cards) for cards in stated)
        chance = in_any_order(len(found.cards), len(found.cards))
        if found.is_wrong() and is_reordered and is_rare(chance, tries):
            yield f"these are the right cards in another order; the order is: {scheme.order}"


def _advice(hands: Hands) -> str:
    if hands.drawn:
        return "the first card is the start card, which is not drawn: leave it out"
    if hands.final:
        return "the cards are the final hand, not the draw order: give them with --final"
    if hands.player and hands.dealer:
        flags = f"--player '{' '.join(hands.player)}' --dealer '{' '.join(hands.dealer)}'"
        return f"the cards are two hands, not the draw order: give them as {flags}"
    if hands.player:
        return "the cards are the player's hand, not the draw order: give them with --player"
    return "the cards are the dealer's hand, not the draw order: give them with --dealer"


def _is_that_hand(played: Round, hands: Hands, scheme: Scheme, tries: int) -> bool:
    found = fit(replace(played, cards=[], hands=(*played.hands, hands)), scheme)
    if not found or not (found.hands or hands.drawn):
        return False
    is_only_reordered = sorted(hands.final) == sorted(found.cards)
    alone = replace(played, cards=[], hands=(hands,))
    return not is_only_reordered and _fits_rarely(alone, scheme, tries)


def cards_as_a_hand(played: Round) -> str | None:
    """What to do instead, if the cards given as the draw order are exactly a hand."""
    schemes = [played.scheme] if played.scheme else worth_trying(played)
    for scheme in schemes:
        kinds = [list(readings(played.cards, scheme))]
        if scheme.game in ("blackjack", "baccarat") and len(played.cards) > 1:
            # Only two cards of a dealer's hand are compared, so it has its own share of the tries.
            kinds.append([Hands(dealer=played.cards)])
        for options in kinds:
            for hands in options:
                if _is_that_hand(played, hands, scheme, len(schemes) * len(kinds) * len(options)):
                    return _advice(hands)
    return None


def likely(played: Round) -> list[str]:
    """What may have gone wrong, other than the site."""
    found = []
    server = (played.server_seed or "").strip().lower()
    schemes = [played.scheme] if played.scheme else worth_trying(played)
    if server == played.hash:
        found.append(
            "the hash was given as the server seed, which the site may not have revealed yet"
        )
    if any(map(is_rounded, (server, played.client_seed))):
        found.append("a spreadsheet may have turned a seed into a number; import it as text")
    if played.scheme:
        found += _under(played, played.scheme, 1)
        if others := fitting_schemes(played):
            found.append(f"it would fit another scheme: {', '.join(s.name for s in others)}")
    else:
        for scheme in schemes:
            found += [
                f"under {scheme.name}, {slip}" for slip in _under(played, scheme, len(schemes))
            ]
    if not found and any(unmarked(seed) != seed for seed in (server, played.client_seed)):
        found.append('a spreadsheet may have put ="..." or \' around a seed; remove it')
    unhashed = replace(played, hash=None)
    may_be_only_the_hash = not found and has_a_wrong_hash(played)
    if may_be_only_the_hash and any(_fits_rarely(unhashed, s, len(schemes)) for s in schemes):
        found.append(
            "the cards follow from the seeds, so the hash may be another seed's, or the bet's"
        )
    if not found and not played.hash and re.fullmatch("[0-9a-f]{64}", server):
        found.append("with no hash to compare, the hash may have been given as the server seed")
    return list(dict.fromkeys(found))
