"""The service's calls, for its HTTP routes and for games that are mounted in it alike."""

import asyncio
import re
import time
from contextlib import suppress
from functools import partial
from typing import Any

import sqlalchemy as sa

from fairdeal.core.open.documents import Cards, Json, canonical
from fairdeal.core.shuffle import digest, hand_seed
from fairdeal.server import deadlines
from fairdeal.server.games import steps
from fairdeal.server.http import downloads, problems
from fairdeal.server.http.problems import Problem
from fairdeal.server.settings import Settings
from fairdeal.server.store import accounts, game_rows
from fairdeal.server.store.accounts import Caller
from fairdeal.server.store.database import Database
from fairdeal.server.store.game_rows import Stored, Unlocked
from fairdeal.server.store.plugin_records import Records
from fairdeal.server.store.transaction import Change, Create
from fairdeal.server.store.write_queue import Ledger
from fairdeal.server.threads import Threads

_GAME_ID = re.compile("[0-9a-f]{64}")


def _row(connection: sa.Connection, game_id: str) -> Stored:
    if not _GAME_ID.fullmatch(game_id) or not (row := game_rows.read_row(connection, game_id)):
        raise problems.no_such_game()
    return row


class Service:
    """Every method raises `Problem` for a refusal, and may be repeated with the same result."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings, timed=True)
        # Reads have their own threads, so that they never queue behind a lock or a game's code.
        self.read_threads = Threads("read", 4)
        self.game_threads = Threads("game", 64)
        self.ledger = Ledger(self.database, self.game_threads)
        self.records = Records(self.database, self.read_threads, self.game_threads)
        self._downloads = downloads.Budget()
        # Whose a token is never changes. Whether it is revoked is read again for every call, and
        # here once a second, so that a revoked token cannot go on using its operator's rate.
        self._callers: dict[str, tuple[Caller, int]] = {}

    def knows(self, token: str) -> bool:
        """Whether the token was valid when this worker last looked it up."""
        return digest(token) in self._callers

    async def caller(self, token: str) -> Caller | None:
        token_hash, now = digest(token), int(time.time())
        if known := self._callers.get(token_hash):
            if known[1] == now:
                return known[0]
            self._callers[token_hash] = known[0], now  # One call reads it again, not every call.
        find = partial(accounts.find_caller, self.database, token_hash)
        if found := await self.read_threads.run(find):
            self._callers[token_hash] = found, now
        else:
            self._callers.pop(token_hash, None)
        return found

    async def create(self, caller: Caller, terms: Json, retry_key: str | None = None) -> Json:
        """Gives `{game_id, receipt}`."""
        call = Create(caller, terms, None, None)
        if retry_key:
            try:
                asked = digest(canonical(terms).decode())
            except (ValueError, TypeError, RecursionError):
                asked = None  # Such terms are refused anyway, with their cause.
            call = Create(caller, terms, digest(f"{caller.operator}:{retry_key}"), asked)
        answer: Json = await self.ledger.submit(call)
        return answer

    async def take_seeds(self, caller: Caller, game_id: str, seeds: object) -> Json:
        receipt: Json = await self._change(caller, game_id, partial(steps.take_seeds, seeds))
        return receipt

    async def deal(self, caller: Caller, game_id: str, n: int) -> Cards:
        cards: Cards = await self._change(caller, game_id, partial(steps.deal, n))
        return cards

    async def bot_seeds(self, caller: Caller, game_id: str, n: int) -> tuple[str, str]:
        """A dealt hand's seed and the player seed, for the dice of bots. No route gives these."""
        game = await self._read(game_id)
        if game.row.operator != caller.operator:
            raise problems.no_such_game()
        if not 1 <= n <= game.row.closed + game.row.dealing:
            raise Problem(409, f"hand {n} has not been dealt")
        return hand_seed(game.master, n), game.offer.player_seed(game.seeds or ())

    async def close(self, caller: Caller, game_id: str, n: int, play: object = None) -> Json:
        receipt: Json = await self._change(caller, game_id, partial(steps.close, n, play))
        return receipt

    async def reveal(self, caller: Caller, game_id: str, ended: object = "finished") -> Json:
        game = await self._change(caller, game_id, partial(steps.reveal, ended))
        return await self._whole(game, f"reveals of {caller.operator}")

    async def admit_download(self, game_id: str, address: str) -> None:
        """Call this before `receipt` for a caller with no token."""

        def read() -> Stored:
            with self.database.engine.connect() as connection:
                return _row(connection, game_id)

        self._downloads.charge(await self.read_threads.run(read), address)

    async def receipt(self, game_id: str) -> Json:
        """All that is public so far."""
        game = await self._read(game_id)
        if game.row.is_due(time.time()):
            # Its master goes out only once the expiry is stored. If that has to wait for a lock,
            # the answer is the game as it stands.
            with suppress(TimeoutError):
                async with asyncio.timeout(deadlines.OPTIONAL_WRITE):
                    game = await self._change(None, game_id, steps.expire)
        return await self._whole(game, "receipts that are read")

    async def _read(self, game_id: str) -> Unlocked:
        def read() -> Unlocked:
            with self.database.engine.connect() as connection:
                return Unlocked.of(self.database, connection, _row(connection, game_id))

        return await self.read_threads.run(read)

    async def _change(self, caller: Caller | None, game_id: str, step: steps.Step) -> Any:
        if not _GAME_ID.fullmatch(game_id):
            raise problems.no_such_game()
        return await self.ledger.submit(Change(caller, game_id, step))

    async def _whole(self, game: Unlocked, queue: str) -> Json:
        def with_plays() -> Json:
            with self.database.engine.connect() as connection:
                plays = game.plays(connection)
            return game.receipt(plays)

        if downloads.cost(game.row, game.offer) >= downloads.LARGE:
            # Large receipts in one queue are built one at a time, which bounds the memory used.
            return await self.game_threads.run_in_order(queue, with_plays)
        return await self.read_threads.run(with_plays) if game.offer.game else game.receipt({})

    def shut(self) -> None:
        self.ledger.close()
        self.read_threads.close()
        self.game_threads.close()
        self.database.engine.dispose()
