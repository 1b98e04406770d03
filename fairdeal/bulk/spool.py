"""Where a document's bytes can be read again, by any process, without being held in memory."""

import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

from fairdeal.inputs.blocks import Block

Span = tuple[str, int, int]
"""A file, an offset and a length."""


def fetch(span: Span) -> bytes:
    path, offset, length = span
    with Path(path).open("rb") as file:
        file.seek(offset)
        return file.read(length)


class Shelf(ExitStack):
    """A temporary file for what has no plain file of its own: zipped, piped or recoded text."""

    _file: BinaryIO | None = None

    def put(self, data: bytes) -> Span:
        if not self._file:
            folder = self.enter_context(tempfile.TemporaryDirectory(prefix="fairdeal-"))
            self._file = self.enter_context(Path(folder, "shelf").open("wb"))  # noqa: SIM115
        offset = self._file.tell()
        self._file.write(data)
        self._file.flush()
        return self._file.name, offset, len(data)

    def place(self, block: Block) -> Span:
        return block.span or self.put(block.text.encode(errors="surrogatepass"))
