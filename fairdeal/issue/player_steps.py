"""The steps that the players of every format share: make a seed, and check an offer."""

import json
import secrets
from collections.abc import Sequence
from typing import Protocol, TypeVar

from fairdeal.protocol.base_documents import BaseReceipt, BaseTicket, FromSitting
from fairdeal.protocol.errors import ObjectionError, OrderError, UnreadableError
from fairdeal.protocol.reading import read_value, typed_hash
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import Given, Json, Seal, require

NOT_ACCEPTED = "no offer is accepted yet, so the seed must stay unsent"
_LONGEST_BEFORE_DIGITS = 223  # A colon and 32 digits then make the longest seed.

AnyTicket = TypeVar("AnyTicket", bound=BaseTicket)


class TicketKeeper(Protocol):
    """What a player of a sitting reports to."""

    def admit(self, ticket: AnyTicket, offer: BaseReceipt, text: str) -> AnyTicket:
        """Object to a first offer, or keep it and give the ticket with `after` and `time`."""

    def update(self, ticket: BaseTicket, text: str | None, protested: bool) -> None:
        """The ticket after a step, with the text of the receipt if one came."""


def text_of(receipt: Given) -> str:
    """Valid Unicode that can be saved. A receipt that was unreadable stays unreadable."""
    if isinstance(receipt, bytes):
        return receipt.decode(errors="backslashreplace")
    if isinstance(receipt, str):
        return receipt.encode(errors="backslashreplace").decode()
    return json.dumps(receipt, separators=(",", ":"))


def with_random_digits(typed: str) -> str:
    return f"{typed[:_LONGEST_BEFORE_DIGITS]}:{secrets.token_hex(16)}"


def new_seed(typed: str | None, sealed: bool) -> str:
    if typed is None:
        return secrets.token_hex(16)
    longest = _LONGEST_BEFORE_DIGITS if sealed else 256
    if not 1 <= len(typed) <= longest:
        raise ValueError(f"a seed is 1 to {longest} characters")
    seed = read_value(str, typed, path=("seed",))
    # A guessable seed could be found from its seal, so it gets random bits too.
    return with_random_digits(seed) if sealed else seed


def seal_to_hand_in(seat: int | None, seal: str | None) -> Json:
    if seal is None or seat is None:
        raise OrderError("only a player made with sealed=True has a seal")
    return Seal(seat, seal).json()


def check_saved_seal(seal: str | None, seed: str) -> None:
    require(seal in (None, digest(seed)), "seal", "`seal` is not the hash of `seed`")


def check_saved_game_id(saved: FromSitting, game_id: str | None, has_accepted: object) -> None:
    has_ticket = has_accepted or saved.after is not None or saved.time is not None
    require(game_id or not has_ticket, "game_id", "an accepted offer needs `game_id`")


def check_terms(agrees: dict[str, bool]) -> None:
    """For each member of the offer, whether it is as the player expects."""
    for member, is_expected in agrees.items():
        if not is_expected:
            raise ObjectionError(f"the offer's `{member}` is not what this player expects")


def _read_keys(key: str | Sequence[str]) -> list[str]:
    keys = [typed_hash("a key", one) for one in ([key] if isinstance(key, str) else key)]
    if not keys:
        raise UnreadableError("`key` is an empty list, so no offer can match")
    return keys


def check_offer(
    receipt: BaseReceipt,
    accepted: str | None,
    seat: int | None,
    seal: str | None,
    key: str | Sequence[str] | None,
) -> None:
    """`accepted` is the game id that this seed belongs to already. `key` is one key or several."""
    offer = receipt.offer
    has_expected_key = key is None or offer.operator_key in _read_keys(key)
    if accepted not in (None, receipt.game_id):
        raise ObjectionError("this seed is for another offer; a new offer takes a new seed")
    if accepted is None and (receipt.player_seeds or receipt.ends_the_game):
        raise ObjectionError("this game has begun already, without this player's seed")
    if not receipt.is_authentic() or not has_expected_key:
        raise ObjectionError("the offer is not signed by the operator's key")
    if seal or offer.seals:
        seals = {listed.seat: listed.hash for listed in offer.seals or ()}
        if (seat, seal) not in seals.items():
            raise ObjectionError("the offer does not hold this player's seal under their seat")
