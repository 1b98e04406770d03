import gzip
import json
import os
import tracemalloc

import pytest

from fairdeal import files
from fairdeal.core.documents import Receipt
from tests.games import played

RECEIPT = played(seed="é ♠ \u2028 😀 {", label="\x85").whole
LINE = json.dumps(RECEIPT, ensure_ascii=False)
PRETTY = json.dumps(RECEIPT, ensure_ascii=False, indent=4, sort_keys=True)


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(data, name="file"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        damaged = []
        found = [r.json() for r in files.documents(Receipt, [files.Path(name)], damaged)]
        return found, {item.source: item.message for item in damaged}

    return read


@pytest.mark.parametrize("zipped", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "count"),
    [
        (LINE, 1),
        (f"\n  {PRETTY}\n\n", 1),
        (json.dumps(RECEIPT, indent=0), 1),
        (f"[\n{LINE}\n]", 1),
        (f"[{PRETTY},{LINE}]", 2),
        (f"{LINE}\n\n{LINE}\n", 2),
    ],
    ids=["line", "pretty", "flush", "array-of-one", "array", "lines"],
)
def test_files_as_people_save_them_read_the_same(read, text, count, newline, encoding, zipped):
    data = zipped(text.replace("\n", newline).encode(encoding))
    assert read(data, "receipt.jsonl.txt") == ([RECEIPT] * count, {})


def test_files_that_windows_saved_can_be_joined(read):
    assert read(f"{LINE}\r\n".encode("utf-8-sig") * 2) == ([RECEIPT] * 2, {})


@pytest.mark.parametrize("bad", [LINE[:300].encode(), b"Receipts", b"{}", b'{"\xff": 1}'])
@pytest.mark.parametrize("at", [0, 1, 2])
def test_a_damaged_line_is_named_and_the_rest_are_read(read, bad, at):
    lines = [LINE.encode()] * 2
    lines.insert(at, bad)
    found, damaged = read(b"\n".join(lines))
    assert (found, list(damaged)) == ([RECEIPT] * 2, [f"file:{at + 1}"])


def test_line_numbers_hold_across_blocks(read):
    found, damaged = read(f"{LINE}\n" * 700 + "{]\n" + f"{LINE}\n")
    assert (len(found), list(damaged)) == (701, ["file:701"])


def test_a_flaw_in_one_element_spoils_no_other(read):
    flawed = LINE.replace('"n": 2', '"n": 2.0')
    assert read(f"[{LINE}, {flawed}]") == (
        [RECEIPT],
        {"file[1]": "the number 2.0 is not a plain safe integer, at $.hands[1].n"},
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "it is empty"),
        (PRETTY[:400], "not JSON: "),
        (PRETTY.replace('"n": 2,', '"n": 2'), "line "),
        (f"{PRETTY}\n{PRETTY}", "use an array, or one on each line"),
        (gzip.compress(LINE.encode())[:-30], "cannot be read"),
        (LINE.encode("utf-16")[:-1], "cannot be read"),
        (
            json.dumps(played(seed="é").whole, ensure_ascii=False).encode("cp1252"),
            "not valid Unicode",
        ),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not JSON"),
        ("[" * 100_000, "nested more than 32 deep"),
        ("[" + "0," * 100_000 + "0]", "more than 100,000 documents"),
        ("[" + "[]," * 2_000_000 + "0]", "more than 2,000,000"),
        (json.dumps(played().ticket), "this is a ticket"),
    ],
    ids=range(12),
)
def test_an_unreadable_file_gets_one_message_with_its_cause(read, data, cause):
    found, damaged = read(data)
    assert (found, list(damaged)) == ([], ["file"])
    assert cause in damaged["file"]


def test_a_zip_bomb_is_refused_in_bounded_memory(read):
    bomb = gzip.compress(b" " * 2**24) * 1000
    tracemalloc.start()
    try:
        found, damaged = read(bomb)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (found, "larger than 64 MiB" in damaged["file"]) == ([], True)
    assert peak < 4 * files.MAX_BYTES


def test_the_size_limit_is_exact_and_counts_bytes(read, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", len(PRETTY.encode()))
    assert read(PRETTY) == ([RECEIPT], {})
    assert "larger than" in read(PRETTY + " ")[1]["file"]


@pytest.mark.parametrize("padding", [3 * 2**20, 5 * 2**20])
def test_a_line_past_the_limit_is_named_and_the_rest_are_read(read, monkeypatch, padding):
    monkeypatch.setattr(files, "MAX_BYTES", 3 * 2**20)
    found, damaged = read(f"{LINE}\n{LINE}\n{LINE}{' ' * padding}\n{LINE}\nx\n")
    assert (len(found), list(damaged)) == (3, ["file:3", "file:5"])


def test_endless_scraps_stop_the_reading(read):
    assert "reading stopped" in read("{}\n" * 1_000_000)[1]["file:1"]


def test_a_folder_gives_its_visible_json_files(tmp_path):
    (tmp_path / "a/b").mkdir(parents=True)
    for name in ("a/x.JSON", "a/b/y.jsonl.gz", "a/._x.json", "a/notes.txt"):
        (tmp_path / name).touch()
    found = files.find([tmp_path / "a"], files.JSON_SUFFIXES)
    assert [path.name for path in found] == ["x.JSON", "y.jsonl.gz"]


def test_a_linked_folder_is_read_once_and_a_pipe_is_named(tmp_path):
    for name in ("a", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "elsewhere/r.json").touch()
    (tmp_path / "a/linked").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "a/circle").symlink_to(tmp_path / "a")
    os.mkfifo(tmp_path / "a/pipe.json")
    pipe, receipt = files.find([tmp_path / "a"], files.JSON_SUFFIXES)
    assert (pipe.message, receipt) == ("not a plain file", tmp_path / "a/linked/r.json")


def test_a_zipped_file_that_was_cut_short_gives_the_lines_before_the_cut(read):
    found, damaged = read(gzip.compress(f"{LINE}\n".encode() * 50, 0)[:-100])
    assert (found, list(damaged)) == ([RECEIPT] * 49, ["file:50", "file"])
