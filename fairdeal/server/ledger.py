"""Durable writes. Calls that arrive together share one transaction, and so one wait for the disk.

A call is answered only after its transaction commits. The rows of its games are locked from the
first read to the commit, so no other process can come between a check and its write.

Nothing slow happens in a transaction. A call whose row is locked elsewhere is left out and tried
again. So is one that needs a game's checker: that runs outside, and the write goes in afterwards
if the game is still as the checker saw it.
"""

import asyncio
import random
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace
from sqlalchemy.exc import DBAPIError

from fairdeal.core.documents import Json
from fairdeal.server import deadlines, problems, steps, stored
from fairdeal.server.accounts import Caller
from fairdeal.server.database import Database, is_disk_failure
from fairdeal.server.problems import Problem
from fairdeal.server.stored import Stored, Unlocked, as_text
from fairdeal.server.tables import games, operators, plays, tokens
from fairdeal.server.threads import Threads

_MOST_AT_ONCE = 128
_MOST_WAITING = 4096

_THESE_GAMES = games.c.id.in_(sa.bindparam("ids", expanding=True))
_LOCK_GAMES = sa.select(*stored.COLUMNS).where(_THESE_GAMES).with_for_update(skip_locked=True)
_OWNERS = sa.select(games.c.id, games.c.operator).where(_THESE_GAMES)
# An operator's row is locked while its games are made. So they commit in the order of their serial
# numbers, which paging relies on, and two calls cannot both take one Idempotency-Key.
_LOCK_OPERATORS = (
    sa.select(operators.c.name, operators.c.key)
    .where(operators.c.name.in_(sa.bindparam("names", expanding=True)))
    .with_for_update(skip_locked=True)
)
_RETRIED = sa.select(*stored.COLUMNS).where(
    games.c.retry_key.in_(sa.bindparam("keys", expanding=True))
)
_LIVE = sa.select(tokens.c.hash).where(
    tokens.c.hash.in_(sa.bindparam("hashes", expanding=True)), tokens.c.revoked.is_(None)
)


class Proposal(NamedTuple):
    """A write that is stored only once its check has passed."""

    before: Stored | None  # None for a new game
    done: steps.Done
    check: steps.Check


class Create(NamedTuple):
    caller: Caller
    terms: Json
    retry_key: str | None
    retry_terms: str | None
    checked: Proposal | None = None


class Change(NamedTuple):
    caller: Caller | None  # None for anyone, who may only have a due game expired
    game_id: str
    step: steps.Step
    checked: Proposal | None = None


Call = Create | Change


class _Queued(NamedTuple):
    call: Call
    answer: asyncio.Future[Any]


class _LockedElsewhere(Exception):
    """Another transaction holds the row that this call needs."""


async def pause_for_lock(tries: int) -> None:
    """Most locks are gone within one commit. The pause grows for those that are not."""
    await asyncio.sleep(min(0.005 * tries, 0.25) * random.uniform(0.5, 1))


