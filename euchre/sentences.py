"""Fills in the templates of sentences.json, which euchre/web/words/ fills in too."""

from importlib.resources import files

import msgspec

Pronouns = dict[str, str]


class _Sentences(msgspec.Struct, frozen=True):
    suits: tuple[str, ...]
    pips: tuple[str, ...]
    ranks: tuple[str, ...]
    pronouns: dict[str, Pronouns]
    rules: tuple[tuple[str, str], ...]
    templates: dict[str, dict[str, str]]


SENTENCES = msgspec.json.decode((files("euchre") / "sentences.json").read_bytes(), type=_Sentences)
SUIT_NAMES = SENTENCES.suits
CARD_NAMES = tuple(f"the {rank} of {suit}" for rank in SENTENCES.ranks for suit in SUIT_NAMES)
YOU, THEY, IT = (SENTENCES.pronouns[who] for who in ("you", "they", "it"))


def say(group: str, key: str, **values: object) -> str:
    return SENTENCES.templates[group][key].format(**values)


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
