"""The manual's examples are run, and its links are followed."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import msgspec
import pytest
from msgspec.structs import replace

from fairdeal import PrivateDealer, registry, verify
from fairdeal.external.sites import deals
from fairdeal.external.sites.files import shapes
from tests.games import played
from tests.rounds import honest
from tests.servers import Store
from tests.service.calls import ok, refused, serving

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.S | re.M)
    assert found
    return found


def test_the_readmes_commands_print_what_it_shows():
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    for block in blocks("README.md", "console"):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *shown = example.splitlines()
            ran = subprocess.run(
                command, shell=True, cwd=ROOT, env=env, capture_output=True, text=True
            )
            pattern = "".join(".*?" if line == "..." else re.escape(f"{line}\n") for line in shown)
            assert re.fullmatch(pattern, ran.stdout, re.S), ran.stdout + ran.stderr


@pytest.mark.parametrize("page", ["docs/library.md", "docs/draws.md"])
def test_the_library_guides_examples_run(page):
    for block in blocks(page, "python"):
        exec(block, {})


def test_the_piles_that_the_manual_suggests_fit_their_decks():
    rows = re.findall(
        r'^\| (.*?) \| `(\{"seats".*?)`', (ROOT / "docs/your-game.md").read_text(), re.M
    )
    assert len(rows) == 7
    for game, piles in rows:
        deck = ["AS"] * 312 if "blackjack" in game else "standard52"
        assert PrivateDealer(deck, json.loads(piles)).offer()["offer"]["piles"]["seats"]


@pytest.fixture
def highcard(monkeypatch):
    """The game of the plugin guide, installed with the members that its comments give."""
    module = ModuleType("highcard_extras")
    for block in blocks("docs/plugins.md", "python"):
        exec(block, vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    game = replace(
        module.GAME,
        commands={"highcard": "highcard_extras:draw"},
        serve_options="highcard_extras:options",
        routes="highcard_extras:mount",
    )
    monkeypatch.setitem(registry.installed(), game.name, game)
    return game


def test_the_plugin_guides_command_and_checker_work(run, highcard):
    ran = run("highcard")
    assert (ran.status, "You drew" in ran.out, "VERIFIED" in ran.out) == (0, True, True)
    assert verify(played(game={"name": highcard.name}).whole).verdict == "partial"


def test_the_plugin_guides_route_offers_a_game_that_the_service_can_deal(highcard, tmp_path):
    with serving(Store(tmp_path), game_options={"table_name": "Ours"}) as acme:
        assert ok(acme.http.post("/highcard/games"), 201)["offer"]["label"] == "Ours"
        game = acme.seeded(game={"name": highcard.name})
        top = ok(game.deal(1))["deck"][0]
        assert top not in refused(game.close(1, play={"card": "none"}), 422, "play")
        ok(game.close(1, play={"card": top}))


@pytest.mark.parametrize(
    ("member", "command"),
    [
        ({"commands": {"highcard": "highcard_extras:typo"}}, "highcard"),
        ({"serve_options": "highcard_extras:typo"}, "serve"),
        ({"routes": "typo:mount"}, "serve"),
    ],
)
def test_a_games_typo_is_named_and_breaks_no_other_command(
    run, highcard, monkeypatch, member, command
):
    monkeypatch.setitem(registry.installed(), highcard.name, replace(highcard, **member))
    monkeypatch.delitem(sys.modules, "fairdeal.cli.commands.serve", raising=False)
    assert "selftest" in run("--help").out
    ran = run(command)
    assert (ran.status, "an installed game names" in ran.err, "typo" in ran.err) == (2, True, True)
    del sys.modules["fairdeal.cli.commands.serve"]  # It has this game's flags.


def test_the_example_of_a_new_scheme_deals():
    names = dict(vars(deals))
    exec(blocks("docs/sites.md", "python")[0], names)
    assert len(names["example_hilo"](deals.Source(b"key", "client", 0), 3)) == 3


def test_the_example_of_a_new_shape_is_read(run, monkeypatch):
    shape = msgspec.json.decode(blocks("docs/sites.md", "json")[0], type=shapes.Shape)
    monkeypatch.setattr(shapes, "_possible", lambda header: [shape])
    row = honest(1, "duel-blackjack", count=4)
    record = {
        "gameName": "Blackjack",
        "fair": {"seedHash": row["server_seed_hash"], "client": row["client_seed"], "bet": 1},
        "table": {"you": row["cards"][::2], "house": row["cards"][1::2]},
    }
    export = json.dumps({"seeds": [{"seed": row["server_seed"]}], "bets": [record]})
    assert run("check", "-", "--json", stdin=export).json["verdict"] == "consistent"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
