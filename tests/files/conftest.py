from pathlib import Path

import pytest

from fairdeal.files.json_texts import read_paths
from fairdeal.files.unread import NotRead
from fairdeal.protocol.whole_deck.documents import Receipt


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Save some bytes, and give the receipts in them and the messages by source."""
    monkeypatch.chdir(tmp_path)

    def read(data, name="file"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        not_read = NotRead()
        found = [receipt.json() for receipt in read_paths(Receipt, [Path(name)], not_read)]
        return found, {item.source: item.message for item in not_read.unreadable}

    return read
