"""From a session's key and the delayed value to the session's boards."""

import base64
from collections.abc import Iterator
from itertools import count
from math import comb

from Crypto.Hash import RIPEMD160

Hand = frozenset[str]

SEATS = "NESW"
SUITS = "SHDC"
RANKS = "AKQJT98765432"
DEALS = comb(52, 13) * comb(39, 13) * comb(26, 13)


def _ripemd(data: bytes) -> bytes:
    return RIPEMD160.new(data).digest()


def deal_numbers(
    key: bytes,
    delayed_value: bytes,
    is_reserve: bool,
    *,
    open_session: int | None = None,
    is_old_rule: bool = False,
) -> Iterator[int]:
    """`open_session` is the session's number, in a phase whose sessions all share one key.

    The old rule is SquareDeal's from 27 July 2022 to 10 October 2023.
    """
    left, right = key[: len(key) // 2], key[len(key) // 2 :]
    value = delayed_value if is_old_rule else base64.b64encode(delayed_value)
    kind = b"reserve" if is_reserve else b"original"
    session = b"" if open_session is None else b"ses%d" % open_session
    tail = _ripemd(right + value + kind + session) + _ripemd(left)
    for n in count(1):
        number = int.from_bytes(_ripemd(n.to_bytes(4, "little") + tail)[:12], "big")
        if number < DEALS:
            yield number


def _subset(cards: list[str], rank: int) -> Hand:
    """The thirteen cards that have this rank, from 0, in lexicographic order."""
    chosen: list[str] = []
    for place, card in enumerate(cards):
        if len(chosen) == 13:
            break
        with_this_card = comb(len(cards) - place - 1, 12 - len(chosen))
        if rank < with_this_card:
            chosen.append(card)
        else:
            rank -= with_this_card
    return frozenset(chosen)


def hands_of(number: int) -> tuple[Hand, ...]:
    """North's, East's, South's and West's."""
    north, rest = divmod(number, comb(39, 13) * comb(26, 13))
    east, south = divmod(rest, comb(26, 13))
    cards = [rank + suit for suit in SUITS for rank in RANKS]
    hands = []
    for rank in (north, east, south):
        hands.append(_subset(cards, rank))
        cards = [card for card in cards if card not in hands[-1]]
    return (*hands, frozenset(cards))


def written(hand: Hand) -> str:
    """As PBN has it: spades.hearts.diamonds.clubs."""
    return ".".join("".join(rank for rank in RANKS if rank + suit in hand) for suit in SUITS)
