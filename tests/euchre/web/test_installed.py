"""The table on a home screen: it opens with the server off, and follows an upgrade."""

import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from euchre.rooms.page import _WEB
from tests.euchre.web.playing import deal, finish, open_my_games, poll, reach
from tests.servers import Server, Store

expect = pytest.importorskip("playwright.sync_api").expect

CACHED = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(all.map((cache) => cache.keys()));
  return requests.flat().map(({ url }) => new URL(url).pathname);
}"""
VERSIONS = """() => [
  document.querySelector("meta[name=release]").content,
  window.release,
  getComputedStyle(document.body).getPropertyValue("--release"),
]"""


def mark(web, release):
    """Makes the page, the script and the styles each say which release they are from."""
    html = (_WEB / "table/index.html").read_text()
    meta = f'<meta name="release" content="{release}" /></head>'
    (web / "table/index.html").write_text(html.replace("</head>", meta))
    for name, line in (
        ("built/table.js", f'window.release = "{release}";'),
        ("built/table.css", f"body {{ --release: {release} }}"),
    ):
        (web / name).write_text((_WEB / name).read_text() + line)


@pytest.fixture
def server(tmp_path):
    mark(web := shutil.copytree(_WEB, tmp_path / "web"), "old")
    prelude = f"import pathlib, euchre.rooms.page as page; page._WEB = pathlib.Path({str(web)!r})"
    with Server(Store(tmp_path / "data"), prelude=prelude) as server:
        yield server


@pytest.fixture
def page(visit, server):
    page = visit(f"{server.url}/?pace=0")
    page.evaluate("navigator.serviceWorker.ready")
    return page


def test_after_one_visit_the_bots_and_my_games_need_no_server(server, page):
    server.kill()
    page.reload()
    reach(page, "home")
    deal(page)
    finish(page)
    page.goto(server.url)
    expect(open_my_games(page).locator(".verdict")).to_have_text(["Verified"], timeout=60_000)


def test_the_worker_neither_keeps_nor_answers_any_call(server, page):
    page.reload()
    answered = []
    page.on("response", lambda answer: answer.from_service_worker and answered.append(answer.url))
    page.click("#make-room")
    reach(page, "lobby")
    page.goto(f"{server.url}/euchre/about")
    assert answered == []
    names = [path.rpartition("/")[2] for path in page.evaluate(CACHED)]
    assert sorted(names) == ["index.html", "table.css", "table.js"]


def test_an_upgrade_shows_at_once_and_whole_and_is_then_the_one_kept(server, page, tmp_path):
    old = page.evaluate(CACHED)
    mark(tmp_path / "web", "new")
    server.restart()
    page.reload()
    assert page.evaluate(VERSIONS) == ["new"] * 3

    poll(lambda: not set(old) & set(page.evaluate(CACHED)))
    server.kill()
    page.reload()
    assert page.evaluate(VERSIONS) == ["new"] * 3


@pytest.mark.parametrize("status", [429, 502, None], ids=["busy", "off behind a proxy", "silent"])
def test_it_opens_when_the_server_is_of_no_use(server, page, status):
    class Useless(BaseHTTPRequestHandler):
        def do_GET(self):
            if status:
                self.send_error(status)
            else:
                self.rfile.read()

    server.kill()
    with ThreadingHTTPServer(("127.0.0.1", server.port), Useless) as useless:
        threading.Thread(target=useless.serve_forever, daemon=True).start()
        page.reload()
        useless.shutdown()
    assert page.evaluate(VERSIONS) == ["old"] * 3
