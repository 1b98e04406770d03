"""How a service is set up. Each worker process is handed the same settings."""

from pathlib import Path
from typing import Any

import msgspec

from fairdeal.protocol.secret import HidesSecrets

SECRET_VARIABLE = "FAIRDEAL_SECRET_KEY"


class SetupError(Exception):
    """The service cannot start, or a command cannot be carried out, for the reason given."""


class Settings(HidesSecrets, msgspec.Struct, frozen=True, kw_only=True):
    data: str
    database: str | None = None
    key_file: str | None = None
    host: str = "127.0.0.1"  # the address that it listens on
    rate: str = "2000/second"  # for each operator
    public_rate: str = "200/second"  # for each address that shows no valid token
    mount_games: bool = True  # whether the installed games add their own pages and routes
    game_options: dict[str, Any] = {}  # the values of the flags that those games add to `serve`

    public_fields = ("data",)  # A database's URL may hold its password.

    @property
    def key_path(self) -> Path:
        return Path(self.key_file or Path(self.data, "secret.key"))
