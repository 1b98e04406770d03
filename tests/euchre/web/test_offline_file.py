"""The offline game as a file, and the command that writes it."""

import re
from pathlib import Path

import pytest

from euchre import offline_page
from fairdeal import Game, registry
from tests.web.node import ROOT


def test_the_committed_page_is_current(run):
    assert run("page", "--game", "euchre").status == 0
    is_current = Path("euchre.html").read_bytes() == (ROOT / "docs" / "euchre.html").read_bytes()
    assert is_current, "run `make page` and commit docs/euchre.html"


def test_the_page_is_readable_and_names_no_other_file():
    html = offline_page.render()
    assert "\n// euchre/web/local/game.js\n" in html and str(ROOT) not in html
    assert "default-src 'none'" in html and "unsafe" not in html.partition("<style>")[0]
    assert not re.search(r"<link|\ssrc=|^import\s", html, re.M)
    # Either of these inside the script would end it early, or hide its end.
    assert (html.lower().count("</script"), html.partition("<script")[2].count("<!--")) == (1, 0)


def test_only_an_earlier_copy_of_the_same_page_is_replaced(run):
    run("page", "--game", "euchre/1")
    run("page")
    game, verifier = Path("euchre.html").read_bytes(), Path("verify.html").read_bytes()
    Path("euchre.html").write_bytes(game[:200] + b"an older version")
    assert run("page", "--game", "euchre").status == 0
    for words in (["--game", "euchre", "--out", "verify.html"], ["--out", "euchre.html"]):
        ran = run("page", *words)
        assert (ran.status, "not a copy of this page" in ran.err) == (2, True)
    assert (Path("euchre.html").read_bytes(), Path("verify.html").read_bytes()) == (game, verifier)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("uchre", "installed: snap/1, war/1, war/2"),
        ("", "must name one installed game"),
        ("war", "must name one installed game"),
        ("snap", "the game snap/1 has no page"),
    ],
)
def test_a_game_that_gives_no_page_gets_the_cause(run, monkeypatch, name, cause):
    games = {name: Game(name=name) for name in ("snap/1", "war/1", "war/2")}
    monkeypatch.setattr(registry, "installed", lambda: games)
    ran = run("page", "--game", name)
    assert (ran.status, cause in " ".join(ran.err.split())) == (2, True)
    assert not list(Path().glob("*.html"))
