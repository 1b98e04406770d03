"""A quicker way through the commonest receipt: a whole `fairdeal/1` game of a named deck.

It can accept a receipt's form, secrets and cards, and never reject them. Whatever it does not
accept is read and judged by `protocol`, so every finding is `protocol`'s or a checker's.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from hashlib import sha256
from itertools import chain
from typing import Annotated, Literal, NamedTuple

import msgspec
import numpy as np
from msgspec import Meta, Raw
from msgspec.structs import astuple, replace

from fairdeal.deck_contents import irregularity
from fairdeal.files.json_texts import has_too_many_values
from fairdeal.protocol.errors import JsonPath, UnreadableError
from fairdeal.protocol.reading import MAX_DEPTH, check_values, decode
from fairdeal.protocol.shuffle import DECKS
from fairdeal.protocol.signing import signature_holds
from fairdeal.protocol.statements import check_seals
from fairdeal.protocol.value_types import Json, Part, Signature, Text, canonical
from fairdeal.protocol.verdicts import Policy, check_play, summed_up
from fairdeal.protocol.whole_deck.checks import GameRecord, StatedHand
from fairdeal.protocol.whole_deck.documents import Offer, Receipt, Reveal
from fairdeal.verifier.archive.vectorized import hash_all, seed_trees, shuffle_all, spell_all
from fairdeal.verifier.deals import Deals, ended_early
from fairdeal.verifier.outcomes import Outcome


class _Hand(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    n: int
    seed: str
    dealer: int
    # These stay as text, which is compared with the text that the shuffle gives.
    deck: Raw
    dealt: Raw
    turned: Raw
    play: Json | None = None


class _WholeGame(Part, frozen=True):
    format: Literal["fairdeal/1"]
    offer: Offer
    player_seeds: list[Text]
    hands: Annotated[list[_Hand], Meta(min_length=1)]
    reveal: Reveal
    signature: Signature | None = None


class _Candidate(NamedTuple):
    """A receipt of the right form, before its hashes and cards are compared."""

    at: int  # its place among the texts
    offer: Offer
    player_seeds: list[str]
    master: str
    seeds: tuple[str, ...]
    dealers: tuple[int, ...]
    cards: bytes  # each hand's `deck`, `dealt` and `turned`, as written


class _Shape(NamedTuple):
    """What receipts must share to be worked out together."""

    deck: str
    deal: tuple[int, int, int]  # seats, cards and turned
    capacity: int
    comma: str  # with or without a space after it


_decode_receipt = msgspec.json.Decoder(Receipt).decode
_encode = msgspec.json.Encoder().encode
_ONE_DIGIT_AND_ONE_BRACKET = bytes.maketrans(b"123456789{", b"000000000[")
_AS_LONG_AS_2_TO_THE_53 = b"0" * 16
_NUMBERS = tuple(range(1, 4097))
_MAX_SEEDS = 8192


def _check_free_form(value: Json, path: JsonPath) -> None:
    """The decoder refuses floats and bad text, which leaves large numbers and deep nesting.

    `check_values` is slow, so it runs only where the text shows that either could be present.
    """
    text = _encode(value).translate(_ONE_DIGIT_AND_ONE_BRACKET)
    if len(path) + text.count(b"[") > MAX_DEPTH or _AS_LONG_AS_2_TO_THE_53 in text:
        check_values(value, path)


def _read(text: bytes) -> _WholeGame | None:
    if has_too_many_values(text) or not (game := decode(_WholeGame, text)):
        return None
    offer, reveal = game.offer, game.reveal
    plays = [hand.play for hand in game.hands if hand.play is not None]
    try:
        if offer.game is not None:
            _check_free_form(offer.game, ("offer", "game"))
        for play in plays:
            _check_free_form(play, ("hands", 0, "play"))
    except UnreadableError:
        return None
    is_usual = (
        isinstance(offer.deck, str)
        and (offer.game is not None or not plays)
        and len(game.player_seeds) == offer.seed_count
        and (offer.operator_key is None) == (game.signature is None)
        and reveal.ended == "finished"
        and reveal.hand_count == len(game.hands) <= offer.capacity
    )
    return game if is_usual else None


def _by_shape(texts: Sequence[bytes]) -> dict[_Shape, list[_Candidate]]:
    groups = defaultdict(list)
    for at, game in enumerate(map(_read, texts)):
        if not game or not (deal := game.offer.deal):
            continue
        # `strict` would slow these down, and every row has the same length.
        numbers, seeds, dealers, decks, dealt, turned, _ = zip(*map(astuple, game.hands))  # noqa: B905
        if (numbers, dealers) != _numbers_and_dealers(len(numbers), deal.first_dealer, deal.seats):
            continue
        cards = b"".join(chain.from_iterable(zip(decks, dealt, turned)))  # noqa: B905
        comma = ", " if cards.startswith(b", ", len(b'["AS"')) else ","
        sizes = (deal.seats, deal.cards, deal.turned)
        shape = _Shape(str(game.offer.deck), sizes, game.offer.capacity, comma)
        # The decoded hands are not kept. Freeing them at once is much quicker than later.
        groups[shape].append(
            _Candidate(at, game.offer, game.player_seeds, game.reveal.master, seeds, dealers, cards)
        )
    return groups


@lru_cache(maxsize=256)
def _numbers_and_dealers(
    count: int, first: int, seats: int
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return _NUMBERS[:count], tuple([n % seats for n in range(first, first + count)])


def _with_true_secrets(group: list[_Candidate], capacity: int) -> Iterator[_Candidate]:
    step = _MAX_SEEDS // capacity
    for some in (group[start : start + step] for start in range(0, len(group), step)):
        masters = [candidate.master.encode() for candidate in some]
        trees = seed_trees(masters, capacity)
        for candidate, master, seeds, root in zip(some, masters, *trees, strict=True):
            offer = candidate.offer
            if (
                sha256(master).hexdigest() == offer.commitment
                and root == offer.seed_root
                and ",".join(candidate.seeds) == seeds[: 65 * len(candidate.seeds) - 1]
                and not (offer.seals and any(check_seals(offer, candidate.player_seeds)))
            ):
                yield candidate


def _with_true_cards(group: list[_Candidate], shape: _Shape) -> Iterator[tuple[_Candidate, bytes]]:
    """The candidates whose cards match the shuffle, each with the bytes for `Deals.cards`."""
    size, messages = len(DECKS[shape.deck]), list[bytes]()
    # Enough bytes for all but about one hand in a million, and that one is left to `protocol`.
    ends = [[f":{n}:{c}" for c in range(size // 32 + 1)] for n in _NUMBERS[: shape.capacity]]
    for candidate in group:
        player = candidate.offer.player_seed(candidate.player_seeds)
        hands = zip(candidate.seeds, ends)  # noqa: B905
        messages += [f"{seed}:{player}{end}".encode() for seed, own in hands for end in own]
    dealers = np.fromiter(chain.from_iterable(candidate.dealers for candidate in group), np.intp)
    streams = np.frombuffer(hash_all(messages), np.uint8).reshape(len(dealers), -1)
    decks, enough = shuffle_all(streams, size)
    due, short = spell_all(decks, dealers, shape.deck, shape.deal, shape.comma), (~enough).tobytes()
    rows, width, end = decks.astype(np.uint16).tobytes(), len(due) // len(dealers), 0
    for candidate in group:
        start, end = end, end + len(candidate.dealers)
        if candidate.cards == due[start * width : end * width] and 1 not in short[start:end]:
            yield candidate, rows[2 * size * start : 2 * size * end]


def _is_signed_by(key: str, text: bytes) -> bool:
    receipt = msgspec.json.decode(text)
    signature = receipt.pop("signature")
    return signature_holds(key, canonical(receipt), signature)


def _record(text: bytes) -> GameRecord:
    """What the game's checker is shown, for a receipt that has been accepted."""
    receipt = _decode_receipt(text)
    player_seed = receipt.offer.player_seed(receipt.player_seeds or ())
    hands = tuple([StatedHand(hand, player_seed) for hand in receipt.hands or ()])
    return GameRecord(receipt.offer, hands, last=len(hands), revealed=True)


def judge_quickly(texts: Sequence[bytes], policy: Policy, keep_deals: bool) -> list[Outcome | None]:
    """For each text, what `protocol` would make of it as its game's only receipt, or None."""
    outcomes: list[Outcome | None] = [None] * len(texts)
    for shape, group in _by_shape(texts).items():
        group = list(_with_true_secrets(group, shape.capacity))
        for candidate, rows in _with_true_cards(group, shape) if group else ():
            offer, text = candidate.offer, texts[candidate.at]
            if offer.operator_key and not _is_signed_by(offer.operator_key, text):
                continue
            game_id, count = offer.game_id, len(candidate.seeds)
            found = check_play(offer, partial(_record, text), policy) if offer.game else []
            judged = summed_up(game_id, offer, candidate.player_seeds, count, found, (), policy)
            judged = replace(judged, irregular_deck=irregularity(offer.deck))
            rules = offer.game["name"] if offer.game else None
            deals = Deals(
                game_id, shape.deck, offer.deal, rules, "finished", _NUMBERS[:count], rows
            )
            # An audit also needs the next deck of a game that its checker finds unfinished.
            if not (keep_deals and ended_early(judged.report)):
                outcomes[candidate.at] = Outcome(judged, deals if keep_deals else None)
    return outcomes
