"""A quick way through the commonest receipt: a finished game of a named deck, with no play.

It can only vouch for a receipt, never accuse one. Whatever it does not vouch for, for any reason,
is read and judged by the core, so every finding and every message is the core's.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from itertools import chain
from typing import Annotated, Literal, NamedTuple

import msgspec
import numpy as np
from msgspec import Meta, Raw
from msgspec.structs import astuple, replace

from fairdeal.archive.batch import shuffle_all, spell_all
from fairdeal.archive.deals import Deals
from fairdeal.core.checks import check_seals
from fairdeal.core.documents import Offer, Part, Reveal, Signature, Text
from fairdeal.core.shuffle import DECKS
from fairdeal.core.signing import signature_holds
from fairdeal.core.verify import Judged, Policy, summed_up


class _Hand(msgspec.Struct, forbid_unknown_fields=True, gc=False):
    n: int
    seed: str
    dealer: int
    # These stay as text, which is compared with the text that the shuffle gives.
    deck: Raw
    dealt: Raw
    turned: Raw


class _Whole(Part, frozen=True):
    format: Literal["fairdeal/1"]
    offer: Offer
    player_seeds: list[Text]
    hands: Annotated[list[_Hand], Meta(min_length=1)]
    reveal: Reveal
    signature: Signature | None = None


class _Pending(NamedTuple):
    """A receipt of which all holds but, perhaps, its cards."""

    at: int
    whole: _Whole
    cards: bytes
    dealers: tuple[int, ...]
    stream: bytes


_decode = msgspec.json.Decoder(_Whole).decode
_encode = msgspec.json.Encoder().encode
# Where every key is ASCII and every number an integer, this is RFC 8785.
_canonical = msgspec.json.Encoder(order="sorted").encode
_NEGATIVE = re.compile(rb":\s*-")
_SUFFIXES = [b":%d" % n for n in range(1, 4097)]


def _strings(text: bytes) -> int:
    """Twice the number of keys and texts in some JSON."""
    if b"\\" in text:
        text = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    return text.count(b'"')


def _read(text: bytes) -> _Whole | None:
    try:
        whole = _decode(text)
    except (ValueError, RecursionError):
        return None
    offer, reveal = whole.offer, whole.reveal
    plain = (
        offer.deal
        and offer.game is None
        and isinstance(offer.deck, str)
        and (offer.expires or 0) < 2**53
        and len(whole.player_seeds) == len(offer.seals or "1")
        and (offer.operator_key is None) == (whole.signature is None)
        and reveal.ended == "finished"
        and reveal.hand_count == len(whole.hands) <= offer.capacity
        # The decoder takes -0, a null and a repeated key. Each of the last two loses a key.
        and not (b"-" in text and _NEGATIVE.search(text))
        and _strings(text) == _strings(_encode(whole))
    )
    return whole if plain else None


def _root(seeds: list[str]) -> str:
    level = [sha256(f"\0{seed}".encode()).digest() for seed in seeds]
    while len(level) > 1:
        odd, nodes = level[len(level) & ~1 :], iter(level)
        level = [sha256(b"\1" + a + b).digest() for a, b in zip(nodes, nodes)] + odd  # noqa: B905
    return level[0].hex()


def _check_secrets(at: int, whole: _Whole) -> _Pending | None:
    offer, master = whole.offer, whole.reveal.master.encode()
    assert offer.deal
    numbers, stated, dealers, *cards = zip(*map(astuple, whole.hands))  # noqa: B905
    seeds = [sha256(master + suffix).hexdigest() for suffix in _SUFFIXES[: offer.capacity]]
    count, first, seats = len(numbers), offer.deal.first_dealer, offer.deal.seats
    if (
        sha256(master).hexdigest() != offer.commitment
        or _root(seeds) != offer.seed_root
        or numbers != tuple(range(1, count + 1))
        or stated != tuple(seeds[:count])
        or dealers != tuple([n % seats for n in range(first, first + count)])
        or (offer.seals and any(check_seals(offer, whole.player_seeds)))
    ):
        return None
    player = offer.player_seed(whole.player_seeds)
    counters = range(len(offer.labels) // 32 + 1)
    blocks = [
        sha256(f"{seed}:{player}:{n}:{counter}".encode()).digest()
        for n, seed in enumerate(stated, 1)
        for counter in counters
    ]
    text = b"".join(chain.from_iterable(zip(*cards)))  # noqa: B905
    return _Pending(at, whole, text, dealers, b"".join(blocks))


def _is_authentic(whole: _Whole) -> bool:
    """Only for a receipt whose cards hold, since then no space is part of a label."""
    if not (key := whole.offer.operator_key):
        return True
    body = msgspec.json.format(_canonical(replace(whole, signature=None)), indent=-1)
    return signature_holds(key, body, whole.signature or "")


def screen(
    texts: Sequence[bytes], policy: Policy, keep_deals: bool
) -> list[tuple[Judged, Deals | None] | None]:
    """For each text, what the core would make of it as its game's only receipt, or None."""
    groups = defaultdict(list)
    for at, whole in enumerate(list(map(_read, texts))):
        if whole and (pending := _check_secrets(at, whole)):
            deal, comma = whole.offer.deal, ", " if pending.cards[6:7] == b" " else ","
            assert deal
            groups[str(whole.offer.deck), (deal.seats, deal.cards, deal.turned), comma].append(
                pending
            )

    results: list[tuple[Judged, Deals | None] | None] = [None] * len(texts)
    for (deck, shape, comma), group in groups.items():
        dealers = np.fromiter(chain.from_iterable(p.dealers for p in group), np.intp)
        streams = np.frombuffer(b"".join([p.stream for p in group]), np.uint8)
        decks, enough = shuffle_all(streams.reshape(len(dealers), -1), len(DECKS[deck]))
        due, short = spell_all(decks, dealers, deck, shape, comma), (~enough).tobytes()
        width, end = len(due) // len(dealers), 0
        for at, whole, cards, _, _ in group:
            offer, count = whole.offer, len(whole.hands)
            start, end = end, end + count
            if cards != due[start * width : end * width] or 1 in short[start:end]:
                continue
            if _is_authentic(whole):
                game_id = sha256(b"fairdeal/1:" + _canonical(offer)).hexdigest()
                deals = None
                if keep_deals:
                    rows = decks[start:end].astype(np.uint16).tobytes()
                    deals = Deals(
                        game_id, deck, offer.deal, None, "finished", range(1, count + 1), rows
                    )
                results[at] = (
                    summed_up(game_id, offer, whole.player_seeds, count, [], False, policy),
                    deals,
                )
    return results
