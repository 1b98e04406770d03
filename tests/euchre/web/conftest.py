import socket
import threading
import time
from importlib.resources import files

import pytest
import uvicorn

from fairdeal.service.http.app import create_app
from tests.servers import Store


@pytest.fixture(scope="package")
def table(tmp_path_factory):
    """The service in this process, so that a test can patch it to cheat and still sign."""
    settings = Store(tmp_path_factory.mktemp("table")).settings(
        game_options={"room_rate": "1000/hour"}, public_rate="5000/second"
    )
    # Logging is left alone, since other tests in this process read what the service logs.
    config = uvicorn.Config(create_app(settings), log_config=None, timeout_graceful_shutdown=0)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


def _give_data_file(route):
    """Some tests import the table's sources, whose data files the service does not serve."""
    name = route.request.url.rpartition("/")[2]
    route.fulfill(path=files("euchre") / name, content_type="application/json")


@pytest.fixture
def visit(browser):
    """Opens a URL in a new browser. A script's error, or a request to elsewhere, fails the test."""
    contexts, faults = [], []

    def visit(url, script=None):
        origin = "/".join(url.split("/")[:3])
        context = browser.new_context(
            viewport={"width": 390, "height": 800},
            reduced_motion="reduce",
            locale="en-US",
            timezone_id="UTC",
        )
        contexts.append(context)
        context.set_default_timeout(180_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request",
            lambda sent: (
                sent.url.removeprefix("blob:").startswith(f"{origin}/") or faults.append(sent.url)
            ),
        )
        context.route("**/static/euchre/*.json", _give_data_file)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
