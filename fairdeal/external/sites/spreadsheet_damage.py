"""What a spreadsheet does to a seed that it takes for a number, and what the seed may have been."""

import re
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from fairdeal.external.sites.bets import Bet
from fairdeal.external.sites.findings import message

_MAX_LOST_ZEROS = 12
# Spreadsheets keep 15 digits of a number, and show a long one as 1.23E+20.
_ROUNDED_NUMBER = re.compile(r"[0-9]([.,][0-9]+)?[eE]\+[0-9]+|[1-9][0-9]{14}0+")
# These marks keep a spreadsheet from reading a cell as a number.
_MARKED = re.compile('="(.+)"|\'(.+)')
_SHORT_HEX = re.compile("[0-9a-fA-F]{1,63}")


class Repair(msgspec.Struct, frozen=True, gc=False):
    server_seed: str
    client_seed: str
    how: str  # completes "it would fit"

    def applied(self, bet: Bet) -> Bet:
        return replace(bet, server_seed=self.server_seed, client_seed=self.client_seed)


def is_rounded(seed: str) -> bool:
    return bool(_ROUNDED_NUMBER.fullmatch(seed))


def _unmarked(seed: str) -> str:
    marked = _MARKED.fullmatch(seed)
    return (marked[1] or marked[2]) if marked else seed


def _with_zeros(seed: str) -> list[str]:
    if not _SHORT_HEX.fullmatch(seed):
        return []
    return ["0" * count + seed for count in range(1, _MAX_LOST_ZEROS + 1)]


@lru_cache(maxsize=1024)
def repairs(server: str, client: str) -> tuple[Repair, ...]:
    """Each pair of seeds that a spreadsheet could have saved as these."""
    found = []
    if (_unmarked(server), _unmarked(client)) != (server, client):
        found.append(Repair(_unmarked(server), _unmarked(client), message("changes", "marks")))
    for seed in _with_zeros(client):
        found.append(Repair(server, seed, message("changes", "zeros", which="client", seed=seed)))
    for seed in _with_zeros(server):
        found.append(Repair(seed, client, message("changes", "zeros", which="server", seed=seed)))
    return tuple(found)


@lru_cache(maxsize=1024)
def could_be_damaged(seed: str) -> bool:
    return bool(_SHORT_HEX.fullmatch(seed) or _MARKED.fullmatch(seed)) or is_rounded(seed)
