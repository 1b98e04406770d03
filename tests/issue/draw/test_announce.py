"""`draw announce`, and both steps in the library."""

import json
import re
import shlex
from datetime import UTC, datetime
from pathlib import Path

import openpyxl
import pytest

import fairdeal
from fairdeal import UnreadableError, announce_draw, finish_draw
from fairdeal.files import blocks
from fairdeal.issue.draw import organiser
from fairdeal.protocol.draw.documents import Draw
from fairdeal.protocol.formats import read_document
from tests.games import played
from tests.schemas import validator
from vectors.building import game_id
from vectors.draw.building import DUE, IN_TIME, NAMES, SIGNATURE, announcement, result

pytestmark = pytest.mark.usefixtures("clock", "zone")


@pytest.fixture
def announce(run):
    def announce(*flags, names=NAMES, out="a.json"):
        return run("draw", "announce", "-", "--out", out, *flags, stdin="\n".join(names))

    return announce


def written(name="a.json"):
    return json.loads(Path(name).read_bytes())


def test_by_default_it_is_the_whole_order_ten_minutes_ahead(announce):
    ran = announce("--label", "Draft order")
    assert (ran.status, written()) == (0, announcement(count=5, label="Draft order"))
    validator("draw").validate(written())
    assert 'Read 5 entries, from "A" to "E"' in ran.out and "No name is repeated" in ran.out
    assert (
        "Public draw: Draft order\n"
        "What: the order of all 5 entries\n"
        "When: 2023-08-23 17:11:30 CEST (2023-08-23 15:11:30 UTC)\n"
        f"Draw id: {game_id(written())}\n"
    ) in ran.out


def test_repeated_names_and_look_alikes_are_reported(announce):
    names = ["Ann", "Bo", "Ann", "ann", "Jos\u00e9", "Jose", "Bo", "Ann", "C y", "C y\u00ad"]
    ran = announce("--distinct", names=names)
    assert written() == announcement(names, 7, distinct=True)
    assert '2 repeated names: "Ann" 3 times, "Bo" 2 times' in ran.out
    assert '"Ann" and "ann"; "Jos\u00e9" and "Jose"; "C y" and "C y\\xad"' in ran.out
    assert "the order of the 7 different names among 10 entries" in ran.out


def test_lines_that_were_left_out_are_reported(announce):
    ran = announce("--column", "name", names=["Raffle", "N,Name", "1,a", "2,", "3,", "4,b"])
    assert 'Line 2 was taken as the heading: "Name"' in ran.out
    assert "1 line above the heading: 1." in ran.out and "no name in that column: 4 to 5" in ran.out


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        (["Name,Town", 'Bo,"', 'Cy,"', "Di,York"], "not as a row: 3. If an entrant"),
        (["Name", "Ann", "Bo,bo@example.org"], 'phone number: 1, such as "Bo,bo@example.org"'),
        (["Name", "Ann +1 202 555 0102", "202-555-0103"], "phone number: 2,"),
        (["Name", "Ann", "Subtotal", "Sumi", "Grand total:"], 'a total: 2, such as "Subtotal"'),
        (["Name", "Ann", "\u3164", "---"], "no letter or digit: 2,"),
        (["Name", "1. Ann", "2) Ann"], "is part of its name"),
        (["Name", "O'Neil", "O\u2019Neil"], "These look alike"),
        (["Name,Note", 'Ann,"two', 'lines"', "@bo,", "\u674e\u96f7,", "007,"], None),
    ],
)
def test_what_may_not_be_meant_is_pointed_out(announce, lines, warning):
    ran = announce("--column", "Name", names=lines)
    warnings = re.findall("^  check  (.*)", ran.out, re.M)
    assert (ran.status, [warning in line for line in warnings]) == (0, [True] if warning else [])


def test_a_workbooks_sheet_is_named_with_its_gaps(run):
    book = openpyxl.Workbook()
    old = book.create_sheet("Old")
    old.sheet_state = "hidden"
    for cell in ("Name", "Ann", "=A2", "Bo"):
        old.append([cell])
    book.save("a.xlsx")
    shown = run("draw", "announce", "a.xlsx", "--out", "a.json").out
    assert 'the sheet "Old", which is hidden' in shown and "no name in that column: 3." in shown


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--at", "17:01:30"], "has passed"),
        (["--at", "2020-01-01T00:00Z"], "has passed"),
        (["--at", "soon"], "not a time such as"),
        (["--count", 4], "4 winners cannot be drawn from 3 entries"),
        (["--count", 3, "--distinct"], "3 winners cannot be drawn from 2 different names"),
        (["--count", 0], "--count"),
        (["--label", ""], "--label takes 1 to 256"),
        (["--label", "\udcff"], "--label takes 1 to 256"),
        (["--out", "-"], "a new file"),
        (["--out", "missing/a.json"], "missing/a.json: No such file"),
    ],
)
def test_bad_terms_write_nothing(announce, flags, cause):
    ran = announce(*flags, names="AAB")
    assert (ran.status, cause in ran.err, ran.out, list(Path().iterdir())) == (2, True, "", [])


def test_the_very_next_round_is_allowed(announce, clock):
    clock.now = DUE - 2
    ran = announce("--at", "17:11:29")
    assert (ran.status, written()["offer"]["round"], "as too late" in ran.out) == (0, 42, True)


