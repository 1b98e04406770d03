import gzip
import io
import json
import random
import zipfile
from pathlib import Path

import pytest

from fairdeal.files import blocks
from fairdeal.files.json_texts import read_paths
from fairdeal.files.unread import NotRead
from fairdeal.protocol.whole_deck.documents import Receipt
from fairdeal.verifier import pipeline
from tests.games import played

GAMES = [played(name) for name in "abc"]
A, B, C = (json.dumps(game.whole) for game in GAMES)


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


@pytest.mark.parametrize("task_bytes", [2**20, 1], ids=["in-memory", "in-bulk"])
def test_a_zip_file_reads_as_the_folder_would(run, monkeypatch, task_bytes):
    monkeypatch.setattr(pipeline, "TASK_BYTES", task_bytes)
    receipts = {
        "games/": "",
        "games/a.json": A.encode("utf-16"),
        "games\\more.JSONL.gz": gzip.compress(f"{B}\n{C}\n".encode()),
        "__MACOSX/games/._a.json": b"\0\5",
        "notes.txt": "x",
    }
    Path("d").mkdir()
    Path("d/r.zip").write_bytes(zipped(receipts))
    Path("tickets").write_bytes(
        zipped({f"{i}.json": json.dumps(GAMES[i].ticket) for i in range(3)})
    )
    for path in ("d", "d/r.zip", "-"):
        ran = run("verify", path, "--ticket", "tickets", "--jobs", 1, stdin=zipped(receipts))
        last = ran.out.splitlines()[-1]
        assert last == "VERIFIED  3 deals played, 0 dropped. 3 games, 9 hands; 1 path skipped"
        assert "/notes.txt" in ran.out


def test_a_damaged_member_is_named_and_the_rest_are_read(read):
    found, damaged = read(zipped({"a.json": A[:99], "b.json": B, "c.zip": zipped({"c.json": C})}))
    assert found == [GAMES[1].whole]
    assert list(damaged) == ["file/a.json", "file/c.zip"]
    assert "unzip it first" in damaged["file/c.zip"]


def test_a_member_has_the_size_limit_of_a_file(read, monkeypatch):
    monkeypatch.setattr(blocks, "MAX_LENGTH", 2**20)
    found, damaged = read(zipped({"a.json": A + " " * 2**22, "b.json": B}))
    assert (len(found), "larger than" in damaged["file/a.json"]) == (1, True)


@pytest.mark.parametrize("members", [{}, {"notes.docx": "x"}])
def test_a_zip_file_with_nothing_to_read_is_named_as_an_empty_folder_is(run, members):
    Path("a.json").write_text(A)
    Path("other.zip").write_bytes(zipped(members))
    ran = run("verify", ".")
    assert (ran.status, "(a zip file with nothing to read): other.zip" in ran.out) == (0, True)
    assert run("verify", "other.zip").status == 2
    assert run("verify", "a.json", "--ticket", "other.zip").status == 2


def with_password(data):
    at = data.index(b"PK\1\2") + 8
    return data[:at] + b"\1" + data[at + 1 :]


def with_overlapping_members():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("a.json", A)
        archive.filelist *= 100
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"a.json": A})[:-30], "cannot be read"),
        (zipped({"a.json": A}, zipfile.ZIP_STORED).replace(b"seed of a", b"seed of b"), "CRC"),
        (zipped({"a.json": A}, zipfile.ZIP_BZIP2), "another method"),
        (with_password(zipped({"a.json": A})), "password"),
        (with_overlapping_members(), "more bytes than"),
    ],
    ids=range(5),
)
def test_an_unreadable_zip_file_gets_one_message_with_its_cause(read, data, cause):
    found, damaged = read(data)
    [message] = damaged.values()
    assert (found, cause in message) == ([], True)


def test_damage_to_a_zip_file_gives_the_same_receipt_or_is_reported(tmp_path):
    sound, rng = zipped({"é.json": A}), random.Random(0)
    for at in [*range(60), *range(len(sound) - 90, len(sound))]:
        for value in (0, 255, rng.randrange(256)):
            (tmp_path / "z").write_bytes(sound[:at] + bytes([value]) + sound[at + 1 :])
            not_read = NotRead()
            found = [receipt.json() for receipt in read_paths(Receipt, [tmp_path / "z"], not_read)]
            reported = not_read.unreadable or not_read.skipped
            assert found == [GAMES[0].whole] or (reported and not found), at
