import time

import pytest

from tests.servers import Store, database  # noqa: F401
from tests.service.calls import serving


@pytest.fixture
def acme(database):  # noqa: F811
    with serving(database) as operator:
        yield operator


@pytest.fixture
def sqlite(tmp_path):
    """For what never reaches the database, or has to do with SQLite alone."""
    return Store(tmp_path / "service")


@pytest.fixture
def skip_ahead(monkeypatch):
    """Move this process's clock forward by some seconds."""

    def skip_ahead(seconds):
        clock = time.time
        monkeypatch.setattr(time, "time", lambda: clock() + seconds)

    return skip_ahead
