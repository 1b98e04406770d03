"""What a draw's masked names stand for, kept from `announce` to `finish`.

It goes in the organiser's data folder, since a file beside the announcement could be posted too.
"""

from pathlib import Path

import msgspec

from fairdeal.files import data_folder
from fairdeal.files.whole_files import write_secret


def path_of(draw_id: str) -> Path:
    return data_folder.folder() / "draws" / f"{draw_id}.json"


def save(draw_id: str, in_full: dict[str, str]) -> None:
    write_secret(path_of(draw_id), msgspec.json.format(msgspec.json.encode(in_full)).decode())


def load(draw_id: str) -> dict[str, str]:
    """Empty if there is none to read, since anyone can finish a draw without it."""
    try:
        return msgspec.json.decode(path_of(draw_id).read_bytes(), type=dict[str, str])
    except (OSError, ValueError):
        return {}
