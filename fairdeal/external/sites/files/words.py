"""The lists in `words.json`, which the verifier page reads too."""

from pathlib import Path

import msgspec


class Names(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A field's names, in lower-case letters and digits."""

    sure: list[str]
    vague: list[str]  # These count only where no column has a sure name.


class Endings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How the name of a value that was not read may end."""

    cards: tuple[str, ...]  # Under these, a list of small numbers is taken for cards.
    labels: tuple[str, ...]  # Under these, a text such as JD or TH is not taken for a card.


class CardWords(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    suit_signs: dict[str, str]
    rank_words: dict[str, str]
    suit_words: dict[str, str]
    separators: str
    face_down: list[str]
    unread: list[str]  # patterns of cards that are noticed but not read, such as Unicode's pictures


class Words(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    fields: dict[str, Names]  # in the order that `read_bet` takes them
    # By their field of `Hands`. These may also hold a name or an amount, which is then not read.
    hands: dict[str, list[str]]
    links: Names
    game: list[str]  # the names of a column that says which game a row is of
    # Such a column may also hold a bet's number, so only these names are taken for other games.
    other_games: frozenset[str]
    start_card: frozenset[str]  # the names of hilo's first card
    endings: Endings
    cards: CardWords
    buttons: list[str]  # lines that copying from a dialog brings along
    blank: frozenset[str]  # what exports write where there is no value yet


WORDS = msgspec.json.decode(Path(__file__).with_suffix(".json").read_bytes(), type=Words)