class _Transaction:
    def __init__(
        self, database: Database, connection: sa.Connection, calls: Sequence[Call]
    ) -> None:
        self.database, self.connection = database, connection
        creates = [call for call in calls if isinstance(call, Create)]
        ids = {call.game_id for call in calls if isinstance(call, Change)}
        names = {call.caller.operator for call in creates}
        keys = {call.retry_key for call in creates if call.retry_key}
        hashes = {call.caller.token_hash for call in calls if call.caller} - {None}

        self.before = {row.id: Stored(*row) for row in self._select(_LOCK_GAMES, "ids", ids)}
        skipped = self._select(_OWNERS, "ids", ids - self.before.keys())
        self.owners = {row.id: row.operator for row in [*self.before.values(), *skipped]}
        self.keys = {row.name: row.key for row in self._select(_LOCK_OPERATORS, "names", names)}
        self.retried = {row.retry_key: Stored(*row) for row in self._select(_RETRIED, "keys", keys)}
        self.live = {None, *(row.hash for row in self._select(_LIVE, "hashes", hashes))}
        self.now = int(time.time())
        self.rows = {
            i: replace(row, state="expired") if row.is_due(self.now) else row
            for i, row in self.before.items()
        }
        self.created: list[Stored] = []
        self.plays: dict[tuple[str, int], str] = {}

    def _select(self, query: sa.Executable, name: str, values: set[Any]) -> Sequence[Any]:
        return self.connection.execute(query, {name: list(values)}).all() if values else []

    def answer(self, call: Call) -> Any:
        """The call's answer, or a `Proposal` if its check has to run first."""
        if call.caller and call.caller.token_hash not in self.live:
            raise problems.unauthorized()
        return self._create(call) if isinstance(call, Create) else self._change(call)

    def _create(self, call: Create) -> Any:
        if call.retry_key and (row := self.retried.get(call.retry_key)):
            if row.retry_terms != call.retry_terms:
                raise Problem(409, "this Idempotency-Key came with other terms before")
            return steps.offered(Unlocked.of(self.database, self.connection, row).dealer(0, False))
        operator = call.caller.operator
        if operator not in self.keys:
            raise _LockedElsewhere
        if call.checked:
            done = call.checked.done
        else:
            key = self.database.signing_key(self.connection, self.keys[operator])
            done = steps.create(call.terms, operator, key, self.database.vault, self.now)
            if done.check:
                return Proposal(None, done, done.check)
        row = replace(done.row, retry_key=call.retry_key, retry_terms=call.retry_terms)
        self.created.append(row)
        self.retried[call.retry_key] = row
        return done.answer

    def _change(self, call: Change) -> Any:
        owner = self.owners.get(call.game_id)
        if not owner or (call.caller and call.caller.operator != owner):
            raise problems.no_such_game()
        if not (row := self.rows.get(call.game_id)):
            raise _LockedElsewhere
        if call.checked and call.checked.before == row:
            done = call.checked.done
        else:
            game = Unlocked.of(self.database, self.connection, row)
            done = call.step(game, partial(self._read_plays, row.id))
            if done.check:
                return Proposal(row, done, done.check)
        self.rows[row.id] = done.row
        if done.play is not None:
            self.plays[row.id, done.row.closed] = as_text(done.play)
        return done.answer

    def _read_plays(self, game_id: str, first: int, last: int) -> dict[int, str]:
        unwritten = {n: play for (i, n), play in self.plays.items() if i == game_id}
        return stored.read_plays(self.connection, game_id, first, last) | unwritten

    def write(self) -> bool:
        """False if no call changed anything."""
        changed = [stored.changes(row) for i, row in self.rows.items() if row != self.before[i]]
        new_plays = [{"game": i, "n": n, "play": play} for (i, n), play in self.plays.items()]
        for statement, rows in (
            (stored.UPDATE, changed),
            (plays.insert(), new_plays),
            (games.insert(), list(map(msgspec.structs.asdict, self.created))),
        ):
            if rows:
                self.connection.execute(statement, rows)
        return bool(changed or self.created)


class Ledger:
    def __init__(self, database: Database, game_threads: Threads) -> None:
        self._database, self._game_threads = database, game_threads
        self._waiting: list[_Queued] = []
        self._draining: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "ledger")
        self.failed_at = float("-inf")  # when the disk refused a write, if it took none since

    async def submit(self, call: Call) -> Any:
        """Raises TimeoutError at the deadline. The call may still take effect if it has begun."""
        tries = 0
        async with asyncio.timeout(deadlines.WORK):
            while True:
                try:
                    result = await self._enqueue(call)
                except _LockedElsewhere:
                    tries += 1
                    await pause_for_lock(tries)
                    continue
                if not isinstance(result, Proposal):
                    return result
                await self._game_threads.run_in_order(result.done.row.id, result.check)
                call = call._replace(checked=result)

    def _enqueue(self, call: Call) -> asyncio.Future[Any]:
        if len(self._waiting) >= _MOST_WAITING:
            raise problems.unavailable()
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append(_Queued(call, answer))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return answer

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
            await self._answer(batch)
        self._draining = None

    async def _answer(self, batch: list[_Queued]) -> None:
        # A call that passed its deadline while it waited has been refused, and is not made.
        batch = [queued for queued in batch if not queued.answer.cancelled()]
        if not batch:
            return
        calls = [queued.call for queued in batch]
        try:
            results = await asyncio.wrap_future(self._thread.submit(self._commit, calls))
        except Exception as error:
            # After a lost connection the commit may have happened, so it is not repeated.
            if len(batch) > 1 and not getattr(error, "connection_invalidated", False):
                for queued in batch:  # Alone, a call that storage refuses fails no other.
                    await self._answer([queued])
                return
            results = [error] * len(batch)
        for queued, result in zip(batch, results, strict=True):
            if queued.answer.cancelled():
                continue
            if isinstance(result, Exception):
                queued.answer.set_exception(result)
            else:
                queued.answer.set_result(result)

    def _commit(self, calls: Sequence[Call]) -> list[Any]:
        results: list[Any] = []
        try:
            with self._database.writing() as connection:
                transaction = _Transaction(self._database, connection, calls)
                for call in calls:
                    try:
                        results.append(transaction.answer(call))
                    except DBAPIError:
                        raise  # The transaction is lost, and with it every call.
                    except Exception as error:
                        results.append(error)
                wrote = transaction.write()
        except DBAPIError as error:
            if is_disk_failure(error):
                self.failed_at = time.monotonic()
            raise
        if wrote:
            self.failed_at = float("-inf")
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
