"""Whether a value that was not read could matter to the verdict, by its look and its name."""

import re
from collections.abc import Container, Sequence
from typing import Any

from fairdeal.external.sites.files.card_spellings import (
    BLANK,
    is_another_spelling,
    is_card,
    is_card_object,
    looks_like_cards,
)
from fairdeal.external.sites.files.column_names import normalized_name
from fairdeal.external.sites.files.words import WORDS

_HASH = re.compile(r"""[\s='"]*(?:0x)?([0-9a-fA-F]{64})[\s"]*""")


def _states_cards(value: Any) -> bool:
    if type(value) is str:
        return looks_like_cards(value) or is_another_spelling(value)
    return is_card_object(value)


def kind_of(value: Any, known: Container[str | None] = ()) -> str | None:
    """Whether a value looks like "cards", "a card", or "a hash" that is not among `known`."""
    if type(value) is list:
        return "cards" if any(map(_states_cards, value)) else None
    if type(value) is str and (match := _HASH.fullmatch(value)):
        return None if match[1].lower() in known else "a hash"
    if type(value) is str and is_card(value):
        return "a card"
    return "cards" if _states_cards(value) else None


def _is_a_small_number(value: Any) -> bool:
    return type(value) is str and len(value) <= 3 and value.isdecimal()


def _are_coded_cards(name: str, value: Any, codes: Container[str]) -> bool:
    """Sites also write a card as a number, or with its suit in a member of its own."""
    if type(value) is list and value and all(map(_is_a_small_number, value)):
        return name.endswith(WORDS.endings.cards) or all(number in codes for number in value)
    if name.endswith("suit"):
        return type(value) is str and value.strip().lower() not in BLANK
    return name.endswith("card") and _is_a_small_number(value)


def unread_kind(
    path: Sequence[str], value: Any, known: Container[str | None] = (), codes: Container[str] = ()
) -> str | None:
    """As `kind_of`, for a value under these names. Only "cards" keeps a bet from passing.

    `known` holds the bet's own seeds and hash, and `codes` the site's own names for cards.
    """
    if type(value) is str and value in known:
        return None
    names = [normalized_name(name) for name in path]
    kind = kind_of(value, known)
    if kind == "a hash":
        # The next seed's hash is rightly not this bet's.
        return None if any("next" in name for name in names) else kind
    if _are_coded_cards(names[-1], value, codes):
        kind = "cards"
    if kind and not WORDS.start_card.isdisjoint(names):
        # The player chooses hilo's start card, so it is no part of the deal.
        is_text = kind == "cards" and type(value) is str
        return "cards" if type(value) is list or (is_text and looks_like_cards(value)) else None
    if kind == "a card":
        # Initials such as JD look like a card, and so may a short id.
        is_a_label = names == ["player"] or names[-1].endswith(WORDS.endings.labels)
        return kind if is_a_label and not any("card" in name for name in names) else "cards"
    return kind