def test_a_round_that_comes_due_while_the_file_is_made_is_refused(announce, clock, monkeypatch):
    real = organiser.file_bytes
    monkeypatch.setattr(organiser, "file_bytes", lambda draw: clock.sleep(600) or real(draw))
    ran = announce()
    assert (ran.status, "has passed" in ran.err, list(Path().iterdir())) == (2, True, [])


def test_an_existing_file_is_never_overwritten(announce, run):
    announce()
    before = Path("a.json").read_bytes()
    again = announce("--count", 1)
    onto_itself = run("draw", "finish", "a.json", "--out", "a.json", "--signature", SIGNATURE)
    assert (again.status, onto_itself.status, Path("a.json").read_bytes()) == (2, 2, before)


@pytest.mark.parametrize("out", ["a.json", "result.json", "-a b;$(x)'.json", "a.json.gz"])
def test_the_commands_that_it_prints_work_as_they_stand(announce, run, out):
    def printed(ran):
        return shlex.split(re.search(r"^  fairdeal (.*)", ran.out, re.M)[1])

    finished = run(*printed(announce("--count", 2, out=out)), "--signature", SIGNATURE)
    verified = run(*[IN_TIME if word == "TIME" else word for word in printed(finished)])
    assert verified.out.startswith("VERIFIED") and "  1. C\n  2. B\n" in verified.out


def test_names_stay_text_at_every_step(announce, run):
    names = ["\x1b]0;x\x07", "[red]a[/red]", "b\u061cc", "$(x)'`y`", "\x1b]0;x\x07", "\x9b2J"]
    steps = [
        announce("--label", "a\nDraw id: 0\x1b[2J", names=names),
        run("draw", "finish", "a.json", "--out", "r.json", "--signature", SIGNATURE),
        run("verify", "r.json", "--name", names[0], "--name", "\x1b[2J"),
        run("explain", "r.json"),
    ]
    assert written("r.json")["offer"]["entries"] == names
    for ran in steps:
        assert ran.status == 0 and ran.out.replace("\n", "").isprintable()
        assert "\nDraw id: 0" not in ran.out.replace(f"\nDraw id: {game_id(written())}", "")
    assert all("[red]a[/red]" in ran.out and "b\\u061cc" in ran.out for ran in steps[1:])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (result(announcement()), "finished already"),
        (played().whole, "this is a receipt, given as a draw"),
        (played().ticket, "this is a ticket, given as a draw"),
        ([announcement(), announcement(count=1)], "2 draws"),
        ("Ann\nBo\n", 'a draw starts with {"format": "fairdeal-draw/1"'),
    ],
)
def test_finish_names_a_wrong_file(run, content, cause):
    text = content if isinstance(content, str) else json.dumps(content)
    ran = run("draw", "finish", "-", "--out", "r.json", "--signature", SIGNATURE, stdin=text)
    assert (ran.status, cause in ran.err, Path("r.json").exists()) == (2, True, False)
    with pytest.raises(UnreadableError):
        finish_draw(text, signature=SIGNATURE)


def test_the_library_takes_the_same_two_steps():
    announced = announce_draw(iter(NAMES), count=2)
    assert announced.document == announcement()
    assert announced.draw_id == game_id(announcement())
    assert announced.due == datetime.fromtimestamp(DUE, UTC)
    assert announce_draw(NAMES, count=2, at=announced.due) == announced
    text = json.dumps(announced.document)
    for given in (announced, announced.document, text, text.encode()):
        assert finish_draw(given, signature=SIGNATURE) == result(announcement())
    report = fairdeal.verify(result(announcement()), expect=announced.draw_id, announced=IN_TIME)
    assert (report.verdict, report.games[0].hands) == ("verified", 1)


def test_the_library_refuses_what_a_draw_cannot_have():
    for entries in ("Ann, Bo", {"Ann": 3, "Bo": 1}):
        with pytest.raises(TypeError, match="list of names"):
            announce_draw(entries)
    for terms in ({"distinct": "false"}, {"at": 1692803000}):
        with pytest.raises(TypeError):
            announce_draw(NAMES, **terms)
    for entries in ([], ["a"], ["a", ""], ["a", 1], ["a", ["b"]], ["a", None]):
        with pytest.raises(UnreadableError, match="entries"):
            announce_draw(entries, distinct=True)
    for count in (0, 3, "1", 1.0, True):
        with pytest.raises(UnreadableError):
            announce_draw(["a", "b"], count=count)
    with pytest.raises(UnreadableError, match="expect"):
        fairdeal.verify(announcement(), announced=IN_TIME)


def test_no_draw_is_announced_whose_result_would_be_too_large_to_verify(monkeypatch):
    names = [f'"{i}\u00e9' for i in range(2000)]
    finished = read_document(Draw, result(announcement(names, 2000)))
    six_digits = [type(w)(999_999, w.name) for w in finished.winners]
    size = len(organiser.file_bytes(Draw(finished.format, finished.offer, SIGNATURE, six_digits)))
    monkeypatch.setattr(blocks, "MAX_LENGTH", size - 1)
    with pytest.raises(UnreadableError, match="shorter names or fewer winners"):
        announce_draw(names)
    assert announce_draw(names, count=1000).document["offer"]["count"] == 1000
    monkeypatch.setattr(blocks, "MAX_LENGTH", size + 5000)
    assert announce_draw(names).document["offer"]["count"] == 2000
