"""Where a document's bytes can be read again, by any process, without being held in memory."""

import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

from fairdeal.files.blocks import Block, Span


class Spool(ExitStack):
    """A temporary file for what has no plain file of its own: zipped, piped or recoded text."""

    _file: BinaryIO | None = None

    def put(self, data: bytes) -> Span:
        if not self._file:
            folder = self.enter_context(tempfile.TemporaryDirectory(prefix="fairdeal-"))
            self._file = self.enter_context(Path(folder, "spool").open("wb"))  # noqa: SIM115
        offset = self._file.tell()
        self._file.write(data)
        self._file.flush()
        return Span(self._file.name, offset, len(data))

    def place(self, block: Block) -> Span:
        return block.span or self.put(block.text.encode(errors="surrogatepass"))
