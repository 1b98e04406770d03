"""Each site's scheme: a function that gives a round's first cards, and a record of its traits."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Literal

import msgspec
from msgspec.structs import replace

from fairdeal.external.sites.randomness import WORDS, SchemeError, Source, whole_multiple

Spelling = Literal["text", "hex"]
SPELLINGS: tuple[Spelling, ...] = ("text", "hex")
Game = Literal["blackjack", "baccarat", "videopoker", "hilo"]


def _by_suit(suits: str) -> list[str]:
    return [rank + suit for suit in suits for rank in "A23456789TJQK"]


_BY_RANK = [rank + suit for rank in "23456789TJQKA" for suit in "DHSC"]
_BY_SUIT = _by_suit("SHDC")
_LIQD_DECK = _by_suit("CHSD")
_BCGAME = """AS 4H 7C TD 2S KC 5H 8C JD 3S 6H QD 9C AH 4C 7D TS 2H KD 5C 8D JS 3H 6C QS 9D
AC 4D 7S TH 2C KS 5D 8S JH 3C 6D QH 9S AD 4S 7H TC 2D KH 5S 8H JC 3D 6S QC 9H"""
BCGAME_ORDER = _BCGAME.split()
BCGAME_ORDER_2019 = _by_suit("SHCD")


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


def _rotations(text: str, cards: list[str] = BCGAME_ORDER) -> list[tuple[str, str]]:
    return [(text[j:] + text[:j], card) for j, card in enumerate(cards)]


def _hash_of_joined_inputs(source: Source) -> str:
    server_seed = source.key.decode(errors="replace")
    return source.hash("sha512", f"{server_seed}{source.client_seed}{source.nonce}")


def bcgame_videopoker_2019(source: Source, count: int) -> list[str]:
    return source.sort(_rotations(_hash_of_joined_inputs(source), BCGAME_ORDER_2019))[:count]


def bcgame_videopoker_2020(source: Source, count: int) -> list[str]:
    return source.sort(_rotations(_hash_of_joined_inputs(source)))[:count]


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


def housebets_hilo(source: Source, count: int) -> list[str]:
    words = source.stream()
    return [_BY_SUIT[source.pick(words, 52, whole_multiple(52))] for _ in range(count)]


def liqd_blackjack(source: Source, count: int) -> list[str]:
    shoe = _LIQD_DECK * 8
    for i in range(415, 0, -1):
        j = source.pick(source.block(i), i + 1, whole_multiple(i + 1))
        shoe[i], shoe[j] = shoe[j], shoe[i]
    return shoe[:count]


@lru_cache(maxsize=1024)
def seed_bytes(server_seed: str, spelling: Spelling) -> bytes:
    try:
        if spelling == "text":
            return server_seed.encode()
        return bytes.fromhex(server_seed.removeprefix("0x"))
    except ValueError:
        raise SchemeError("the server seed is not hex, which this scheme needs") from None


@lru_cache(maxsize=1024)
def commitment(server_seed: str, spelling: Spelling) -> str:
    return hashlib.sha256(seed_bytes(server_seed, spelling)).hexdigest()


def commitments(server_seed: str) -> list[str]:
    """The seed's hash as text and, if it is hex, as the bytes that it spells."""
    found = []
    for spelling in SPELLINGS:
        with suppress(SchemeError):
            found.append(commitment(server_seed, spelling))
    return found


class Seating(msgspec.Struct, frozen=True):
    """Where the opening hands of blackjack or baccarat are among the first four cards."""

    player: tuple[int, int] = (0, 2)
    dealer: tuple[int, int] = (1, 3)
    split_draws_first: bool = False
    established: bool = True


