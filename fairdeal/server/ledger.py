"""Durable writes. Calls that arrive together share one transaction, and so one wait for the disk.

A call is answered only after its transaction commits. The rows of its games are locked from the
first read to the commit, so no other process can come between a check and its write.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple, TypeVar

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace
from sqlalchemy.exc import IntegrityError

from fairdeal.core.documents import Json
from fairdeal.server import problems, steps, stored
from fairdeal.server.accounts import Caller
from fairdeal.server.database import Database
from fairdeal.server.problems import Problem
from fairdeal.server.stored import Stored, Unlocked, as_text
from fairdeal.server.tables import games, operators, plays, tokens

_MOST_AT_ONCE = 128
_MOST_WAITING = 4096

# Rows are locked in order of id, so that two transactions cannot wait for each other.
_LOCK = (
    sa.select(*stored.COLUMNS)
    .where(games.c.id.in_(sa.bindparam("ids", expanding=True)))
    .order_by(games.c.id)
    .with_for_update()
)
_RETRIED = sa.select(*stored.COLUMNS).where(
    games.c.retry_key.in_(sa.bindparam("keys", expanding=True))
)
_LIVE = sa.select(tokens.c.hash).where(
    tokens.c.hash.in_(sa.bindparam("hashes", expanding=True)), tokens.c.revoked.is_(None)
)
_KEY = sa.select(operators.c.key).where(operators.c.name == sa.bindparam("name"))


class Create(NamedTuple):
    caller: Caller
    terms: Json
    retry_key: str | None
    retry_terms: str | None


class Change(NamedTuple):
    caller: Caller | None  # None for anyone, who may only look
    game_id: str
    step: steps.Step


Call = Create | Change
Result = TypeVar("Result")


class _Transaction:
    def __init__(
        self, database: Database, connection: sa.Connection, calls: Sequence[Call]
    ) -> None:
        self.database, self.connection = database, connection
        ids = list({call.game_id for call in calls if isinstance(call, Change)})
        keys = [call.retry_key for call in calls if isinstance(call, Create) and call.retry_key]
        hashes = list({call.caller.token_hash for call in calls if call.caller} - {None})
        self.before = {row.id: row for row in self._rows(_LOCK, ids=ids)}
        self.retried = {row.retry_key: row for row in self._rows(_RETRIED, keys=keys)}
        self.live = {None, *(connection.scalars(_LIVE, {"hashes": hashes}) if hashes else ())}
        self.now = int(time.time())
        self.rows = {
            i: replace(row, state="expired")
            if row.state == "open" and row.expires <= self.now
            else row
            for i, row in self.before.items()
        }
        self.keys: dict[str, str] = {}
        self.created: list[Stored] = []
        self.plays: dict[tuple[str, int], Json] = {}

    def _rows(self, query: sa.Executable, **wanted: list[str]) -> list[Stored]:
        if not any(wanted.values()):
            return []
        return [Stored(*row) for row in self.connection.execute(query, wanted).all()]

    def answer(self, call: Call) -> Any:
        if call.caller and call.caller.token_hash not in self.live:
            raise problems.unauthorized()
        return self._create(call) if isinstance(call, Create) else self._change(call)

    def _create(self, call: Create) -> Json:
        if call.retry_key and (row := self.retried.get(call.retry_key)):
            if row.retry_terms != call.retry_terms:
                raise Problem(409, "this Idempotency-Key came with other terms before")
            return steps.offered(Unlocked.of(self.database, self.connection, row).dealer(0, False))
        operator = call.caller.operator
        if operator not in self.keys:
            self.keys[operator] = self.connection.execute(_KEY, {"name": operator}).scalar_one()
        key = self.database.signing_key(self.connection, self.keys[operator])
        done = steps.create(call.terms, operator, key, self.database.vault, self.now)
        row = replace(done.row, retry_key=call.retry_key, retry_terms=call.retry_terms)
        self.created.append(row)
        self.retried[call.retry_key] = row
        answer: Json = done.answer
        return answer

    def _change(self, call: Change) -> Any:
        row = self.rows.get(call.game_id)
        if not row or (call.caller and call.caller.operator != row.operator):
            raise problems.no_such_game()
        game = Unlocked.of(self.database, self.connection, row)
        done = call.step(game, partial(self._read_plays, row.id))
        self.rows[row.id] = done.row
        if done.play is not None:
            self.plays[row.id, done.row.closed] = done.play
        return done.answer

    def _read_plays(self, game_id: str, first: int, last: int) -> dict[int, Json]:
        unwritten = {n: play for (i, n), play in self.plays.items() if i == game_id}
        return stored.read_plays(self.connection, game_id, first, last) | unwritten

    def write(self) -> None:
        changed = [stored.changes(row) for i, row in self.rows.items() if row != self.before[i]]
        new_plays = [
            {"game": i, "n": n, "play": as_text(play)} for (i, n), play in self.plays.items()
        ]
        # Sorted for the same reason as the locks: an insert waits for another of the same key.
        self.created.sort(key=lambda row: row.retry_key or "")
        for statement, rows in (
            (stored.UPDATE, changed),
            (plays.insert(), new_plays),
            (games.insert(), list(map(msgspec.structs.asdict, self.created))),
        ):
            if rows:
                self.connection.execute(statement, rows)


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Call, asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "ledger")

    async def submit(self, call: Call) -> Any:
        if len(self._waiting) >= _MOST_WAITING:
            raise problems.unavailable()
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((call, answer))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return await answer

    async def in_turn(self, write: Callable[[], Result]) -> Result:
        """This process's writes take turns on one thread, so none waits on another's lock."""
        return await asyncio.wrap_future(self._thread.submit(write))

    async def _gather(self) -> None:
        """Let in the requests that have arrived, so that the two threads take turns at the GIL."""
        quiet = 0
        while quiet < 3 and (count := len(self._waiting)) < _MOST_AT_ONCE:
            await asyncio.sleep(0)
            quiet = quiet + 1 if len(self._waiting) == count else 0

    async def _drain(self) -> None:
        while self._waiting:
            await self._gather()
            batch, self._waiting = self._waiting[:_MOST_AT_ONCE], self._waiting[_MOST_AT_ONCE:]
            calls = [call for call, _ in batch]
            try:
                results = await self.in_turn(partial(self._commit, calls))
            except Exception as error:
                results = [error] * len(batch)
            for (_, answer), result in zip(batch, results, strict=True):
                if not answer.cancelled():
                    (answer.set_exception if isinstance(result, Exception) else answer.set_result)(
                        result
                    )
        self._draining = None

    def _commit(self, calls: Sequence[Call]) -> list[Any]:
        # Each failure is another process winning an Idempotency-Key, which the next try finds.
        for _ in calls:
            try:
                return self._try(calls)
            except IntegrityError:
                continue
        return self._try(calls)

    def _try(self, calls: Sequence[Call]) -> list[Any]:
        results: list[Any] = []
        with self._database.writing() as connection:
            transaction = _Transaction(self._database, connection, calls)
            for call in calls:
                try:
                    results.append(transaction.answer(call))
                except sa.exc.DBAPIError:
                    raise  # The transaction is lost, and with it every call.
                except Exception as error:
                    results.append(error)
            transaction.write()
        return results

    def expire(self) -> int:
        """End the games that are due. A locked one is passed over: its holder will see the time."""
        due = sa.select(games.c.serial).where(
            games.c.state == "open", games.c.expires <= int(time.time())
        )
        locked = due.limit(10_000).with_for_update(skip_locked=True)
        with self._database.engine.connect() as connection:
            if connection.scalar(due.limit(1)) is None:
                return 0
        with self._database.writing() as connection:
            update = games.update().where(games.c.serial.in_(locked), games.c.state == "open")
            return connection.execute(update, {"state": "expired"}).rowcount

    def close(self) -> None:
        self._thread.shutdown()
