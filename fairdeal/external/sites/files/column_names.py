"""The names that exports and dialogs give to a bet's fields."""

import re
from collections.abc import Iterable
from functools import lru_cache

from fairdeal.external.sites.files.words import WORDS
from fairdeal.protocol.errors import UnreadableError

FIELDS = WORDS.fields
HANDS = WORDS.hands
SURE_LINKS = WORDS.links.sure
LINKS = SURE_LINKS + WORDS.links.vague

IGNORE = "ignore"
_FLAG_FIELDS = {
    **{field.replace(" ", "-"): field for field in FIELDS},
    **{role: role for role in HANDS if role != "unnamed"},
    "banker": "dealer",
    "link": "link",
    IGNORE: IGNORE,
}


@lru_cache(maxsize=4096)
def normalized_name(name: str) -> str:
    """A name without its letter case, spacing or punctuation."""
    return re.sub("[^a-z0-9]", "", name.lower())


def name_key(name: str) -> str:
    """As `normalized_name`, but with the letters of every script, for names that users map."""
    return re.sub(r"[\W_]", "", name.casefold()) or name


_FIELD_OF = {
    **dict.fromkeys(LINKS, "link"),
    **{name: role for role, names in HANDS.items() for name in names},
    **{name: field for field, names in FIELDS.items() for name in names.sure + names.vague},
}


def field_of(name: str) -> str | None:
    return _FIELD_OF.get(normalized_name(name))


def read_mapping(flags: Iterable[str]) -> dict[str, str]:
    """From flags such as `player=My cards` to each column's name with its field."""
    fields = {normalized_name(flag): field for flag, field in _FLAG_FIELDS.items()}
    mapping = {}
    for flag in flags:
        field, _, name = flag.partition("=")
        if normalized_name(field) not in fields:  # It may be written the other way round.
            name, _, field = flag.rpartition("=")
        if not name.strip() or normalized_name(field) not in fields:
            raise UnreadableError(
                f"--column takes FIELD=NAME, not {flag!r}; the fields are {', '.join(_FLAG_FIELDS)}"
            )
        mapping[name.strip()] = fields[normalized_name(field)]
    return mapping
