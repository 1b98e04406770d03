import shutil

import pytest

from fairdeal.web.verifier_page import render
from tests.web.tabs import in_chromium, in_firefox, opened


@pytest.fixture(scope="session")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "verify.html"
    path.write_bytes(render().encode())
    return path


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    """Playwright drives only its own build of Firefox. Marionette drives the one people have."""
    driver = pytest.importorskip("marionette_driver.marionette", reason="Marionette is absent")
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("there is no firefox on PATH")
    folder = tmp_path_factory.mktemp("firefox")
    marionette = driver.Marionette(
        bin=program,
        app="fxdesktop",
        headless=True,
        port=0,
        workspace=str(folder),
        gecko_log=str(folder / "gecko.log"),
        prefs={"network.dns.disabled": True},
    )
    marionette.start_session()
    yield marionette
    marionette.cleanup()


@pytest.fixture(scope="module")
def chromium_page(browser, file):
    with opened(browser, file) as page:
        yield page


@pytest.fixture(params=["chromium", "firefox"])
def tab(request, file):
    """The page, newly loaded, in each browser."""
    if request.param == "firefox":
        marionette = request.getfixturevalue("firefox")
        marionette.navigate(file.as_uri())
        return in_firefox(marionette)
    page = request.getfixturevalue("chromium_page")
    page.goto(file.as_uri())
    return in_chromium(page)
