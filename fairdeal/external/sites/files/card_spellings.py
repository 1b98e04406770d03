"""Cards as people and sites spell them."""

import re
from collections.abc import Mapping
from typing import Any

from fairdeal.external.sites.bets import UNSEEN, Cards
from fairdeal.external.sites.files.json_values import JsonObject
from fairdeal.external.sites.files.words import WORDS
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.shuffle import DECKS

MAX_CARDS = 416

BLANK = WORDS.blank
_LABELS = frozenset(DECKS["standard52"])
_SPELLED = WORDS.cards
_PLAIN_CARDS = str.maketrans(
    _SPELLED.suit_signs | dict.fromkeys(_SPELLED.separators, " ") | {"\ufe0e": "", "\ufe0f": ""}
)
_CARD = re.compile(r"(10|[2-9TJQKA]) ?([SHDC])|([SHDC]) ?(10|[2-9TJQKA])|\S{1,8}")
_HOLD_MASK = re.compile("[H-]{5}|[01]{5}|[YN]{5}")

_RANK, _SUIT = "(?:10|[2-9TJQKAtjqka])", f"[SHDCshdc{''.join(_SPELLED.suit_signs)}]\ufe0f?"
_ANY_CARD = f"(?:{_RANK}{_SUIT}|{_SUIT}{_RANK})"
_EVERY_CARD = re.compile(_ANY_CARD)
_CARDS_IN_TEXT = re.compile(rf"(?<!\w){_ANY_CARD}[^\w.:]{{1,4}}{_ANY_CARD}(?!\w)")
_RANKS_ALONE = re.compile(r"(?=.*[AKQJ])(?:10|[2-9TAKQJ])(?:[ ,]{1,2}(?:10|[2-9TAKQJ])){1,51}")
_OTHER_SPELLINGS = re.compile("|".join(_SPELLED.unread), re.IGNORECASE)
_COIN_FLIPS = re.compile("[HT]{2,}")


def are_coin_flips(value: Any) -> bool:
    """Heads and tails, as in THTH, would otherwise be read as tens of hearts."""
    return type(value) is str and bool(_COIN_FLIPS.fullmatch(value))


def looks_like_cards(text: str) -> bool:
    if len(text) > 2 and are_coin_flips(text):
        return False
    rest, count = _EVERY_CARD.subn("", text)
    return count > 0 and (not re.search(r"\w", rest) or bool(_CARDS_IN_TEXT.search(text)))


def is_another_spelling(text: str) -> bool:
    """Whether a text states cards in a way that is not read, such as "Ace of Spades" or "A K"."""
    return bool(_RANKS_ALONE.fullmatch(text) or _OTHER_SPELLINGS.search(text))


def is_card(cell: str) -> bool:
    match = len(cell) < 8 and _CARD.fullmatch(cell.upper().translate(_PLAIN_CARDS).strip())
    return bool(match and match.lastindex)


def is_card_object(value: Any) -> bool:
    return type(value) is JsonObject and {"rank", "suit"} <= dict(value.members).keys()


def _from_object(card: JsonObject) -> str:
    members = dict(card.members)
    rank, suit = (str(members.get(name) or "").upper() for name in ("rank", "suit"))
    label = _SPELLED.rank_words.get(rank, rank)
    label += _SPELLED.suit_words.get(suit.removesuffix("S"), suit)
    if is_card(label) and len(members) == len(card.members):
        return label
    if members.get("face_down") is True:
        return UNSEEN
    raise UnreadableError("a card needs one rank and one suit, such as 10 and H")


def _joined(cards: list[Any], codes: Mapping[str, str]) -> str:
    texts = []
    for card in cards:
        if type(card) is JsonObject:
            texts.append(_from_object(card))
        elif isinstance(card, str):
            texts.append(codes.get(card, card))
        elif card is not None:
            raise UnreadableError("each of the cards must be text, such as 10H")
    return " ".join(texts)


def _from_text(text: str, may_be_face_down: bool) -> Cards:
    if len(text) > 16 * MAX_CARDS:
        raise UnreadableError(f"a bet has at most {MAX_CARDS} cards")
    if _LABELS.issuperset(cards := text.split()):
        return cards
    if text.strip().lower() in BLANK:
        return []
    cards, plain = [], text.upper().translate(_PLAIN_CARDS)
    for match in _CARD.finditer(plain):
        if rank := match[1] or match[4]:
            cards.append(rank.replace("10", "T") + (match[2] or match[3]))
        elif may_be_face_down and match[0] in _SPELLED.face_down:
            cards.append(UNSEEN)
        elif len(match[0]) <= 3 and match[0] in plain.split():
            raise UnreadableError(f"{match[0]!r} is not a card; write them as TH, 10h or 10♥")
        else:  # This may be an address or id from a cell that is out of place, so it is not quoted.
            raise UnreadableError("something is not a card; write them as TH, 10h or 10♥")
    return cards if _LABELS.intersection(cards) else []


def read_cards(
    given: Any, codes: Mapping[str, str] | None = None, may_be_face_down: bool = False
) -> Cards:
    """From a text or a list. `codes` are a site's own names for cards."""
    if isinstance(given, list):
        try:
            if _LABELS.issuperset(given):
                return given
        except TypeError:  # A list or an object is among them.
            pass
        given = _joined(given, codes or {})
    if given is not None and not isinstance(given, str):
        raise UnreadableError("the cards must be text")
    return _from_text(given or "", may_be_face_down)


def held_places(given: Any) -> list[int] | None:
    """The places that a mask such as H-H-- holds, or None if this is not a mask."""
    if isinstance(given, list) and all(isinstance(each, bool) for each in given):
        given = "".join("H" if is_held else "-" for is_held in given) or "-----"
    if not isinstance(given, str):
        return None
    mask = {"NONE": "-----", "ALL": "HHHHH"}.get(given.strip().upper(), given.upper())
    mask = mask.replace(" ", "").removeprefix("'")
    return [i for i, c in enumerate(mask) if c in "H1Y"] if _HOLD_MASK.fullmatch(mask) else None


def is_mostly_cards(given: Any) -> bool:
    """Whether a value that could not be read was meant as cards, and is no name or amount."""
    if isinstance(given, list):
        return any(is_card_object(card) or (type(card) is str and is_card(card)) for card in given)
    words = given[:1000].upper().translate(_PLAIN_CARDS).split() if isinstance(given, str) else []
    return len(words) > 1 and 2 * sum(map(is_card, words)) >= len(words)
