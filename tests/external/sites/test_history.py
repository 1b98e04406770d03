import gzip
import json

import pytest

from fairdeal.external.sites.files import history_files
from fairdeal.external.sites.files.card_spellings import read_cards
from fairdeal.external.sites.files.columns import Reading
from fairdeal.files.input_kinds import HISTORY_SUFFIXES
from fairdeal.files.opening import open_files
from fairdeal.files.unread import NotRead
from fairdeal.protocol.findings import Unreadable
from tests.rounds import honest

ROWS = [honest(1), honest(2, client="1e5"), honest(1234, client='é, "x"; y')]
WANTED = [
    (r["server_seed"], r["server_seed_hash"], r["client_seed"], r["nonce"], r["cards"])
    for r in ROWS
]
HEADER = "server_seed,server_seed_hash,client_seed,nonce,cards"


def table(delimiter=",", header=HEADER, extra=()):
    def cell(value):
        text = " ".join(value) if isinstance(value, list) else str(value)
        return '"' + text.replace('"', '""') + '"' if '"' in text or "\n" in text else text

    lines = [header.split(","), *([*row, *extra] for row in WANTED)]
    return "".join(delimiter.join(map(cell, line)) + "\n" for line in lines)


DEEP = '{"a":' * 600 + "1" + "}" * 600
LINES = "".join(json.dumps(row) + "\n" for row in ROWS)


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "f").write_bytes(data.encode() if isinstance(data, str) else data)
        found, damaged = [], {}
        files = open_files([tmp_path / "f"], HISTORY_SUFFIXES, NotRead())
        for r in (row for file in files for row in history_files.bets(file, Reading(), NotRead())):
            if isinstance(r, Unreadable):
                damaged[r.source.removeprefix(str(tmp_path / "f"))] = r.message
            else:
                found.append((r.server_seed, r.hash, r.client_seed, r.nonce, r.cards))
        return found, damaged

    return read


