"""The sites' schemes, as `schemes.json` describes them for this code and for the page."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from fairdeal.external.sites import deals
from fairdeal.external.sites.deals import SCHEME_DATA
from fairdeal.external.sites.randomness import SchemeError, Source

Spelling = Literal["text", "hex"]
SPELLINGS: tuple[Spelling, ...] = ("text", "hex")
Game = Literal["blackjack", "baccarat", "videopoker", "hilo"]


@lru_cache(maxsize=1024)
def seed_bytes(server_seed: str, spelling: Spelling) -> bytes:
    try:
        if spelling == "text":
            return server_seed.encode()
        return bytes.fromhex(server_seed.removeprefix("0x"))
    except ValueError:
        raise SchemeError("the server seed is not hex, which this scheme needs") from None


@lru_cache(maxsize=1024)
def commitment(server_seed: str, spelling: Spelling) -> str:
    return hashlib.sha256(seed_bytes(server_seed, spelling)).hexdigest()


@lru_cache(maxsize=1024)
def commitments(server_seed: str) -> tuple[str, ...]:
    """The seed's hash as text and, if it is hex, as the bytes that it spells."""
    found = []
    for spelling in SPELLINGS:
        with suppress(SchemeError):
            found.append(commitment(server_seed, spelling))
    return tuple(found)


class Seating(msgspec.Struct, frozen=True):
    """Where the opening hands of blackjack or baccarat are among the first four cards."""

    player: tuple[int, int]
    dealer: tuple[int, int]
    established: bool
    split_draws_first: bool = False


class Scheme(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    game: Game
    deal: Callable[[Source, int], list[str]]
    method: str  # how the numbers that `--explain` shows become cards
    order: str  # who gets the cards, as they are drawn
    seating: Seating
    undrawn_start_card: bool = False
    seed_as: Spelling  # in the commitment
    key_as: Spelling  # in the draw
    seed_length: int | None = None  # if set, the scheme is guessed only for seeds of this length
    first_nonce: int | None  # None where it is not established
    decks: int | None  # None where no card leaves the deck
    shown: int  # how many cards to show of a bet that gives none
    most: int  # how many cards a bet can draw
    fairness: str
    biased: bool = False
    live: bool  # checked against bets captured on the site, not only against others' vectors

    @property
    def site(self) -> str:
        return self.name.partition("-")[0]


def _scheme(name: str, own: dict[str, Any]) -> Scheme:
    """A scheme has the traits of its site and its game, unless it gives its own."""
    site, game = name.split("-")[:2]
    traits = SCHEME_DATA["usual"] | SCHEME_DATA["games"][game] | SCHEME_DATA["sites"][site] | own
    traits["game"] = game
    traits["deal"] = getattr(deals, traits["deal"])
    traits["seating"] = msgspec.convert(traits["seating"], Seating)
    return Scheme(name=name, **traits)


SCHEMES = {name: _scheme(name, own) for name, own in SCHEME_DATA["schemes"].items()}


def earlier_rules(name: str | None) -> dict[str, Scheme]:
    """By when each was in use. A site's record names its game, but not the rule of the time."""
    return {
        rule["when"]: replace(SCHEMES[rule["of"]], deal=getattr(deals, rule["deal"]))
        for rule in SCHEME_DATA["earlier_rules"]
        if rule["of"] == name
    }
