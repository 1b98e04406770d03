"""The user's data folder."""

import os
from pathlib import Path


class NoHomeError(OSError):
    """The user has no home folder, as is usual in a container."""


def folder() -> Path:
    try:
        if chosen := os.environ.get("FAIRDEAL_HOME"):
            return Path(chosen).expanduser()
        import platformdirs

        # Where platformdirs finds no home it leaves a "~", which `expanduser` refuses.
        return platformdirs.user_data_path("fairdeal", appauthor=False).expanduser()
    except RuntimeError:
        raise NoHomeError("you have no home folder; set FAIRDEAL_HOME to a data folder") from None


def saved_receipts(has_tickets: bool) -> list[Path]:
    """The input of a command that is given none. There may be tickets alone, saved or given."""
    receipts, tickets = folder() / "receipts", folder() / "tickets"
    if not (has_tickets or receipts.is_dir() or tickets.is_dir()):
        raise FileNotFoundError(f"there are no saved games in {folder()}; name some receipts")
    return [receipts] if receipts.is_dir() else []
