"""The usual slips that make an honest round look rigged, each tried in turn."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from msgspec.structs import replace

from fairdeal.sites.comparing import compare, readings
from fairdeal.sites.randomness import SchemeError
from fairdeal.sites.rounds import Hands, Round
from fairdeal.sites.schemes import SCHEMES, Scheme, commitment, commitments

_MOST_LOST_ZEROS = 12
# Spreadsheets keep 15 digits of a number, and show a long one as 1.23E+20.
_SPREADSHEET_NUMBER = re.compile(r"(?i)\d([.,]\d+)?e\+\d+|\d{15}0+")


def fits(played: Round, scheme: Scheme) -> bool:
    """Whether the hash and the cards, as far as they are given, follow from the seed."""
    try:
        if played.hash not in (None, commitment(played.server_seed or "", scheme.seed_as)):
            return False
        return not compare(played, scheme).is_wrong()
    except SchemeError:
        return False


def fitting_schemes(played: Round) -> list[Scheme]:
    return [scheme for scheme in _worth_trying(played) if fits(played, scheme)]


def _worth_trying(played: Round) -> list[Scheme]:
    length = len(played.server_seed or "")
    return [scheme for scheme in SCHEMES.values() if scheme.seed_length in (None, length)]


def _spacings(seed: str) -> list[str]:
    bare = re.sub(r"^[\s\u200b\ufeff]+|[\s\u200b\ufeff]+$", "", seed)
    return list(dict.fromkeys([seed, bare, f"{bare} ", f" {bare}"]))


def _unmarked(seed: str) -> str:
    """Without the marks that keep a spreadsheet from reading it as a number."""
    marked = re.fullmatch('="(.*)"|\'(.*)', seed)
    return (marked[1] or marked[2] or seed) if marked else seed


def _spreadsheet_changes(played: Round) -> Iterator[tuple[str, Round]]:
    server, client = played.server_seed or "", played.client_seed
    unmarked = replace(played, server_seed=_unmarked(server), client_seed=_unmarked(client))
    if unmarked != played:
        yield 'without the ="..." or \' that a spreadsheet put around a seed', unmarked
    lost = "a spreadsheet dropped its leading zeros"
    for zeros in ("0" * n for n in range(1, _MOST_LOST_ZEROS + 1)):
        if re.fullmatch("[0-9a-fA-F]+", client):
            padded = replace(played, client_seed=zeros + client)
            yield f'with the client seed "{zeros}{client}": {lost}', padded
        if re.fullmatch("[0-9a-fA-F]{1,63}", server):
            padded = replace(played, server_seed=zeros + server)
            yield f'with the server seed "{zeros}{server}": {lost}', padded


def _seed_changes(played: Round) -> Iterator[tuple[str, Round]]:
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
    yield from _spreadsheet_changes(played)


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


def _under(played: Round, scheme: Scheme) -> Iterator[str]:
    """Each single slip that would make a mismatched round fit this scheme."""
    for how, other in (*_seed_changes(played), *_hand_changes(played)):
        if fits(other, scheme):
            yield f"it would fit {how}"
    if scheme.seed_as == "text":
        respelled, reading = replace(scheme, seed_as="hex", key_as="hex"), "decoded from hex"
    else:
        respelled, reading = replace(scheme, seed_as="text", key_as="text"), "taken as text"
    if fits(played, respelled):
        yield f"it would fit with the server seed {reading}, which is not this scheme's way"
    elif played.scheme and played.hash and fits(replace(played, cards=[], hands=()), respelled):
        yield f"the hash would fit with the server seed {reading}, which is not this scheme's way"
    with suppress(SchemeError):
        found = compare(played, scheme)
        stated = [[*s.drawn, *s.dealt, *s.player, *s.split, *s.dealer] for s in played.statements()]
        if found.is_wrong() and all(sorted(cards) == sorted(found.cards) for cards in stated):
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


def cards_as_a_hand(played: Round) -> str | None:
    """What to do instead, if the cards given as the draw order are exactly a hand."""
    for scheme in [played.scheme] if played.scheme else _worth_trying(played):
        options = list(readings(played.cards, scheme))
        if scheme.game in ("blackjack", "baccarat") and len(played.cards) > 1:
            options.append(Hands(dealer=played.cards))
        for hands in options:
            other = replace(played, cards=[], hands=(*played.hands, hands))
            if not fits(other, scheme):
                continue
            found = compare(other, scheme)
            is_only_reordered = sorted(hands.final) == sorted(found.cards)
            if (found.hands or hands.drawn) and not is_only_reordered:
                return _advice(hands)
    return None


def likely(played: Round) -> list[str]:
    """What may have gone wrong, other than the site."""
    found = []
    server = (played.server_seed or "").strip().lower()
    schemes = [played.scheme] if played.scheme else _worth_trying(played)
    if server == played.hash:
        found.append(
            "the hash was given as the server seed, which the site may not have revealed yet"
        )
    if any(map(_SPREADSHEET_NUMBER.fullmatch, (server, played.client_seed))):
        found.append("a spreadsheet may have turned a seed into a number; import it as text")
    if played.scheme:
        found += _under(played, played.scheme)
        if others := fitting_schemes(played):
            found.append(f"it would fit another scheme: {', '.join(s.name for s in others)}")
    else:
        found += [f"under {s.name}, {slip}" for s in schemes for slip in _under(played, s)]
    if not found and any(_unmarked(seed) != seed for seed in (server, played.client_seed)):
        found.append('a spreadsheet may have put ="..." or \' around a seed; remove it')
    unhashed = replace(played, hash=None)
    is_another_hash = played.hash not in (None, *commitments(played.server_seed or ""))
    may_be_only_the_hash = not found and is_another_hash and played.has_cards()
    if may_be_only_the_hash and any(fits(unhashed, scheme) for scheme in schemes):
        found.append(
            "the cards follow from the seeds, so the hash may be another seed's, or the bet's"
        )
    if not found and not played.hash and re.fullmatch("[0-9a-f]{64}", server):
        found.append("with no hash to compare, the hash may have been given as the server seed")
    return list(dict.fromkeys(found))
