"""The page as a file: how it is joined and written."""

from pathlib import Path

import pytest

from fairdeal import registry, verify
from fairdeal.web import verifier_page
from fairdeal.web.bundling import Script
from fairdeal.web.example import examples
from tests.web.node import node


def test_the_page_is_small_and_readable():
    html = verifier_page.render()
    assert len(html.encode()) < 300_000
    assert "// ======== protocol/verify.js ========" in html
    assert "protocol/client.js" not in html and "fetch" not in html
    assert html == verifier_page.render()


def test_type_annotations_are_left_out_and_other_comments_stay(tmp_path):
    (tmp_path / "a.js").write_text(
        "/** @type {number} */\nconst a = 1; // One.\n"
        "/**\n * Doubles.\n * @param {{n: number,\n *   m: number}} b\n */\nconst f = 2;\n"
        "/** Write to a@b. */\nconst c = /** @type {1} */ (a);\n"
    )
    script = Script()
    script.add(tmp_path / "a.js")
    assert (
        "{\nconst a = 1; // One.\n/**\n * Doubles.\n */\nconst f = 2;\n"
        "/** Write to a@b. */\nconst c = /** @type {1} */ (a);\n"
    ) in script.text()


def test_a_json_file_that_two_modules_import_is_included_once(tmp_path):
    imported = 'import data from "./data.json" with { type: "json" };\n'
    (tmp_path / "data.json").write_text('{"number": 21}\n')
    (tmp_path / "b.js").write_text(f"{imported}export const b = data.number;\n")
    (tmp_path / "a.js").write_text(
        f'{imported}import {{ b }} from "./b.js";\nconsole.log(data.number + b);\n'
    )
    script = Script()
    script.add(tmp_path / "a.js")
    assert script.text().count('"number"') == 1
    assert node("-e", script.text()) == "42\n"


def test_python_agrees_about_the_examples():
    given = examples()
    assert verify([given["good"]], [given["ticket"]]).verdict == "verified"
    assert verify([given["tampered"]], [given["ticket"]]).verdict == "failed"


def test_an_earlier_copy_is_replaced(run):
    Path("v.html").write_text(verifier_page.OPENING + "an older version", newline="\r\n")
    assert run("page", "--out", "v.html").status == 0
    assert Path("v.html").read_bytes() == verifier_page.render().encode()


@pytest.mark.parametrize("held", [b"<!doctype html>\n<p>mine", b"\xff\xfe\0", b""])
def test_any_other_file_is_left_alone(run, held):
    Path("v.html").write_bytes(held)
    ran = run("page", "--out", "v.html")
    assert (ran.status, "not a copy of this page" in ran.err) == (2, True)
    assert Path("v.html").read_bytes() == held


@pytest.mark.parametrize(("out", "cause"), [(".", "is a folder"), ("no/v.html", "No such file")])
def test_a_path_that_cannot_be_written_gets_the_cause(run, out, cause):
    ran = run("page", "--out", out)
    assert (ran.status, cause in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export default 1;\n", "cannot be joined"),
        ('import * as b from "./b.js";\n', "cannot be joined"),
        ('import { c } from "./b.js";\n', "does not export c"),
        ('import { a } from "./a.js";\n', "imports itself"),
    ],
)
def test_a_module_that_would_break_the_page_is_refused(tmp_path, source, cause):
    (tmp_path / "a.js").write_text(source)
    (tmp_path / "b.js").write_text("export const b = 1;\n")
    with pytest.raises(ValueError, match=cause):
        Script().add(tmp_path / "a.js")


def test_a_checker_cannot_end_the_script_early(tmp_path, monkeypatch):
    (path := tmp_path / "a.js").write_text("export const checkers = {}; // </SCRIPT>\n")
    game = registry.Game(name="a/1", check=lambda record: (), web_checker=path)
    monkeypatch.setattr(registry, "installed", lambda: {"a/1": game})
    with pytest.raises(ValueError, match="cannot stand"):
        verifier_page.render()
