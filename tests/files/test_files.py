import gzip
import io
import json
import sys
import tracemalloc
from pathlib import Path

import pytest

from fairdeal import verify
from fairdeal.files import blocks
from fairdeal.files.json_texts import read_paths
from fairdeal.files.unread import NotRead
from fairdeal.protocol.whole_deck.documents import Receipt
from tests.games import played

RECEIPT = played(seed="é ♠ \u2028 😀 {", label="\x85").whole
LINE = json.dumps(RECEIPT, ensure_ascii=False)
PRETTY = json.dumps(RECEIPT, ensure_ascii=False, indent=4, sort_keys=True)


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
        ("[" + "[]," * 4_000_000 + "0]", "more than 8,000,000"),
        (json.dumps(played().ticket), "this is a ticket"),
    ],
    ids=range(12),
)
def test_an_unreadable_file_gets_one_message_with_its_cause(read, data, cause):
    found, damaged = read(data)
    assert (found, list(damaged)) == ([], ["file"])
    assert cause in damaged["file"]


def test_a_zip_bomb_is_refused_in_bounded_memory(read, monkeypatch):
    monkeypatch.setattr(blocks, "MAX_LENGTH", 2**24)
    bomb = gzip.compress(b" " * 2**24) * 1000
    tracemalloc.start()
    try:
        found, damaged = read(bomb)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (found, "larger than" in damaged["file"]) == ([], True)
    assert peak < 4 * blocks.MAX_LENGTH


def test_the_size_limit_is_exact(read, monkeypatch):
    monkeypatch.setattr(blocks, "MAX_LENGTH", len(PRETTY))
    assert read(PRETTY) == ([RECEIPT], {})
    assert "larger than" in read(PRETTY + " ")[1]["file"]


@pytest.mark.parametrize("padding", [3 * 2**20, 5 * 2**20])
def test_a_line_past_the_limit_is_named_and_those_before_it_are_read(read, monkeypatch, padding):
    monkeypatch.setattr(blocks, "MAX_LENGTH", 3 * 2**20)
    found, damaged = read(f"{LINE}\n{LINE}\n{LINE}{' ' * padding}\n{LINE}\nx\n")
    assert (len(found), list(damaged)) == (2, ["file:3"])


def test_endless_short_lines_stop_the_reading_after_the_lines_before_them(read):
    found, damaged = read(f"{LINE}\n" + "{}\n" * 1_000_000)
    assert (found, len(damaged)) == ([RECEIPT], 10_001)
    assert "reading stopped" in damaged["file:10002"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (f"```json\n{PRETTY}\n```", "'```json'"),
        (PRETTY.replace('"', "\u201c"), "'\u201cformat\u201c: "),
        (f"Here is your receipt: {LINE}", "'Here is your receipt: "),
        (f"{PRETTY}\nRegards", "'Regards'"),
        (b"%PDF-1.7\n%\xe2\xe3\n1 0 obj\n", "'%PDF-1.7'"),
        (f"secret {'ab' * 32}", "'secret ...'"),
    ],
    ids=["fence", "curly", "sentence", "after", "pdf", "key"],
)
def test_what_is_not_json_is_shown_with_how_a_receipt_starts(read, text, found):
    [message] = read(text)[1].values()
    assert f"found {found}" in message
    assert message.endswith('a receipt starts with {"format": "fairdeal/1"')


def test_the_services_answer_stands_for_its_receipt(read):
    game = played()
    answer = {"game_id": game.ticket["game_id"], "receipt": game.parts[0]}
    assert read(json.dumps(answer, indent=2)) == ([game.parts[0]], {})
    assert read(f"junk\n{json.dumps(answer)}")[0] == [game.parts[0]]
    assert verify([answer, game.whole]).verdict == "consistent"
    assert "$.game_id" in read(json.dumps({**answer, "game_id": "0" * 64}))[1]["file"]


class OneByteAtATime(io.RawIOBase):
    def __init__(self, data):
        self.data = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.data.readinto(memoryview(buffer)[:1])


@pytest.mark.parametrize("zipped", [bytes, gzip.compress])
def test_a_pipe_that_gives_one_byte_at_a_time_reads_the_same(monkeypatch, zipped):
    pipe = io.BufferedReader(OneByteAtATime(zipped(LINE.encode("utf-16-le"))))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(pipe))
    assert [found.json() for found in read_paths(Receipt, [Path("-")], NotRead())] == [RECEIPT]


def test_a_zipped_file_that_was_cut_short_gives_the_lines_before_the_cut(read):
    found, damaged = read(gzip.compress(f"{LINE}\n".encode() * 50, 0)[:-100])
    assert (found, list(damaged)) == ([RECEIPT] * 49, ["file:50", "file"])
