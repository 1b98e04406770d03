"""The manual's examples are run, and its links are followed."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fairdeal import registry, verify
from fairdeal.sites import schemes
from tests.games import codes, played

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


def test_the_library_guides_examples_run(monkeypatch):
    names = {}
    for block in blocks("docs/library.md", "python") + blocks("docs/plugins.md", "python"):
        exec(block, names)
    monkeypatch.setattr(registry, "installed", lambda: {"highcard/1": names["GAME"]})
    assert "illegal_play" in codes(verify(played(game={"name": "highcard/1"}).whole))


def test_the_example_of_a_new_scheme_deals():
    names = dict(vars(schemes))
    exec(blocks("docs/sites.md", "python")[0], names)
    assert len(names["example_hilo"](schemes.Source(b"key", "client", 0), 3)) == 3


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
