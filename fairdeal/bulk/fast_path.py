"""A quick way through the commonest receipt: a finished game of a named deck, with no play.

It can only vouch for a receipt, never accuse one. Whatever it does not vouch for, for any reason,
is read and judged by the core, so every finding and every message is the core's.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import chain
from typing import Annotated, Literal, NamedTuple

import msgspec
import numpy as np
from msgspec import Meta, Raw
from msgspec.structs import astuple, replace

from fairdeal.bulk.deals import Deals
from fairdeal.bulk.vectorized import hash_all, seed_trees, shuffle_all, spell_all
from fairdeal.core.open.checks import check_seals
from fairdeal.core.open.documents import Offer, Part, Reveal, Signature, Text, canonical
from fairdeal.core.shuffle import DECKS
from fairdeal.core.signing import signature_holds
from fairdeal.core.verdicts import Judged, Policy, summed_up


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
    """A receipt of the right form, before its hashes and cards are compared."""

    at: int
    whole: _Whole
    seeds: tuple[str, ...]
    dealers: tuple[int, ...]
    cards: bytes


class _Kind(NamedTuple):
    """What receipts must share to be worked out together."""

    deck: str
    deal: tuple[int, int, int]
    capacity: int
    comma: str


_decode = msgspec.json.Decoder(_Whole).decode
_encode = msgspec.json.Encoder().encode
_NEGATIVE = re.compile(rb":\s*-")
_NUMBERS = tuple(range(1, 4097))
_MOST_SEEDS = 8192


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
        offer.game is None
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


def _sorted(texts: Sequence[bytes]) -> dict[_Kind, list[_Pending]]:
    kinds = defaultdict(list)
    for at, whole in enumerate(map(_read, texts)):
        if whole and (deal := (offer := whole.offer).deal):
            numbers, seeds, dealers, *cards = zip(*map(astuple, whole.hands))  # noqa: B905
            if (numbers, dealers) == _turns(len(numbers), deal.first_dealer, deal.seats):
                text = b"".join(chain.from_iterable(zip(*cards)))  # noqa: B905
                shape, comma = (
                    (deal.seats, deal.cards, deal.turned),
                    ", " if text[6:7] == b" " else ",",
                )
                kind = _Kind(str(offer.deck), shape, offer.capacity, comma)
                kinds[kind].append(_Pending(at, whole, seeds, dealers, text))
    return kinds


@lru_cache(maxsize=256)
def _turns(count: int, first: int, seats: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The numbers of a game's hands, and their dealers."""
    return _NUMBERS[:count], tuple([n % seats for n in range(first, first + count)])


def _with_true_secrets(group: list[_Pending], capacity: int) -> Iterator[_Pending]:
    step = _MOST_SEEDS // capacity
    for some in (group[start : start + step] for start in range(0, len(group), step)):
        masters = [pending.whole.reveal.master.encode() for pending in some]
        trees = seed_trees(masters, capacity)
        for pending, master, seeds, root in zip(some, masters, *trees, strict=True):
            offer = pending.whole.offer
            if (
                sha256(master).hexdigest() == offer.commitment
                and root == offer.seed_root
                and ",".join(pending.seeds) == seeds[: 65 * len(pending.seeds) - 1]
                and not (offer.seals and any(check_seals(offer, pending.whole.player_seeds)))
            ):
                yield pending


def _with_true_cards(group: list[_Pending], kind: _Kind) -> Iterator[tuple[_Pending, bytes]]:
    """Each with its decks, as `Deals` holds them."""
    size, messages = len(DECKS[kind.deck]), list[bytes]()
    # Enough bytes for all but about one hand in a million, and that one is not vouched for.
    ends = [[f":{n}:{c}" for c in range(size // 32 + 1)] for n in _NUMBERS[: kind.capacity]]
    for pending in group:
        player = pending.whole.offer.player_seed(pending.whole.player_seeds)
        hands = zip(pending.seeds, ends)  # noqa: B905
        messages += [f"{seed}:{player}{end}".encode() for seed, own in hands for end in own]
    dealers = np.fromiter(chain.from_iterable(pending.dealers for pending in group), np.intp)
    streams = np.frombuffer(hash_all(messages), np.uint8).reshape(len(dealers), -1)
    decks, enough = shuffle_all(streams, size)
    due, short = spell_all(decks, dealers, kind.deck, kind.deal, kind.comma), (~enough).tobytes()
    rows, width, end = decks.astype(np.uint16).tobytes(), len(due) // len(dealers), 0
    for pending in group:
        start, end = end, end + len(pending.dealers)
        if pending.cards == due[start * width : end * width] and 1 not in short[start:end]:
            yield pending, rows[2 * size * start : 2 * size * end]


def _is_authentic(whole: _Whole) -> bool:
    """Only for a receipt whose cards hold, since then no space is part of a label."""
    if not (key := whole.offer.operator_key):
        return True
    body = canonical(msgspec.json.decode(_encode(replace(whole, signature=None))))
    return signature_holds(key, body, whole.signature or "")


def screen(
    texts: Sequence[bytes], policy: Policy, keep_deals: bool
) -> list[tuple[Judged, Deals | None] | None]:
    """For each text, what the core would make of it as its game's only receipt, or None."""
    results: list[tuple[Judged, Deals | None] | None] = [None] * len(texts)
    for kind, group in _sorted(texts).items():
        if not (group := list(_with_true_secrets(group, kind.capacity))):
            continue
        for (at, whole, *_), rows in _with_true_cards(group, kind):
            if _is_authentic(whole):
                offer, count = whole.offer, len(whole.hands)
                game_id = offer.game_id
                judged = summed_up(game_id, offer, whole.player_seeds, count, [], False, policy)
                deals = Deals(
                    game_id, kind.deck, offer.deal, None, "finished", _NUMBERS[:count], rows
                )
                results[at] = judged, deals if keep_deals else None
    return results
