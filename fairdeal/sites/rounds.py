"""A round, from its fields as people and sites spell them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec

from fairdeal.core.errors import UnreadableError
from fairdeal.core.shuffle import DECKS
from fairdeal.sites.schemes import SCHEMES, Scheme

MAX_SEED = 1024
MAX_CARDS = 416

# What exports write where there is no value yet.
_BLANK = {
    "",
    "-",
    "n/a",
    "#n/a",
    "na",
    "nan",
    "null",
    "none",
    "hidden",
    "unrevealed",
    "not revealed",
    "not yet revealed",
    "not revealed yet",
    "pending",
    "active",
    "?",
}
_LABELS = frozenset(DECKS["standard52"])
_PLAIN_CARDS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f") | dict.fromkeys(
    map(ord, ",;|/-[]'\""), " "
)
_CARD = re.compile(r"(10|[2-9TJQKA]) ?([SHDC])|([SHDC]) ?(10|[2-9TJQKA])|\S{1,8}")
_HASH = re.compile(r"\s*(?:0x)?([0-9a-f]{64})\s*")
_NONCE = re.compile(
    r"\s*(?:([0-9]{1,18})(?:[.,]00?)?|([1-9][0-9]{0,2}(?:[,' \xa0\u202f][0-9]{3}){1,5}))\s*"
)


class Round(msgspec.Struct, frozen=True, gc=False):
    source: str
    scheme: Scheme | None
    server_seed: str | None
    hash: str | None
    client_seed: str
    nonce: int
    cards: list[str]  # the first ones drawn, perhaps none


def normalized_name(name: str) -> str:
    """A name without its letter case, spacing or punctuation."""
    return re.sub("[^a-z0-9]", "", name.lower())


@lru_cache(maxsize=64)
def scheme_named(name: str) -> Scheme:
    for scheme in SCHEMES.values():
        if normalized_name(scheme.name) == normalized_name(name):
            return scheme
    raise UnreadableError(f"there is no scheme {name[:40]!r}; `fairdeal check --list` shows them")


def read_cards(given: Any) -> list[str]:
    if isinstance(given, list):
        try:
            if _LABELS.issuperset(given):
                return given
            given = " ".join(card for card in given if card is not None)
        except TypeError:
            raise UnreadableError("each of the cards must be text, such as 10H") from None
    if not (text := _text("cards", given)) or text.strip().lower() in _BLANK:
        return []
    if len(text) > 16 * MAX_CARDS:
        raise UnreadableError(f"a round has at most {MAX_CARDS} cards")
    if _LABELS.issuperset(cards := text.split()):
        return cards
    cards = []
    for match in _CARD.finditer(text.upper().translate(_PLAIN_CARDS)):
        if not (rank := match[1] or match[4]):
            raise UnreadableError(f"{match[0]!r} is not a card; write them as TH, 10h or 10♥")
        cards.append(rank.replace("10", "T") + (match[2] or match[3]))
    return cards


def is_card(cell: str) -> bool:
    match = len(cell) < 8 and _CARD.fullmatch(cell.upper().translate(_PLAIN_CARDS).strip())
    return bool(match and match.lastindex)


def _text(what: str, given: Any) -> str:
    """JSON's numbers arrive as the text they were written in, so all else is a mistake."""
    if given is not None and not isinstance(given, str):
        raise UnreadableError(f"the {what} must be text")
    return given or ""


def _seed(what: str, given: Any) -> str:
    if len(seed := _text(what, given)) > MAX_SEED:
        raise UnreadableError(f"the {what} is longer than {MAX_SEED:,} characters")
    if not seed.isascii() and re.search("[\ud800-\udfff]", seed):
        raise UnreadableError(f"the {what} is not valid text; save the file as UTF-8")
    return seed


@lru_cache(maxsize=1024)
def _read_seed_pair(*texts: Any) -> tuple[Scheme | None, str | None, str | None, str]:
    """What the rounds of one seed pair share, so it is read once for all of them."""
    scheme, stated = _text("scheme", texts[0]), _text("hash", texts[2])
    server_seed, client_seed = _seed("server seed", texts[1]), _seed("client seed", texts[3])
    revealed = None if server_seed.strip().lower() in _BLANK else server_seed
    match = _HASH.fullmatch(stated.lower())
    if not match and stated.strip().lower() not in _BLANK:
        raise UnreadableError(f"the hash {stated[:70]!r} is not 64 hex digits")
    if not client_seed:
        raise UnreadableError("it has no client seed")
    if not match and not revealed:
        raise UnreadableError("it has neither a server seed nor its hash")
    named = scheme_named(scheme) if scheme.strip() else None
    return named, revealed, match[1] if match else None, client_seed


def _nonce(given: Any) -> int:
    if type(given) is str and given.isdecimal() and len(given) < 19:
        return int(given)
    if not (text := _text("nonce", given)).strip():
        raise UnreadableError("it has no nonce")
    if not (match := _NONCE.fullmatch(text)):
        raise UnreadableError(f"the nonce {text[:40]!r} is not a whole number written in digits")
    return int(match[1] or re.sub("[^0-9]", "", match[2]))


def read_round(source: str, fields: Sequence[Any], default: Scheme | None) -> Round:
    """From scheme, server seed, hash, client seed, nonce and cards, each None if absent."""
    scheme, server_seed, stated, client_seed, nonce, cards = fields
    try:
        scheme, server_seed, stated, client_seed = _read_seed_pair(
            scheme, server_seed, stated, client_seed
        )
    except TypeError:
        raise UnreadableError("its scheme, seeds and hash must each be text") from None
    scheme, cards = scheme or default, read_cards(cards)
    if len(cards) > (most := scheme.most if scheme else MAX_CARDS):
        raise UnreadableError(f"it has {len(cards)} cards, and a round draws at most {most}")
    return Round(source, scheme, server_seed, stated, client_seed, _nonce(nonce), cards)
