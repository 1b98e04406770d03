"""How often a bid makes, by the hand's value and the bidder's seat. docs/play.md gives the method.

`python -m benchmarks.measure_bids` writes the table that is read here.
"""

from functools import cache
from importlib.resources import files

import msgspec

from euchre.engine.cards import Suit, printed_suit
from euchre.engine.rules import View

TABLE_FILE = files("euchre") / "bid_odds.json"


class Band(msgspec.Struct, frozen=True, array_like=True):
    """The bids that were played out with hands worth `least` or more, up to the next band."""

    least: int
    bids: int
    made: int  # with three tricks or more
    marches: int  # with all five


Table = dict[str, list[Band]]


def situation(view: View, suit: Suit, alone: bool) -> str:
    """The name of the table's row. Any suit but the turned one is bid in round two."""
    bid = "order" if suit == printed_suit(view.turned) else "call"
    seat = ("dealer", "first seat", "second seat", "third seat")[(view.seat - view.dealer) % 4]
    return f"{seat}, {bid} alone" if alone else f"{seat}, {bid}"


@cache
def _table() -> Table:
    return msgspec.json.decode(TABLE_FILE.read_bytes(), type=Table)


def band_of(view: View, suit: Suit, value: int, alone: bool) -> Band:
    """Each row is in rising order, and its first band also takes any lower value."""
    first, *others = _table()[situation(view, suit, alone)]
    reached = [band for band in others if band.least <= value]
    return reached[-1] if reached else first
