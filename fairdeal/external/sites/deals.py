"""How each site turns a bet's seeds and nonce into its first cards."""

import json
from pathlib import Path

from fairdeal.external.sites.randomness import WORDS, Source, whole_multiple

SCHEME_DATA = json.loads(Path(__file__).with_name("schemes.json").read_bytes())


def _by_suit(suits: str) -> list[str]:
    return [rank + suit for suit in suits for rank in "A23456789TJQK"]


_BY_RANK = [rank + suit for rank in "23456789TJQKA" for suit in "DHSC"]
_BY_SUIT = _by_suit("SHDC")
_LIQD_DECK = _by_suit("CHSD")
BCGAME_ORDER: list[str] = SCHEME_DATA["bcgame_order"].split()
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
