"""One headless Chromium for the whole run. tests/conftest.py offers it to every folder."""

import shutil

import pytest

QUIET = ["--disable-gpu", "--disable-quic", "--disable-sync", "--disable-component-update"]


@pytest.fixture(scope="session")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("there is no chromium on PATH")
    with api.sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield launched
        launched.close()
