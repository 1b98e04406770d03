"""The steps that the players of every format share: make a seed, and check an offer."""

import secrets

from fairdeal.core.base_documents import BaseReceipt
from fairdeal.core.errors import ObjectionError, OrderError
from fairdeal.core.reading import read_value, typed_hash
from fairdeal.core.shuffle import digest
from fairdeal.core.value_types import Json, Seal, require

NOT_ACCEPTED = "no offer is accepted yet, so the seed must stay unsent"


def new_seed(typed: str | None, sealed: bool) -> str:
    bits = secrets.token_hex(16)
    if typed is None:
        return bits
    # A guessable seed could be found from its seal, so it gets random bits too.
    suffix = f":{bits}" if sealed else ""
    if not 1 <= len(typed) <= 256 - len(suffix):
        raise ValueError(f"a seed is 1 to {256 - len(suffix)} characters")
    return read_value(str, typed, path=("seed",)) + suffix


def seal_to_hand_in(seat: int | None, seal: str | None) -> Json:
    if seal is None or seat is None:
        raise OrderError("only a player made with sealed=True has a seal")
    return Seal(seat, seal).json()


def check_saved_seal(seal: str | None, seed: str) -> None:
    require(seal in (None, digest(seed)), "seal", "`seal` is not the hash of `seed`")


def check_offer(
    receipt: BaseReceipt, accepted: str | None, seat: int | None, seal: str | None, key: str | None
) -> None:
    """`accepted` is the game id that this seed belongs to already, and `key` the one expected."""
    offer = receipt.offer
    if accepted not in (None, receipt.game_id):
        raise ObjectionError("this seed is for another offer; a new offer takes a new seed")
    if accepted is None and (receipt.player_seeds or receipt.ends_the_game):
        raise ObjectionError("this game has begun already, without this player's seed")
    expected = offer.operator_key if key is None else typed_hash("a key", key)
    if not receipt.is_authentic() or expected != offer.operator_key:
        raise ObjectionError("the offer is not signed by the operator's key")
    if seal or offer.seals:
        seals = {listed.seat: listed.hash for listed in offer.seals or ()}
        if (seat, seal) not in seals.items():
            raise ObjectionError("the offer does not hold this player's seal under their seat")
