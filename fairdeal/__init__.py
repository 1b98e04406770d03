"""Receipts for card shuffles. These names are public and stay: see docs/library.md."""

from fairdeal.issue.draw.organiser import Announcement, announce_draw, finish_draw
from fairdeal.issue.draw.signatures import BeaconError, NotDueError
from fairdeal.issue.private.dealer import PrivateDealer
from fairdeal.issue.sitting import Sitting
from fairdeal.issue.whole_deck.dealer import Dealer
from fairdeal.issue.whole_deck.player import Player
from fairdeal.protocol.errors import GapError, ObjectionError, OrderError, UnreadableError
from fairdeal.protocol.findings import Finding, Report
from fairdeal.protocol.private.checks import PrivateRecord
from fairdeal.protocol.signing import SigningKey
from fairdeal.protocol.whole_deck.checks import GameRecord
from fairdeal.registry import Game
from fairdeal.verifier.api import PrivatePlayer, verify, verify_files

__version__ = "0.1.0"

__all__ = [
    "Announcement",
    "BeaconError",
    "Dealer",
    "Finding",
    "Game",
    "GameRecord",
    "GapError",
    "NotDueError",
    "ObjectionError",
    "OrderError",
    "Player",
    "PrivateDealer",
    "PrivatePlayer",
    "PrivateRecord",
    "Report",
    "SigningKey",
    "Sitting",
    "UnreadableError",
    "announce_draw",
    "finish_draw",
    "verify",
    "verify_files",
]
