"""Receipts for card shuffles. The names below are the whole public API: see docs/library.md."""

from fairdeal.api import verify
from fairdeal.core.findings import Finding, GameRecord, Report
from fairdeal.core.open.dealer import Dealer, OrderError
from fairdeal.core.open.player import ObjectionError, Player
from fairdeal.core.reading import UnreadableError
from fairdeal.core.signing import SigningKey
from fairdeal.registry import Game

__version__ = "0.1.0"

__all__ = [
    "Dealer",
    "Finding",
    "Game",
    "GameRecord",
    "ObjectionError",
    "OrderError",
    "Player",
    "Report",
    "SigningKey",
    "UnreadableError",
    "verify",
]
