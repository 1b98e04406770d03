import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    """The folder of outside test data. A file missing from it fails; only no folder skips."""
    if not SHARED_DATA.is_dir():
        pytest.skip("the outside test data in ../shared/data is absent")
    return SHARED_DATA


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, and no colour settings from the caller's shell."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FAIRDEAL_HOME", str(folder))
    for name in {"NO_COLOR", "FORCE_COLOR", "COLUMNS"} & set(os.environ):
        monkeypatch.delenv(name)
    return folder
