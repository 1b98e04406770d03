"""How many bytes of some files have been read, for a progress bar."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from fairdeal.files.find_files import is_file


class ReadProgress:
    def __init__(self, paths: Sequence[Path]) -> None:
        sizes_are_known = all(str(path) != "-" and is_file(path) for path in paths)
        self.total = sum(path.stat().st_size for path in paths) if sizes_are_known else None
        self._finished = 0
        self._file: IO[bytes] | None = None

    @contextmanager
    def watching(self, file: IO[bytes]) -> Iterator[None]:
        self._file = file if self.total else None
        try:
            yield
        finally:
            self._finished, self._file = self.done(), None

    def done(self) -> int:
        return self._finished + (self._file.tell() if self._file else 0)
