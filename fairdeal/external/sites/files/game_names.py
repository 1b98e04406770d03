"""What a column such as Game says about a row, in an export that mixes games."""

from functools import lru_cache

from fairdeal.external.sites.files.column_names import normalized_name
from fairdeal.external.sites.files.words import WORDS
from fairdeal.external.sites.schemes import SCHEMES, Scheme

COLUMN_NAMES = WORDS.game

_CARD_GAMES = {scheme.game for scheme in SCHEMES.values()}


def is_another_game(name: str) -> bool:
    return normalized_name(name) in WORDS.other_games


def card_game(name: str) -> str:
    """Empty for any other name, which may be a bet's number and must not set its bet apart."""
    game = normalized_name(name)
    return game if game in _CARD_GAMES else ""


@lru_cache(maxsize=256)
def scheme_for(game: str, asked: Scheme | None) -> Scheme | None:
    """For a `card_game` other than that of the scheme asked for, its site's scheme, if any."""
    if asked is None or game in ("", asked.game):
        return asked
    return SCHEMES.get(f"{asked.site}-{game}")
