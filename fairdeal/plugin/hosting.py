"""For a game's routes inside `fairdeal serve`. This module needs the extra `server`."""

from fairdeal.service.games.whole_deck.operator import Operator
from fairdeal.service.http.hosting import Host
from fairdeal.service.http.rates import Rate
from fairdeal.service.problems import Problem
from fairdeal.service.store.plugin_records import Record

__all__ = ["Host", "Operator", "Problem", "Rate", "Record"]
