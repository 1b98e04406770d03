"""The steps that the dealers of every format share."""

import secrets
from collections.abc import Mapping
from typing import TypeVar, get_args

from fairdeal.core.base_documents import BaseOffer
from fairdeal.core.reading import read_value
from fairdeal.core.signing import SigningKey
from fairdeal.core.statements import check_seals
from fairdeal.core.value_types import Ending

AnyOffer = TypeVar("AnyOffer", bound=BaseOffer)

NOT_YET_KNOWN = "0" * 64
"""Stands for a tree's root while the terms, which give the tree's size, are being read."""


def new_master() -> str:
    return secrets.token_hex(32)


def read_terms(
    kind: type[AnyOffer], members: Mapping[str, object], key: SigningKey | None
) -> AnyOffer:
    """A member that is None is left out."""
    members = {**members, "operator_key": key.public if key else None}
    stated = {name: value for name, value in members.items() if value is not None}
    return read_value(kind, stated, path=("offer",))


def require_own_key(offer: BaseOffer, key: SigningKey | None) -> None:
    if offer.operator_key != (key.public if key else None):
        raise ValueError("`key` is not the signing key that this game's offer names")


def require_sealed(offer: BaseOffer, seeds: list[str]) -> None:
    if broken := next(check_seals(offer, seeds), None):
        raise ValueError(broken.message)


def require_ending(asked: object) -> None:
    if asked not in get_args(Ending):
        raise ValueError("a game ends as finished, abandoned or expired")
