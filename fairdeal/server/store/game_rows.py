"""A game as it is stored, and the `Dealer` that it becomes again."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, Self

import msgspec
import sqlalchemy as sa

from fairdeal.core.open.dealer import Dealer
from fairdeal.core.open.documents import Json, Offer
from fairdeal.core.secret import HidesSecrets
from fairdeal.core.signing import SigningKey
from fairdeal.core.tree import Tree, seed_tree
from fairdeal.server.store import schema
from fairdeal.server.store.database import Database

# A game is `withheld` if a restore left its true end unknown: it is over, but never revealed.
State = Literal["open", "finished", "abandoned", "expired", "withheld"]

decode_offer = msgspec.json.Decoder(Offer).decode
_PLAYS = sa.select(schema.plays.c.n, schema.plays.c.play).where(
    schema.plays.c.game == sa.bindparam("game"),
    schema.plays.c.n.between(sa.bindparam("first"), sa.bindparam("last")),
)


# Only a cache: without it, each proof of a long game would hash its whole tree again.
_small_trees, _large_trees = lru_cache(2048)(seed_tree), lru_cache(64)(seed_tree)


def _tree(master: str, capacity: int) -> Tree:
    return (_small_trees if capacity <= 64 else _large_trees)(master, capacity)


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Stored(HidesSecrets, msgspec.Struct, frozen=True):
    """A row of `tables.games`."""

    id: str
    operator: str
    offer: str
    locked_master: bytes
    created: int
    expires: int
    retry_key: str | None = None  # the hash of the operator and its Idempotency-Key
    retry_terms: str | None = None  # the hash of the terms that came with it
    state: State = "open"
    seeds: str | None = None
    closed: int = 0  # hands
    dealing: bool = False  # whether the hand after those was dealt; it stays so past an ending
    weight: int = 0  # how much of `steps.MAX_WEIGHT` its receipt takes
    known: int = 0  # the last hand that receipts given after a restore have shown

    public_fields = ("id", "state")

    def is_due(self, now: float) -> bool:
        return self.state == "open" and self.expires <= now


COLUMNS = [schema.games.c[name] for name in Stored.__struct_fields__]
CHANGING = ("state", "seeds", "closed", "dealing", "weight", "known")
UPDATE = schema.games.update().where(schema.games.c.id == sa.bindparam("game"))
_READ = sa.select(*COLUMNS).where(schema.games.c.id == sa.bindparam("game"))


def changes(row: Stored) -> Json:
    """The parameters of `UPDATE`."""
    return {"game": row.id, **{name: getattr(row, name) for name in CHANGING}}


def read_row(connection: sa.Connection, game_id: str) -> Stored | None:
    """As last committed. This takes no lock."""
    found = connection.execute(_READ, {"game": game_id}).first()
    return Stored(*found) if found else None


def read_plays(connection: sa.Connection, game_id: str, first: int, last: int) -> dict[int, str]:
    rows = connection.execute(_PLAYS, {"game": game_id, "first": first, "last": last})
    return {row.n: row.play for row in rows}


def decode_plays(texts: Mapping[int, str]) -> dict[int, Json]:
    return {n: msgspec.json.decode(text) for n, text in texts.items()}


class Unlocked:
    """A stored game with its secrets at hand. Its repr shows none of them."""

    def __init__(self, row: Stored, offer: Offer, master: str, key: SigningKey) -> None:
        self.row, self.offer, self.master, self.key = row, offer, master, key

    @classmethod
    def of(cls, database: Database, connection: sa.Connection, row: Stored) -> Self:
        offer = decode_offer(row.offer)
        key = database.signing_key(connection, offer.operator_key or "")
        return cls(row, offer, database.vault.unlock(row.locked_master, row.id), key)

    @property
    def seeds(self) -> list[str] | None:
        return msgspec.json.decode(self.row.seeds, type=list[str]) if self.row.seeds else None

    def dealer(self, closed: int, dealing: bool, plays: Mapping[int, Json] | None = None) -> Dealer:
        """The dealer as it stood at some point. Only a whole receipt needs the earlier plays."""
        records = [plays.get(n) for n in range(1, closed + 1)] if plays else [None] * closed
        return Dealer.resume(self.master, self.offer, self.key, self.seeds, records, dealing, _tree)

    def plays(self, connection: sa.Connection) -> dict[int, Json]:
        """Plays are only ever added, so no lock is needed to read them."""
        if not self.offer.game:
            return {}
        return decode_plays(read_plays(connection, self.row.id, 1, self.row.closed))

    def receipt(self, plays: Mapping[int, Json]) -> Json:
        """All that is public."""
        row = self.row
        dealer = self.dealer(row.closed, row.dealing, plays)
        if row.state == "open" or row.state == "withheld":
            return dealer.receipt()
        return dealer.reveal(row.state)