FORMS = {
    "commas": table(),
    "semicolons": table(";"),
    "tabs": table("\t"),
    "spaced": table(", "),
    "camel": table(header="revealedServerSeed,serverSeedHashed,clientSeed,nonce,cards"),
    "words": table(header="Server Seed, HASHED SERVER SEED ,Client-Seed,Nonce,Cards"),
    "title": "[My bets], December\n\n" + table(),
    "empty rows": table().replace("\n", "\n\n,,,,\n"),
    "extra columns": table(header=f"{HEADER},hash,note", extra=["of the bet", "two\nlines"]),
    "header again": table() + HEADER + "\n",
    "windows": table().replace("\n", "\r\n").encode("utf-8-sig"),
    "unicode text": table("\t").encode("utf-16"),
    "zipped": gzip.compress(table().encode()),
    "nonce with a point": table().replace(",2,", ",2.0,").replace(",1234,", ',"1,234",'),
    "json lines": LINES,
    "number as seed": LINES.replace('"1e5"', "1e5"),
    "array": json.dumps(ROWS),
    "number as seed in an array": json.dumps(ROWS).replace('"1e5"', "1e5"),
    "a long number": json.dumps([row | {"n": "@"} for row in ROWS]).replace('"@"', "9" * 5000),
    "too long to hold": json.dumps({"a": ROWS[:1], "pad": ["x" * 2**20] * 10, "b": ROWS[1:]}),
    "pretty array": json.dumps(ROWS, indent=2),
    "array of lines": "[\n" + ",\n".join(map(json.dumps, ROWS)) + "\n]",
    "pretty objects": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "wrapped": json.dumps({"total": 3, "bets": ROWS, "next": None}),
    "after an earlier list": json.dumps({"errors": [], "notes": [{"a": 1}], "bets": ROWS}),
    "in two lists": json.dumps({"bets": ROWS[:1], "pad": "x" * 2**21, "more": ROWS[1:]}),
    "beside its list": json.dumps({"latest": ROWS[0], "bets": ROWS[1:]}),
    "in pages": json.dumps([{"data": {"bets": ROWS[:2]}}, {"data": {"bets": ROWS[2:]}}]),
    "by id": json.dumps({f"bet{i}": row for i, row in enumerate(ROWS)}),
    "two arrays": json.dumps(ROWS[:1]) + "\n\ufeff" + json.dumps(ROWS[1:], indent=1),
    "seeds one level down": json.dumps(
        [{"cards": row["cards"], "fair": {k: row[k] for k in row if k != "cards"}} for row in ROWS]
    ),
    "with NaN": json.dumps([row | {"payout": float("nan")} for row in ROWS], indent=1),
    "pretty objects with commas": ",\n".join(json.dumps(row, indent=2) for row in ROWS),
    "a bad byte in a note": json.dumps([row | {"n": "@"} for row in ROWS])
    .encode()
    .replace(b"@", b"\xe9"),
    "total and footer": table() + "Total,,,1237,\n\nExported on December 1, 2026\n",
    "a cell of 200 kB": table(header=f"{HEADER},note", extra=["x" * 200_000]),
    "two exports": "".join(table().splitlines(True)[:2])
    + "Total,,,1,\n\ufeffMy bets\n"
    + "".join(
        ";".join(f'"{cell}"' for cell in reversed(row)) + "\n"
        for row in [
            HEADER.split(","),
            *([str(c).replace('"', '""') for c in r] for r in WANTED[1:]),
        ]
    ),
    "marked as text": table().replace(",2,", ',="2",').replace(WANTED[0][1], f"'{WANTED[0][1]}"),
    "lists inside": "\n".join(json.dumps({"log": [{"a": 1}], **row}) for row in ROWS),
    "a column for each card": "".join(
        json.dumps(
            {**row, "cards": None} | {f"Card {i + 1}": c for i, c in enumerate(row["cards"])}
        ).replace('"cards": null, ', "")
        + "\n"
        for row in ROWS
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_files_as_people_have_them_read_the_same(read, form):
    assert read(FORMS[form]) == (WANTED, {})


def test_each_object_of_a_document_is_named_by_its_own_line(read):
    text = json.dumps({"note": '{"a\\', "page": {"bets": [ROWS[0], {"nonce": 1}]}}, indent=1)
    assert list(read(text)[1]) == [f":{text.count(chr(10), 0, text.rindex('{')) + 1}"]


@pytest.mark.parametrize(
    "typed",
    [
        "TH AS 2D",
        "10H AS 2D",
        "10h, as, 2d",
        "10♥ A♠ 2♦",
        "♥10 ♠A ♦2",
        "10♥️A♠️2♦️",
        "['Th', 'As', '2d']",
        "10 H-A S-2 D",
        "H10 SA D2",
        ["10h", "♠A", "2D"],
    ],
)
def test_cards_as_people_spell_them(typed):
    assert read_cards(typed) == ["TH", "AS", "2D"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (",2,", ",two,", "not a whole number"),
        (",2,", ",2.000,", "not a whole number"),
        (",2,", ",-2,", "not a whole number"),
        (",2,", ",2,1X ", "'1X' is not a card"),
        (",2,", ",2,AS,", "do not fit the header's 5"),
        (",1e5,", ',"1e5,', "quotes that do not match"),
        (",1e5,", ",,", "no client seed"),
        (",1e5,", "0,1e5,", "not 64 hex digits"),
        (",1e5,", ",\udce9,", "save the file as UTF-8"),
        (",1e5,", f",{'x' * 2000},", "longer than 1,024"),
    ],
    ids=range(10),
)
def test_a_bad_row_is_named_and_the_others_are_read(read, old, new, cause):
    found, damaged = read(("Title\n" + table().replace(old, new)).encode(errors="surrogateescape"))
    assert (found, list(damaged)) == ([WANTED[0], WANTED[2]], [":4"])
    assert cause in damaged[":4"]


@pytest.mark.parametrize(
    "bad",
    [
        '{"nonce": ',
        "7",
        "{}",
        "[" * 5000,
        *(
            json.dumps({**ROWS[0], **change})
            for change in [
                {"cards": [{"rank": 1}]},
                {"client_seed": ["x"]},
                {"nonce": True},
                {"scheme": "roulette"},
                {"clientSeed": "another"},
                {"cards": ["AS"] * 53},
            ]
        ),
    ],
    ids=range(10),
)
@pytest.mark.parametrize("first", [True, False])
def test_a_bad_json_line_is_named_and_the_others_are_read(read, bad, first):
    found, damaged = read(f"{bad}\n{LINES}" if first else f"{LINES}{bad}")
    assert (found, list(damaged)) == (WANTED, [":1" if first else ":4"])


def test_a_long_array_is_streamed_with_its_line_numbers(read):
    text = json.dumps([ROWS[0]] * 12_000 + [{}, ROWS[1]], indent=1)
    found, damaged = read(text)
    assert (len(found), list(damaged)) == (
        12_001,
        [f":{text[: text.index('{}')].count(chr(10)) + 1}"],
    )


@pytest.mark.parametrize(
    ("data", "kept", "cause"),
    [
        ("", 0, "it is empty"),
        ("[]", 0, "holds no bet"),
        (HEADER, 0, "holds no bet"),
        (table(header="server_seed,hash,client_seed,number,x"), 0, "no header names the nonce"),
        (json.dumps(ROWS)[:-1], 3, "may have been cut short"),
        (json.dumps(ROWS)[:-40], 2, "may have been cut short"),
        (json.dumps({"bets": ROWS}, indent=1)[:-40], 0, "may have been cut short"),
        (json.dumps(ROWS).replace(": 1234", ": 12 34"), 2, "reading stopped: not JSON"),
        (json.dumps([*ROWS, "x" * 9 * 2**20]), 3, "longer than 8 MiB"),
        (json.dumps(ROWS)[:-1] + "," + "[" * 10**6, 3, "nested more than 64 deep"),
        (json.dumps(ROWS)[:-1] + "," + "[" * 99 + "]" * 100, 3, "nested more than 64 deep"),
        (json.dumps(ROWS)[:-1] + f', {{"nonce": {DEEP}, "nonce": {DEEP}}}]', 3, "64 deep"),
        (json.dumps(ROWS)[:-1] + "," + "[" * 99 + '"' + "x" * 10 * 2**20, 3, "64 deep"),
        (json.dumps(ROWS)[:-1] + " {}]", 3, "Expecting ','"),
        (json.dumps(ROWS)[:-1] + ",\n]", 3, "remove the comma"),
        (json.dumps({"bets": ROWS})[:-1] + ", }", 0, "remove the comma"),
        (
            json.dumps({"bets": ROWS, "a": ["x" * 2**20] * 10})[:-1] + ", 7: 1}",
            3,
            "a key in quotes",
        ),
        (table() + "\n" * 100 + "x" * 3 * 2**20, 3, "longer than 1 MiB"),
        (f"// my bets\n{json.dumps(ROWS, indent=1)}", 0, "Remove any text around the JSON"),
        (f"```json\n{json.dumps(ROWS)}\n```", 0, "Remove any text around the JSON"),
        (json.dumps(ROWS[0], indent=1)[2:-2], 0, "copy it whole"),
    ],
    ids=range(21),
)
def test_a_file_that_cannot_be_read_to_its_end_says_so(read, data, kept, cause):
    found, damaged = read(data)
    (message,) = damaged.values()
    assert (found, cause in message) == (WANTED[:kept], True)


ONE = json.dumps({**ROWS[0], "cards": "AS KS"})


@pytest.mark.parametrize(
    "data",
    [
        f'{{"export": "v1"}}\n{ONE}\n{{"bets": [{ONE}]}}\n',
        f'{{"bets": [{{"id": 1}}, {ONE}]}}',
        f'{{"bets": [{ONE}, {{"cards": "AS KS"}}]}}',
        f'[{ONE[:-1]}, "log": {json.dumps(["x" * 2**20] * 10)}}}]',
        table() + "short seed,,007,two\n",
        table() + ",,,7,\n",
        table() + "client_seed,server_seed,cards\n" + "007,ab,AS\n",
        f"[{ONE}]\n{table()}",
        table().splitlines(keepends=True)[1] + table(),
        f"{HEADER},,\n" + table().splitlines()[1].replace(" ", ",", 1)[: 138 + 3] + "\n",
    ],
    ids=range(10),
)
def test_no_round_or_card_is_passed_over_in_silence(read, data):
    assert read(data)[1]


@pytest.mark.parametrize("indent", [None, 1])
def test_nan_and_line_numbers_hold_wherever_a_long_file_is_divided(read, indent):
    rows = [{**ROWS[0], "nonce": nonce, "odds": float("nan")} for nonce in range(3000)]
    rows[-1]["nonce"] = "last"
    text = json.dumps(rows, indent=indent)
    found, damaged = read(text)
    line = text.count("\n", 0, text.rindex("{")) + 1
    assert (len(found), list(damaged)) == (2999, [f":{line}"])
