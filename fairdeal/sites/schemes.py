"""Each site's scheme: a function that gives a round's first cards, and a record of its traits."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

import msgspec

from fairdeal.sites.randomness import WORDS, SchemeError, Source, whole_multiple

Spelling = Literal["text", "hex"]
SPELLINGS: tuple[Spelling, ...] = ("text", "hex")

_BY_RANK = [rank + suit for rank in "23456789TJQKA" for suit in "DHSC"]
_BY_SUIT = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"]
_BCGAME = """AS 4H 7C TD 2S KC 5H 8C JD 3S 6H QD 9C AH 4C 7D TS 2H KD 5C 8D JS 3H 6C QS 9D
AC 4D 7S TH 2C KS 5D 8S JH 3C 6D QH 9S AD 4S 7H TC 2D KH 5S 8H JC 3D 6S QC 9H"""
BCGAME_ORDER = _BCGAME.split()


def stake_endless(source: Source, count: int) -> list[str]:
    return [_BY_RANK[i] for i in source.scale([52] * count)]


def stake_videopoker(source: Source, count: int) -> list[str]:
    return list(map(_BY_RANK.copy().pop, source.scale(range(52, 52 - count, -1))))


def duel_blackjack(source: Source, count: int) -> list[str]:
    return [_BY_RANK[source.pick(source.block(k), 52, whole_multiple(52))] for k in range(count)]


def duel_videopoker(source: Source, count: int) -> list[str]:
    deck = _BY_RANK.copy()
    for i in range(51, 0, -1):
        # The site counts from 2^32 - 1, so it rejects words even where m is a power of two.
        j = source.pick(source.block(51 - i), i + 1, whole_multiple(i + 1, WORDS - 1))
        deck[i], deck[j] = deck[j], deck[i]
    return deck[:count]


def _rotations(text: str) -> list[tuple[str, str]]:
    return [(text[j:] + text[:j], card) for j, card in enumerate(BCGAME_ORDER)]


def bcgame_videopoker(source: Source, count: int) -> list[str]:
    key = source.hash("sha512", source.mac(source.message).hex())
    return source.sort(_rotations(key))[:count]


def bcgame_baccarat(source: Source, count: int) -> list[str]:
    first = source.hash("sha256", source.mac(source.message).hex())
    return source.sort(_rotations(first) + _rotations(source.hash("sha256", first)))[:count]


def housebets_baccarat(source: Source, count: int) -> list[str]:
    shoe, words = _BY_SUIT * 8, source.stream()
    for i in range(count):
        j = i + source.pick(words, 416 - i, whole_multiple(416 - i))
        shoe[i], shoe[j] = shoe[j], shoe[i]
    return shoe[:count]


@lru_cache(maxsize=1024)
def keyed(server_seed: str, spelling: Spelling) -> tuple[bytes, str]:
    """A seed's bytes, which key the round, and their SHA-256, which is the commitment."""
    try:
        key = (
            server_seed.encode()
            if spelling == "text"
            else bytes.fromhex(server_seed.removeprefix("0x"))
        )
    except ValueError:
        raise SchemeError("the server seed is not hex, which this scheme needs") from None
    return key, hashlib.sha256(key).hexdigest()


class Scheme(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    deal: Callable[[Source, int], list[str]]
    method: str  # how the numbers that `--explain` shows become cards
    order: str  # who gets the cards, as they are drawn
    seed_as: Spelling = "text"
    first_nonce: int | None  # None where it is not established
    shown: int  # how many cards to show of a round that gives none
    most: int  # how many cards a round can draw
    fairness: str
    biased: bool = False
    live: bool  # checked against rounds captured on the site, not only against others' vectors


_RANKED = "the deck 2D 2H 2S 2C 3D ... AC"
_POKER = "the hand of five, then the replacements"
_BACCARAT = "player, banker, player, banker, then any third cards"
_STAKE = Scheme(
    name="stake-blackjack",
    deal=stake_endless,
    method=f"each number is a place in {_RANKED}, and no card leaves it",
    order="the first two seem to be the player's and the next two the house's, but that is "
    "inferred and other verifiers disagree, so give the cards in the order drawn",
    first_nonce=None,
    shown=10,
    most=416,
    fairness="even to about 1 part in 100 million",
    live=False,
)

SCHEMES = {
    scheme.name: scheme
    for scheme in (
        _STAKE,
        msgspec.structs.replace(_STAKE, name="stake-hilo", order="one card after another"),
        msgspec.structs.replace(_STAKE, name="stake-baccarat", shown=6),
        msgspec.structs.replace(
            _STAKE,
            name="stake-videopoker",
            deal=stake_videopoker,
            method=f"each number takes that card out of what is left of {_RANKED}",
            order=_POKER,
            most=52,
        ),
        Scheme(
            name="duel-blackjack",
            deal=duel_blackjack,
            method=f"each number is a place in {_RANKED}, and no card leaves it",
            order="player, up card, player, hole card, then as played",
            seed_as="hex",
            first_nonce=0,
            shown=10,
            most=416,
            fairness="exactly even",
            live=True,
        ),
        Scheme(
            name="duel-videopoker",
            deal=duel_videopoker,
            method=f"in {_RANKED}, places 51 down to 1 each swap with the next number's place",
            order=f"{_POKER}, leftmost discard first",
            seed_as="hex",
            first_nonce=0,
            shown=10,
            most=52,
            fairness="exactly even",
            live=True,
        ),
        Scheme(
            name="bcgame-videopoker",
            deal=bcgame_videopoker,
            method="card j of a fixed list is keyed by the last hash turned left by j digits, and "
            "the cards are sorted by key; rounds before 24 December 2021 used another rule",
            order=_POKER,
            first_nonce=0,
            shown=10,
            most=52,
            fairness="biased: its sort keys overlap, so some cards come together more often than "
            "in a fair deck",
            biased=True,
            live=True,
        ),
        Scheme(
            name="bcgame-baccarat",
            deal=bcgame_baccarat,
            method="card j of a fixed list is keyed by a hash turned left by j digits, once for "
            "each of the last two hashes, and the 104 cards are sorted by key",
            order=_BACCARAT,
            first_nonce=0,
            shown=6,
            most=104,
            fairness="biased: its sort keys overlap, with an effect that has not been measured",
            biased=True,
            live=True,
        ),
        Scheme(
            name="housebets-baccarat",
            deal=housebets_baccarat,
            method="in a shoe of eight decks AS 2S ... KC, place i, from 0, swaps with the place "
            "that is the next number further on",
            order=_BACCARAT,
            first_nonce=1,
            shown=6,
            most=416,
            fairness="exactly even",
            live=True,
        ),
    )
}