class Scheme(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    game: Game
    deal: Callable[[Source, int], list[str]]
    method: str  # how the numbers that `--explain` shows become cards
    order: str  # who gets the cards, as they are drawn
    seating: Seating = Seating()
    undrawn_start_card: bool = False
    seed_as: Spelling = "text"  # in the commitment
    key_as: Spelling = "text"  # in the draw
    seed_length: int | None = None  # if set, the scheme is guessed only for seeds of this length
    first_nonce: int | None  # None where it is not established
    decks: int | None  # None where no card leaves the deck
    shown: int  # how many cards to show of a round that gives none
    most: int  # how many cards a round can draw
    fairness: str
    biased: bool = False
    live: bool  # checked against rounds captured on the site, not only against others' vectors

    @property
    def site(self) -> str:
        return self.name.partition("-")[0]


_RANKED = "the deck 2D 2H 2S 2C 3D ... AC"
_POKER = "the hand of five, then the replacements"
_BACCARAT = "player, banker, player, banker, then any third cards"
_BLACKJACK = "player, up card, player, hole card, then as played"
_STAKE = Scheme(
    name="stake-blackjack",
    game="blackjack",
    deal=stake_endless,
    method=f"each number is a place in {_RANKED}, and no card leaves it",
    order="the first two seem to be the player's and the next two the house's, but that is "
    "inferred and other verifiers disagree",
    seating=Seating(player=(0, 1), dealer=(2, 3), established=False),
    first_nonce=None,
    decks=None,
    shown=10,
    most=416,
    fairness="even to about 1 part in 100 million",
    live=False,
)
_BCGAME_VIDEOPOKER = Scheme(
    name="bcgame-videopoker",
    game="videopoker",
    deal=bcgame_videopoker,
    method="card j of a fixed list is keyed by the last hash turned left by j digits, and "
    "the cards are sorted by key; rounds before 24 December 2021 used another rule",
    order=_POKER,
    first_nonce=0,
    decks=1,
    shown=10,
    most=52,
    fairness="biased: its sort keys overlap, so some cards come together more often than "
    "in a fair deck",
    biased=True,
    live=True,
)
_BCGAME_2019 = replace(
    _BCGAME_VIDEOPOKER,
    name="bcgame-videopoker-2019",
    deal=bcgame_videopoker_2019,
    method="card j of AS 2S ... KS, then hearts, clubs and diamonds, is keyed by the hash turned "
    "left by j digits, and the cards are sorted by key; this rule ended on 8 April 2020",
    first_nonce=None,
)

SCHEMES = {
    scheme.name: scheme
    for scheme in (
        _STAKE,
        replace(_STAKE, name="stake-hilo", game="hilo", order="one card after another"),
        replace(_STAKE, name="stake-baccarat", game="baccarat", shown=6),
        replace(
            _STAKE,
            name="stake-videopoker",
            game="videopoker",
            deal=stake_videopoker,
            method=f"each number takes that card out of what is left of {_RANKED}",
            order=_POKER,
            decks=1,
            most=52,
        ),
        Scheme(
            name="duel-blackjack",
            game="blackjack",
            deal=duel_blackjack,
            method=f"each number is a place in {_RANKED}, and no card leaves it",
            order=_BLACKJACK,
            seed_as="hex",
            key_as="hex",
            first_nonce=0,
            decks=None,
            shown=10,
            most=416,
            fairness="exactly even",
            live=True,
        ),
        Scheme(
            name="duel-videopoker",
            game="videopoker",
            deal=duel_videopoker,
            method=f"in {_RANKED}, places 51 down to 1 each swap with the next number's place",
            order=f"{_POKER}, leftmost discard first",
            seed_as="hex",
            key_as="hex",
            first_nonce=0,
            decks=1,
            shown=10,
            most=52,
            fairness="exactly even",
            live=True,
        ),
        _BCGAME_VIDEOPOKER,
        _BCGAME_2019,
        Scheme(
            name="bcgame-baccarat",
            game="baccarat",
            deal=bcgame_baccarat,
            method="card j of a fixed list is keyed by a hash turned left by j digits, once for "
            "each of the last two hashes, and the 104 cards are sorted by key",
            order=_BACCARAT,
            first_nonce=0,
            decks=2,
            shown=6,
            most=104,
            fairness="biased: its sort keys overlap, with an effect that has not been measured",
            biased=True,
            live=True,
        ),
        Scheme(
            name="housebets-baccarat",
            game="baccarat",
            deal=housebets_baccarat,
            method="in a shoe of eight decks AS 2S ... KC, place i, from 0, swaps with the place "
            "that is the next number further on",
            order=_BACCARAT,
            first_nonce=1,
            decks=8,
            shown=6,
            most=416,
            fairness="exactly even",
            live=True,
        ),
        Scheme(
            name="housebets-hilo",
            game="hilo",
            deal=housebets_hilo,
            method="each number is a place in the deck AS 2S ... KC, and no card leaves it",
            order="one card after another; the start card comes from the browser and is not drawn",
            undrawn_start_card=True,
            first_nonce=1,
            decks=None,
            shown=10,
            most=416,
            fairness="exactly even",
            live=True,
        ),
        Scheme(
            name="liqd-blackjack",
            game="blackjack",
            deal=liqd_blackjack,
            method="in a shoe of eight decks AC 2C ... KC, then hearts, spades and diamonds, "
            "places 415 down to 1 each swap with the next number's place",
            order=f"{_BLACKJACK}; after a split the second hand draws first",
            seating=Seating(split_draws_first=True),
            key_as="hex",
            seed_length=32,
            first_nonce=0,
            decks=8,
            shown=10,
            most=416,
            fairness="exactly even",
            live=True,
        ),
    )
}

# A site's record names its game, but not which of the site's rules was then in use. No round of
# the second rule was seen, so it is not offered as a scheme.
EARLIER_RULES = {
    _BCGAME_VIDEOPOKER.name: {
        "until 8 April 2020": _BCGAME_2019,
        "from April 2020 to December 2021": replace(
            _BCGAME_VIDEOPOKER, deal=bcgame_videopoker_2020
        ),
    }
}
