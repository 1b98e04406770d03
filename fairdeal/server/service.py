"""The service's calls, for its HTTP routes and for games that are mounted in it alike."""

import re
import time
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool

from fairdeal.core.documents import Cards, Json, canonical
from fairdeal.core.shuffle import digest
from fairdeal.server import accounts, problems, steps
from fairdeal.server.accounts import Caller
from fairdeal.server.database import Database
from fairdeal.server.ledger import Change, Create, Ledger
from fairdeal.server.records import Records
from fairdeal.server.settings import Settings
from fairdeal.server.stored import Unlocked

_GAME_ID = re.compile("[0-9a-f]{64}")
_LIGHT = 50_000  # A receipt of this weight takes about a millisecond to write.


class Service:
    """Every method raises `Problem` for a refusal, and may be repeated with the same result."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.ledger = Ledger(self.database)
        self.records = Records(self.database, self.ledger)
        # Whose a token is never changes. Whether it is revoked is read again for every call, and
        # here once a second, so that a revoked token cannot go on using its operator's rate.
        self._callers: dict[str, tuple[Caller, int]] = {}

    async def caller(self, token: str) -> Caller | None:
        token_hash, now = digest(token), int(time.time())
        if known := self._callers.get(token_hash):
            if known[1] == now:
                return known[0]
            self._callers[token_hash] = known[0], now  # One call reads it again, not every call.
        if found := await run_in_threadpool(accounts.find_caller, self.database, token_hash):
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
        seeds: tuple[str, str] = await self._change(caller, game_id, partial(steps.bot_seeds, n))
        return seeds

    async def close(self, caller: Caller, game_id: str, n: int, play: object = None) -> Json:
        receipt: Json = await self._change(caller, game_id, partial(steps.close, n, play))
        return receipt

    async def reveal(self, caller: Caller, game_id: str, ended: object = "finished") -> Json:
        game = await self._change(caller, game_id, partial(steps.reveal, ended))
        return await self._whole(game)

    async def receipt(self, game_id: str) -> Json:
        """All that is public so far."""
        return await self._whole(await self._change(None, game_id, steps.look))

    async def _change(self, caller: Caller | None, game_id: str, step: steps.Step) -> Any:
        if not _GAME_ID.fullmatch(game_id):
            raise problems.no_such_game()
        return await self.ledger.submit(Change(caller, game_id, step))

    async def _whole(self, game: Unlocked) -> Json:
        if not game.offer.game and game.row.weight < _LIGHT:
            return game.receipt({})

        def with_plays() -> Json:
            with self.database.engine.connect() as connection:
                plays = game.plays(connection)
            return game.receipt(plays)

        return await run_in_threadpool(with_plays)

    def shut(self) -> None:
        self.ledger.close()
        self.database.engine.dispose()
