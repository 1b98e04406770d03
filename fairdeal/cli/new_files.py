"""Files that a command writes. None replaces an existing file, and a failed write leaves none."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, cast

from fairdeal.cli.render.output import CommandError


def _open_new(path: Path, flag: str) -> BinaryIO:
    try:
        return cast(BinaryIO, (gzip.open if path.suffix == ".gz" else open)(path, "xb"))
    except FileExistsError:
        raise CommandError(f"{path} exists already; move it, or give {flag} another name") from None


@contextmanager
def create_new(path: Path, flag: str) -> Iterator[BinaryIO]:
    """Zipped if its name ends in .gz. What was written before a Ctrl-C is kept."""
    file = _open_new(path, flag)
    try:
        with file:
            yield file
    except Exception:
        path.unlink(missing_ok=True)
        raise


@contextmanager
def create_whole(path: Path, flag: str) -> Iterator[BinaryIO]:
    """As `create_new`, for a file of which a part could pass for the whole. It appears last."""
    check_free(path, flag)
    with TemporaryDirectory(dir=path.parent, prefix=".unfinished-") as folder:
        draft = Path(folder, path.name)
        with _open_new(draft, flag) as file:
            yield file
        check_free(path, flag)
        draft.rename(path)


def check_free(path: Path, flag: str) -> None:
    """Making the file is the sure test, and its errors name the path that the user gave."""
    with create_new(path, flag):
        pass
    path.unlink()
