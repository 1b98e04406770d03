"""What the service asks of a stored game, whatever its format."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic

import msgspec
import sqlalchemy as sa

from fairdeal.issue.operator_steps import AnyOffer, AnyReceipt, BaseDealing
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.value_types import Json
from fairdeal.service.problems import Problem
from fairdeal.service.store import game_rows
from fairdeal.service.store.game_rows import UnlockedGame, as_text
from fairdeal.service.store.transaction import Check

# A whole receipt must stay well within what `verify` reads, in bytes and in values.
MAX_WEIGHT = 16 * 2**20
_WEIGHT_OF_A_VALUE = 32
_COST_OF_A_LEAF = 32


def decode_plays(texts: Mapping[int, str]) -> dict[int, Json]:
    return {n: msgspec.json.decode(text) for n, text in texts.items()}


class StoredGame(ABC, Generic[AnyOffer, AnyReceipt]):
    format_name: ClassVar[str]
    last_call: ClassVar[str]  # the one that ends a game
    # Whether a game that ends with no card may publish its master. See `possible_restores`.
    needs_offered_on: ClassVar[bool] = False
    offer_type: type[AnyOffer]

    def __init__(self, unlocked: UnlockedGame) -> None:
        self.row, self.master, self.key = unlocked.row, unlocked.master, unlocked.key
        self.offer = msgspec.json.decode(self.row.offer, type=self.offer_type)

    @staticmethod
    @abstractmethod
    def make_offer(master: str, terms: Json, key: SigningKey) -> AnyOffer: ...

    @abstractmethod
    def as_offered(self) -> BaseDealing[AnyOffer, AnyReceipt]:
        """The game before its seeds came."""

    @abstractmethod
    def offer_check(self) -> Check | None:
        """None if the game has no checker."""

    @abstractmethod
    def leaf_count(self) -> int:
        """The size of the tree that its proofs come from."""

    @abstractmethod
    def public_receipt(self, plays: Mapping[int, Json]) -> AnyReceipt:
        """All that is public so far. `plays` comes from `read_plays`."""

    def auditor_receipt(self, plays: Mapping[int, Json]) -> AnyReceipt:
        """An ended game with its master. A withheld game never has it."""
        return self.public_receipt(plays)

    @property
    def has_plays(self) -> bool:
        return bool(self.offer.game and self.row.closed)

    def read_plays(self, connection: sa.Connection) -> dict[int, Json]:
        """Of its closed hands. Plays are only ever added, so no lock is needed to read them."""
        if not self.has_plays:
            return {}
        return decode_plays(game_rows.read_plays(connection, self.row.id, 1, self.row.closed))

    def cost(self) -> int:
        """The work of building its whole receipt, counted in the bytes of `GameRow.weight`."""
        return self.row.weight + _COST_OF_A_LEAF * self.leaf_count()

    def weight_with(self, added: object, field: str, more: int = 0) -> int:
        """The row's weight once its receipt also has `added`, and `more` bytes."""
        text = as_text(added)
        # This estimates its numbers, arrays and objects, which take more memory than their bytes.
        values = max(0, sum(map(text.count, ",[{")) - text.count('"') // 2)
        weight = self.row.weight + more + len(text.encode()) + _WEIGHT_OF_A_VALUE * values
        if weight > MAX_WEIGHT:
            detail = f"the game's receipt would pass 16 MiB; {self.last_call} it and offer another"
            raise Problem(422, detail, field)
        return weight
