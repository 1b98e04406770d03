"""How much work on large receipts callers with no token may ask of one worker."""

from fairdeal.protocol.private import documents as private_documents
from fairdeal.service.games.open_game import decode_offer
from fairdeal.service.games.private_game import decode_private_offer, leaf_count
from fairdeal.service.http.rates import Rate
from fairdeal.service.store.game_rows import GameRow

# Work is counted in the bytes of `GameRow.weight`.
LARGE = 50_000  # takes a few milliseconds
_COST_OF_A_LEAF = 32  # of the game's tree
_FOR_AN_ADDRESS = f"{32 * 2**20}/minute"
_FOR_ALL = f"{128 * 2**20}/minute"


def cost(row: GameRow, leaves: int) -> int:
    return row.weight + _COST_OF_A_LEAF * leaves


def _leaves(row: GameRow) -> int:
    if row.format == private_documents.FORMAT:
        return leaf_count(decode_private_offer(row.offer))
    return decode_offer(row.offer).capacity


class Budget:
    def __init__(self) -> None:
        self._addresses = Rate(_FOR_AN_ADDRESS, "bytes of large receipts")
        self._all = Rate(_FOR_ALL, "bytes of large receipts for all callers")

    def charge(self, row: GameRow, address: str) -> None:
        """Raises a 429 if this game's receipt is large and the budget has no room for it."""
        if row.weight >= LARGE:  # Checked first, since decoding a large offer is costly by itself.
            self._check(address, row.weight)
        if (work := cost(row, _leaves(row))) >= LARGE:
            self._check(address, work)
            self._addresses.count(address, work)
            self._all.count("", work)

    def _check(self, address: str, work: int) -> None:
        self._addresses.check(address, work)
        self._all.check("", work)
