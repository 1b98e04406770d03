"""Receipts for card shuffles. These names are public and stay: see docs/library.md.

Each is imported when it is first used, so that `fairdeal verify` loads no dealer or player.
`__init__.pyi` lists the same names for editors and type checkers.
"""

from importlib import import_module

__version__ = "0.1.0"

_NAMES_BY_MODULE = {
    "issue.draw.organiser": ["Announcement", "announce_draw", "finish_draw"],
    "issue.draw.signatures": ["BeaconError", "NotDueError"],
    "issue.private.dealer": ["PrivateDealer"],
    "issue.private.player": ["PrivatePlayer"],
    "issue.private.step": ["Step"],
    "issue.sitting": ["Sitting"],
    "issue.whole_deck.dealer": ["Dealer"],
    "issue.whole_deck.player": ["Player"],
    "protocol.errors": ["GapError", "ObjectionError", "OrderError", "UnreadableError"],
    "protocol.findings": ["Finding", "GameReport", "Report", "Unreadable"],
    "protocol.private.checks": ["PrivateRecord"],
    "protocol.private.documents": ["SeenCard"],
    "protocol.signing": ["SigningKey"],
    "protocol.whole_deck.checks": ["GameRecord"],
    "protocol.whole_deck.documents": ["Cards"],
    "registry": ["Game"],
    "verifier.api": ["verify", "verify_files"],
}
_MODULE_OF = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}

__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'fairdeal' has no attribute {name!r}")
    return getattr(import_module(f"fairdeal.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
