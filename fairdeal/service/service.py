"""The service's storage and its `fairdeal/1` calls, for HTTP routes and mounted games alike."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import sqlalchemy as sa

from fairdeal.issue.whole_deck.dealer_steps import BotSeeds
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.value_types import Json, canonical
from fairdeal.protocol.whole_deck.documents import FORMAT, Cards, Receipt
from fairdeal.service import deadlines
from fairdeal.service.games import shared_steps, steps
from fairdeal.service.games.open_game import OpenGame
from fairdeal.service.http import downloads, problems
from fairdeal.service.http.problems import Problem
from fairdeal.service.settings import Settings
from fairdeal.service.store import accounts, game_rows
from fairdeal.service.store.accounts import Caller
from fairdeal.service.store.database import Database
from fairdeal.service.store.game_rows import GameRow, UnlockedGame
from fairdeal.service.store.plugin_records import Records
from fairdeal.service.store.transaction import Change, Create, Done, Step
from fairdeal.service.store.vault import Vault
from fairdeal.service.store.write_queue import WriteQueue
from fairdeal.service.threads import Threads

PUBLIC_QUEUE = "receipts that are read"  # Large ones of every format wait their turn here.
_GAME_ID = re.compile("[0-9a-f]{64}")


class _CachedCaller(NamedTuple):
    caller: Caller
    second: int  # when it was last read


def _row(connection: sa.Connection, game_id: str) -> GameRow:
    if not _GAME_ID.fullmatch(game_id) or not (row := game_rows.read_row(connection, game_id)):
        raise problems.no_such_game()
    return row


def _retry_hashes(
    caller: Caller, terms: Json, retry_key: str | None
) -> tuple[str | None, str | None]:
    """What is stored of an Idempotency-Key, and of the terms that came with it."""
    if not retry_key:
        return None, None
    terms_hash = None
    # Terms that cannot be hashed are refused later, with their cause.
    with suppress(ValueError, TypeError, RecursionError):
        terms_hash = digest(canonical(terms).decode())
    return digest(f"{caller.operator}:{retry_key}"), terms_hash


class Service:
    """Every method raises `Problem` for a refusal, and may be repeated with the same result."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings, timed=True)
        # Reads have their own threads, so that they never queue behind a lock or a game's code.
        self.read_threads = Threads("read", 4)
        self.game_threads = Threads("game", 64)
        self.writes = WriteQueue(self.database, self.game_threads)
        self.records = Records(self.database, self.read_threads, self.game_threads)
        self._downloads = downloads.Budget()
        # Tokens by hash. Each write checks for itself that its token is not revoked. This cache is
        # refreshed once a second, so that a revoked token cannot go on using its operator's rate.
        self._callers: dict[str, _CachedCaller] = {}

    def knows(self, token: str) -> bool:
        """Whether the token was valid when this worker last looked it up."""
        return digest(token) in self._callers

    async def caller(self, token: str) -> Caller | None:
        token_hash, now = digest(token), int(time.time())
        if known := self._callers.get(token_hash):
            if known.second == now:
                return known.caller
            # While this call reads the token again, other calls use the cached one.
            self._callers[token_hash] = _CachedCaller(known.caller, now)
        find = partial(accounts.find_caller, self.database, token_hash)
        if found := await self.read_threads.run(find):
            self._callers[token_hash] = _CachedCaller(found, now)
        else:
            self._callers.pop(token_hash, None)
        return found

    async def create(self, caller: Caller, terms: Json, retry_key: str | None = None) -> Receipt:
        receipt: Receipt = await self.add_game(
            caller, FORMAT, terms, retry_key, steps.create, steps.offer_again
        )
        return receipt

    async def take_seeds(self, caller: Caller, game_id: str, seeds: object) -> Receipt:
        receipt: Receipt = await self.change(
            caller, FORMAT, game_id, partial(steps.take_seeds, seeds)
        )
        return receipt

    async def deal(self, caller: Caller, game_id: str, n: int) -> Cards:
        cards: Cards = await self.change(caller, FORMAT, game_id, partial(steps.deal, n))
        return cards

    async def bot_seeds(self, caller: Caller, game_id: str, n: int) -> BotSeeds:
        """No route gives these."""
        game = await self._read(FORMAT, game_id, caller)
        if not 1 <= n <= game.row.dealt:
            raise Problem(409, f"hand {n} has not been dealt")
        return OpenGame(game).at(n - 1, hand_is_open=True).bot_seeds()

    async def close(self, caller: Caller, game_id: str, n: int, play: object = None) -> Receipt:
        receipt: Receipt = await self.change(caller, FORMAT, game_id, partial(steps.close, n, play))
        return receipt

    async def reveal(self, caller: Caller, game_id: str, ended: object = "finished") -> Receipt:
        game = await self.change(caller, FORMAT, game_id, partial(steps.reveal, ended))
        return await self._whole_receipt(OpenGame(game), f"reveals of {caller.operator}")

    async def admit_download(self, game_id: str, address: str) -> None:
        """Call this before `receipt` for a caller with no token."""

        def read() -> GameRow:
            with self.database.engine.connect() as connection:
                return _row(connection, game_id)

        self._downloads.charge(await self.read_threads.run(read), address)

    async def receipt(self, game_id: str) -> Receipt:
        """All that is public so far."""
        game = await self.current(FORMAT, game_id)
        return await self._whole_receipt(OpenGame(game), PUBLIC_QUEUE)

    async def current(
        self, format_name: str, game_id: str, owner: Caller | None = None
    ) -> UnlockedGame:
        """A game, expired if it is due. Given an `owner`, it must be that operator's."""
        game = await self._read(format_name, game_id, owner)
        if game.row.is_due(time.time()):
            # Its master goes out only once the expiry is stored. If that has to wait for a lock,
            # the answer is the game as it stands.
            with suppress(TimeoutError):
                async with asyncio.timeout(deadlines.OPTIONAL_WRITE):
                    game = await self.change(None, format_name, game_id, shared_steps.expire)
        return game

    async def add_game(
        self,
        caller: Caller,
        format_name: str,
        terms: Json,
        retry_key: str | None,
        create: Callable[[Json, str, Vault, SigningKey, int], Done],
        offer_again: Callable[[UnlockedGame], Any],
    ) -> Any:
        make = partial(create, terms, caller.operator, self.database.vault)
        hashes = _retry_hashes(caller, terms, retry_key)
        return await self.writes.submit(Create(caller, format_name, make, offer_again, *hashes))

    async def change(
        self, caller: Caller | None, format_name: str, game_id: str, step: Step
    ) -> Any:
        if not _GAME_ID.fullmatch(game_id):
            raise problems.no_such_game()
        return await self.writes.submit(Change(caller, format_name, game_id, step))

    async def require_active(self, caller: Caller) -> None:
        """For a read that needs a token. `caller` may be up to a second old."""
        find = partial(accounts.find_caller, self.database, caller.token_hash or "")
        if not await self.read_threads.run(find):
            raise problems.unauthorized()

    async def _read(self, format_name: str, game_id: str, owner: Caller | None) -> UnlockedGame:
        def read() -> UnlockedGame:
            with self.database.engine.connect() as connection:
                row = _row(connection, game_id)
                if owner and owner.operator != row.operator:
                    raise problems.no_such_game()
                if row.format != format_name:
                    raise problems.other_format(row.format)
                return game_rows.unlock(self.database, connection, row)

        return await self.read_threads.run(read)

    async def _whole_receipt(self, game: OpenGame, queue: str) -> Receipt:
        def with_plays() -> Receipt:
            with self.database.engine.connect() as connection:
                plays = game.read_plays(connection)
            return game.receipt(plays)

        if downloads.cost(game.row, game.offer.capacity) >= downloads.LARGE:
            # Large receipts in one queue are built one at a time, which bounds the memory used.
            return await self.game_threads.run_in_order(queue, with_plays)
        return await self.read_threads.run(with_plays) if game.offer.game else game.receipt({})

    def shut_down(self) -> None:
        self.writes.close()
        self.read_threads.close()
        self.game_threads.close()
        self.database.engine.dispose()
