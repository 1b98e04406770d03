"""What a game's JavaScript may import, and how its checker gets into the page."""

import re

import pytest

from fairdeal import registry
from fairdeal.web.verifier_page import render
from tests.games import played
from tests.web.node import ROOT
from tests.web.tabs import in_chromium

EUCHRE = ROOT / "euchre" / "web"
WEB = ROOT / "fairdeal" / "web"
INDEX = WEB / "protocol" / "index.js"
ACCUSE = '() => [{ code: "illegal_play", message: "no" }]'
GOOD = f'export const checkers = {{ "good/1": {ACCUSE} }};'


def imports_of(path):
    """Types count too."""
    names = re.findall(r'(?:\bfrom |\bimport\(?\s*)"([^"]+\.js)"', path.read_text("utf-8"))
    return {(path.parent / name).resolve() for name in names}


def outside_imports(paths):
    """What these files of euchre's, and those that they lead to, import from elsewhere."""
    reached, waiting = set(), set(paths)
    while waiting:
        reached.add(path := waiting.pop())
        if path.is_relative_to(EUCHRE):
            waiting |= imports_of(path) - reached
    return {path for path in reached if not path.is_relative_to(EUCHRE)}


def test_euchre_imports_only_what_any_game_may():
    assert outside_imports([EUCHRE / "checker.js"]) == {INDEX}
    sources = [path for path in EUCHRE.rglob("*.js") if path.parent.name != "built"]
    drawing = ["dom.js", "cards.js", "verifier/parts.js", "verifier/working.js"]  # docs/plugins.md
    assert outside_imports(sources) <= {INDEX, *(WEB / name for name in drawing)}


def test_euchres_built_checker_holds_no_verifier():
    built = registry.installed()["euchre/1"].web_checker.read_text("utf-8")
    taken = set(re.findall(r"^// fairdeal/web/protocol/(.*)", built, re.M))
    assert taken == {"built/noble.js", "dice.js", "hashing.js", "json.js", "phrases.js"}
    assert len(built) < 60_000


@pytest.fixture
def page_with(tmp_path, monkeypatch):
    """The page for a game `other/1` with this checker, between two games with sound ones."""

    def write(source):
        sources = {"good/1": GOOD, "other/1": source, "last/1": GOOD.replace("good", "last")}
        games = {}
        for name, text in sources.items():
            path = tmp_path / name.replace("/1", ".js")
            if text is not None:
                path.write_text(text, encoding="utf-8")
            games[name] = registry.Game(name=name, check=lambda record: (), web_checker=path)
        monkeypatch.setattr(registry, "installed", lambda: games)
        (file := tmp_path / "verify.html").write_bytes(render().encode())
        return file

    return write


def verdicts_on(browser, file):
    """Of a game of each of the three, dropped on the page."""
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        tab, verdicts = in_chromium(page), []
        for name in ("good/1", "other/1", "last/1"):
            tab.run("await removeAll()")
            tab.drop({"receipt.json": played(game={"name": name}).whole})
            verdicts.append(tab.run("return heading()"))
        return verdicts


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ('export const checkers = { "other/1": async () => [] } // No line break.', "Consistent"),
        (
            f'var checkers={{"other/1":()=>[]}},b={{"other/1":{ACCUSE}}};export{{b as checkers}}',
            "Failed",
        ),
        ('export const checkers = { "other/1": () => [] }; const = 1;', "Partial"),
        ('export const checkers = { "other/1": () => [] }; null.x;', "Partial"),
        ("export const checkers = null;", "Partial"),
        ('export const checkers = { "good/1": () => [] };', "Partial"),
        ('export const seatNames = { "other/1": () => null.x };', "Partial"),
    ],
    ids=["sound", "renamed", "syntax", "throws", "null", "another's name", "bad seat names"],
)
def test_one_games_script_affects_only_that_game(browser, page_with, source, verdict):
    assert verdicts_on(browser, page_with(source)) == ["Failed", verdict, "Failed"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export const checkers = {}; // </SCRIPT>", "'</SCRIPT'"),
        ("export const checkers = {}; // <!--", "'<!--'"),
        ('import { a } from "./a.js";\nexport const checkers = a;', "into one file"),
        ('export { checkers } from "./a.js";', "into one file"),
        (None, "No such file"),
    ],
)
def test_a_checker_that_cannot_be_inlined_is_left_out_with_a_warning(page_with, source, cause):
    with pytest.warns(UserWarning, match=f"no checker for other/1.*{cause}"):
        html = page_with(source).read_text("utf-8")
    assert html.count("window.addFairdealGame(") == 2


def test_the_pages_own_script_and_styles_cannot_end_early():
    html = render()
    assert html.lower().count("</script") == html.count("<script ") == 3
    assert html.lower().count("</style") == 1
    assert "<!--" not in html.partition("<style>")[2]
