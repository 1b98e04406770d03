"""An operator's `fairdeal/1` calls, for the routes and for mounted games alike."""

from functools import partial

from fairdeal.protocol.whole_deck.documents import FORMAT, BotSeeds, Cards, Offer, Receipt
from fairdeal.service.games import receipts
from fairdeal.service.games.base_operator import BaseOperator
from fairdeal.service.games.whole_deck import writes
from fairdeal.service.games.whole_deck.game import WholeDeckGame
from fairdeal.service.problems import Problem


class Operator(BaseOperator[Offer, Receipt]):
    game_type = WholeDeckGame

    async def deal(self, game_id: str, n: int) -> Cards:
        return await self._change(game_id, partial(writes.deal, n))

    async def bot_seeds(self, game_id: str, n: int) -> BotSeeds:
        """No route gives these."""
        game = WholeDeckGame(await self._storage.read_game(FORMAT, game_id, self._caller))
        if not 1 <= n <= game.row.dealt:
            raise Problem(409, f"hand {n} has not been dealt")
        return game.at(n - 1, hand_is_open=True).bot_seeds()

    async def close(self, game_id: str, n: int, play: object = None) -> Receipt:
        return await self._change(game_id, partial(writes.close, n, play))

    async def reveal(self, game_id: str, ended: object = "finished") -> Receipt:
        game = WholeDeckGame(await self._change(game_id, partial(writes.reveal, ended)))
        return await receipts.whole_receipt(self._storage, self._queue, game)
