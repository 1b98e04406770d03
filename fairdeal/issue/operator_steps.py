"""The steps that the dealers of every format share."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar, get_args

from fairdeal.protocol.base_documents import BaseOffer, BaseReceipt
from fairdeal.protocol.errors import OrderError, UnreadableError
from fairdeal.protocol.reading import read_value
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.statements import check_seals
from fairdeal.protocol.value_types import Ending, Text

AnyOffer = TypeVar("AnyOffer", bound=BaseOffer)
AnyReceipt = TypeVar("AnyReceipt", bound=BaseReceipt)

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


def require_ending(asked: object) -> None:
    if asked not in get_args(Ending):
        raise ValueError("a game ends as finished, abandoned or expired")


@dataclass(repr=False)
class BaseDealing(ABC, Generic[AnyOffer, AnyReceipt]):
    """One game as it stands. A step that raises changes nothing."""

    master: str
    offer: AnyOffer
    key: SigningKey | None = None
    seeds: list[str] | None = None
    ended: Ending | None = field(default=None, kw_only=True)

    over_message: ClassVar[str]  # for any step after the end

    @abstractmethod
    def _receipt_with(self, seeds: list[str] | None) -> AnyReceipt:
        """The offer and these seeds alone, unsigned. It raises if their number is wrong."""

    def offer_receipt(self) -> AnyReceipt:
        return self._receipt_with(None).signed_by(self.key)

    def take_seeds(self, given: object) -> AnyReceipt:
        self._require(self.seeds is None, "the seeds are in already")
        seeds = read_value(list[Text], given, path=("player_seeds",))
        receipt = self._receipt_with(seeds)
        if broken := next(check_seals(self.offer, seeds), None):
            raise ValueError(broken.message)
        self.seeds = seeds
        return receipt.signed_by(self.key)

    def restore_seeds(self, saved: list[str] | None) -> None:
        """As `take_seeds`, but seeds that do not fit mean that the save is damaged."""
        if saved is None:
            return
        try:
            self.take_seeds(saved)
        except ValueError as error:
            cause = error.cause if isinstance(error, UnreadableError) else error
            raise UnreadableError(cause, path=("player_seeds",)) from None

    def _require_seeds(self) -> None:
        self._require(self.seeds is not None, "the players' seeds are not in yet")

    def _require_not_over(self) -> None:
        if self.ended:
            raise OrderError(self.over_message)

    def _require(self, holds: bool, otherwise: str) -> None:
        self._require_not_over()
        if not holds:
            raise OrderError(otherwise)
