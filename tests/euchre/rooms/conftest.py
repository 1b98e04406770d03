import time

import pytest


@pytest.fixture
def later(monkeypatch):
    """Moves the clock on."""
    now, ahead = time.time, []
    monkeypatch.setattr(time, "time", lambda: now() + sum(ahead))
    return ahead.append
