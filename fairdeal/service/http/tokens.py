"""Who a token belongs to, and how many wrong ones an address may try."""

import time
from functools import partial
from typing import NamedTuple

from fairdeal.protocol.shuffle import digest
from fairdeal.service.http.rates import Rate
from fairdeal.service.store import accounts
from fairdeal.service.store.accounts import Caller
from fairdeal.service.store.storage import Storage


class _CachedCaller(NamedTuple):
    caller: Caller
    second: int  # when it was last read


class Tokens:
    def __init__(self, storage: Storage, wrong_tokens: Rate) -> None:
        self._storage, self._wrong_tokens = storage, wrong_tokens
        # Tokens by hash. Each write checks for itself that its token is not revoked. This cache is
        # refreshed once a second, so that a revoked token cannot go on using its operator's rate.
        self._callers: dict[str, _CachedCaller] = {}

    async def caller(self, token: str, address: str) -> Caller | None:
        token_hash, now = digest(token), int(time.time())
        known = self._callers.get(token_hash)
        if not known:
            self._wrong_tokens.check(address)  # Looking up a new token costs a query.
        elif known.second == now:
            return known.caller
        else:
            # While this call reads the token again, other calls use the cached one.
            self._callers[token_hash] = _CachedCaller(known.caller, now)
        if found := await self._storage.read(partial(accounts.find_caller, token_hash=token_hash)):
            self._callers[token_hash] = _CachedCaller(found, now)
        else:
            self._callers.pop(token_hash, None)
            self._wrong_tokens.count(address)
        return found
