"""A bet, from its fields as people and sites spell them.

Errors do not quote a bad hash or nonce, since a cell out of place may hold an address or id.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import msgspec

from fairdeal.external.sites.bets import Bet, Hands
from fairdeal.external.sites.files.card_spellings import BLANK, MAX_CARDS, held_places, read_cards
from fairdeal.external.sites.files.column_names import normalized_name
from fairdeal.external.sites.schemes import SCHEMES, Scheme
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable

MAX_SEED = 1024

# A spreadsheet's marks for text, ="..." and ', cannot be part of a hash or a nonce.
_MARKS = "='\""
_HASH = re.compile(r"\s*(?:0x)?([0-9a-f]{64})\s*")
_NONCE = re.compile(
    r"\s*(?:([0-9]{1,18})(?:[.,]00?)?|([1-9][0-9]{0,2}(?:[,' \xa0\u202f][0-9]{3}){1,5}))\s*"
)
_SAYS_NOT_REVEALED = re.compile(r"(?i)\b(reveal(ed)?|rotat(e|ed|ion|ing)|hidden)\b")


class OtherGame(msgspec.Struct, frozen=True):
    """A bet on a game that has no scheme here."""

    name: str
    bet: Bet | None = None  # its seeds and nonce, if they can be read


Found = Bet | OtherGame | Unreadable
"""What a reader makes of one row or record."""


@lru_cache(maxsize=64)
def scheme_named(name: str) -> Scheme:
    for scheme in SCHEMES.values():
        if normalized_name(scheme.name) == normalized_name(name):
            return scheme
    raise UnreadableError(f"there is no scheme {name[:40]!r}; `fairdeal check --list` shows them")


def _text(what: str, given: Any) -> str:
    """JSON's numbers arrive as the text they were written in, so all else is a mistake."""
    if given is not None and not isinstance(given, str):
        raise UnreadableError(f"the {what} must be text, in quotes")
    return given or ""


def _seed(what: str, given: Any) -> str:
    if len(seed := _text(what, given)) > MAX_SEED:
        raise UnreadableError(f"the {what} is longer than {MAX_SEED:,} characters")
    if not seed.isascii() and re.search("[\ud800-\udfff\ufffd]", seed):
        raise UnreadableError(f"the {what} is not valid text; save the file as UTF-8")
    return seed


def _is_revealed(server_seed: str) -> bool:
    is_a_sentence = server_seed.strip().count(" ") > 1 and _SAYS_NOT_REVEALED.search(server_seed)
    return not is_a_sentence and server_seed.strip().lower() not in BLANK


def read_hash(given: Any) -> str | None:
    stated = _text("hash", given).strip(_MARKS)
    if match := _HASH.fullmatch(stated.lower()):
        return match[1]
    if stated.strip().lower() not in BLANK:
        raise UnreadableError(f"the hash is not 64 hex digits; it has {len(stated):,} characters")
    return None


@lru_cache(maxsize=1024)
def _read_seed_pair(*texts: Any) -> tuple[Scheme | None, str | None, str | None, str]:
    """What the bets of one seed pair share, so it is read once for all of them."""
    scheme, stated = _text("scheme", texts[0]), read_hash(texts[2])
    server_seed, client_seed = _seed("server seed", texts[1]), _seed("client seed", texts[3])
    revealed = server_seed if _is_revealed(server_seed) else None
    if not client_seed:
        raise UnreadableError("it has no client seed")
    if not stated and not revealed:
        raise UnreadableError("it has neither a server seed nor its hash")
    named = scheme_named(scheme) if scheme.strip() else None
    return named, revealed, stated, client_seed


def read_nonce(given: Any) -> int | None:
    if type(given) is str and given.isdecimal() and len(given) < 19:
        return int(given)
    if (text := _text("nonce", given)).strip().lower() in BLANK:
        return None
    if not (match := _NONCE.fullmatch(text.strip(_MARKS))):
        raise UnreadableError("the nonce is not a whole number written in digits")
    return int(match[1] or re.sub("[^0-9]", "", match[2]))


def read_hand(role: str, given: Any, codes: Mapping[str, str] | None = None) -> dict[str, Any]:
    """The field of `Hands` that a value fills, or nothing if it is blank."""
    if role == "held" and (places := held_places(given)) is not None:
        return {"held_places": places}
    cards = read_cards(given, codes, may_be_face_down=role in ("player", "split", "dealer"))
    return {role: cards} if cards else {}


def statement(fields: Mapping[str, Any]) -> tuple[Hands, ...]:
    """What `read_hand` gave, as one statement, or as none if it holds no card."""
    hands = Hands(**fields)
    return (hands,) if hands.count() else ()


def read_bet(
    source: str, fields: Sequence[Any], default: Scheme | None, hands: tuple[Hands, ...] = ()
) -> Bet:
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
        raise UnreadableError(f"it has {len(cards)} cards, and a bet draws at most {most}")
    return Bet(source, scheme, server_seed, stated, client_seed, read_nonce(nonce), cards, hands)


def other_game(name: str, seeds_and_nonce: Sequence[Any]) -> OtherGame:
    """From server seed, hash, client seed and nonce. A sports bet has none of them."""
    try:
        return OtherGame(name, read_bet("", [None, *seeds_and_nonce, None], None))
    except UnreadableError:
        return OtherGame(name)
