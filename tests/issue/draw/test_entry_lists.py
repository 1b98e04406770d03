import gzip
import io
import zipfile

import openpyxl
import pytest

from fairdeal import UnreadableError
from fairdeal.files.tables import Row
from fairdeal.issue.draw import entry_lists, entry_rows, entry_rules
from fairdeal.issue.draw.entry_types import Options

NAMES = ["Ann Lee", "Smith, Jo", "Zoë", "007"]
LINES = "Ann Lee\nSmith, Jo\nZoë\n007\n"
TABLE = 'Id,Name,Note\n1,Ann Lee,\n2,"Smith, Jo","two\nlines"\n3,Zoë,x\n4,007,\n'


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, text in members.items():
            archive.writestr(name.replace("_", "."), text)
    return file.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(name, content, column=None):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return entry_lists.read(tmp_path / name, Options(columns=[column] if column else []))

    return read


SAME = {
    "plain": ("a.txt", LINES, None),
    "no suffix, no last newline": ("a", LINES.strip(), None),
    "Windows": ("a.txt", "\ufeff" + LINES.replace("\n", "\r\n"), None),
    "old Mac": ("a.txt", LINES.replace("\n", "\r"), None),
    "UTF-16": ("a.txt", LINES.encode("utf-16"), None),
    "gzipped": ("a.txt.gz", gzip.compress(LINES.encode()), None),
    "blank lines and padding": ("a.txt", "\n" + LINES.replace("\n", "\u00a0\t\n \n  "), None),
    "copied from a chat": ("a.txt", LINES.replace("\n", " \u202c\n\u200e \u202a"), None),
    "other spaces": ("a.txt", LINES.replace(" ", "\u00a0 \u3000"), None),
    "accents apart": ("a.txt", LINES.replace("ë", "e\u0308"), None),
    "a usual heading": ("a.txt", "Full name:\n" + LINES, None),
    "any heading": ("a.txt", "Wer?\n" + LINES, "wer?"),
    "one column": ("a.csv", 'name\nAnn Lee\n"Smith, Jo"\nZoë\n007\n', None),
    "one column, saved where ; divides": ("a.csv", "Name\n" + LINES, None),
    "one column, no heading": ("a.csv", 'Ann Lee\n"Smith, Jo"\nZoë\n007\n', None),
    "one column, empty ones beside it": (
        "a.csv",
        ',Name,\n,Ann Lee,\n,"Smith, Jo",\n,Zoë,\n,007,',
        None,
    ),
    "a table": ("a.csv", TABLE, " name "),
    "a table as text": ("a.txt", TABLE, "Name"),
    "titles": ("a.csv", '"Raffle, spring"\n\n,,\n' + TABLE + ",,\n", "Name"),
    "spaced": ("a.csv", 'Id, Name\n1, Ann Lee\n2, "Smith, Jo"\n3, Zoë\n4, 007\n', "Name"),
    "semicolons": ("a.csv", "sep=;\nN;Name\n1,5;Ann Lee\n2;Smith, Jo\n3;Zoë\n4;007\n", "Name"),
    "tabs": ("a.tsv", "Name\tN\n" + LINES.replace("\n", "\t1\n"), "Name"),
    "two exports": ("a.csv", TABLE.replace("3,", "\ufeffId,Name,Note\n3,"), "Name"),
    "zipped": ("a.zip", zipped(a_csv=TABLE, b_png=""), "Name"),
    "a sheet": ("a.xlsx", workbook(a=[[None, name] for name in NAMES]), None),
    "sheets": (
        "a.xlsx",
        workbook(notes=[["x"]], a=[["Raffle"], [], ["N", "Who"], *([1, n, "x"] for n in NAMES)]),
        "who",
    ),
}


@pytest.mark.parametrize("form", SAME)
def test_a_list_as_people_keep_it_gives_the_same_names(read, form):
    assert read(*SAME[form]).names == NAMES


REFUSED = {
    "empty": ("a.txt", " \n\n", None, "it is empty"),
    "one line": ("a.txt", "Ann, Bo, Cy", None, "one on each line; it has 1"),
    "long": ("a.txt", "a\n\n" + "x" * 129, None, "line 3 has 129 characters"),
    "endless line": ("a.txt", "x" * 2**21, None, "longer than 1 MiB"),
    "Windows-1252": ("a.csv", LINES.encode("cp1252"), None, "line 3 is not UTF-8"),
    "binary": ("a.txt", b"ab\ncd\0\n", None, "line 2 is not UTF-8"),
    "a draw": ("a.txt", '{\n "format": "fairdeal-draw/1"\n}', None, "it is JSON"),
    "a JSON list": ("a.json", '[\n"a",\n"b"\n]', None, "it is JSON"),
    "rich text": ("a.txt", "{\\rtf1\nAnn\\\nBo}", None, "formatted document"),
    "a document": ("a.docx", zipped(word_xml="<a/>"), None, "holds no list"),
    "two lists": ("a.zip", zipped(a_txt=LINES, b_txt=LINES), None, "several lists"),
    "damaged zip": ("a.xlsx", workbook(a=[["x"]])[:200], None, "cannot be read"),
    "cut gzip": ("a.gz", gzip.compress(LINES.encode())[:-9], None, "cannot be read"),
    "no column chosen": ("a.csv", TABLE, None, "--column; line 1 has 'Id', 'Name', 'Note'"),
    "a table as text": ("a.txt", TABLE, None, "several columns"),
    "pasted columns": ("a.txt", "Ann\ta@x\nBo\tb@x\n", None, "line 1 has a tab"),
    "a late column": ("a.csv", "a\n" * 30 + "b\tc\n", None, "line 31 has a second column"),
    "a typo": ("a.csv", TABLE, "Nmae", "no column is headed 'Nmae'; line 1 has 'Id', 'Name'"),
    "twin columns": ("a.csv", "Name,name\na,b\nc,d\n", "Name", "2 columns headed"),
    "a bare comma": ("a.csv", TABLE + "5,Day, Di,x\n", "Name", "line 7 has more cells"),
    "an open quote": ("a.csv", 'N,Name\n1,a\n2,"b\n3,c\n', "Name", "line 3 has quotes"),
    "two open quotes": ("a.csv", 'N,Name\n1,"a\n2,b"\n3,c\n', "Name", "line 2 has a line break"),
    "a soft line break": ("a.txt", "a\nb\u2028c\n", None, "line 2 has a line break"),
    "a stray cell": ("a.xlsx", workbook(a=[["a"], ["b"], [None, "c"]]), None, "line 3 has a"),
    "heading or entry": ("a.txt", "Raffle\nName\nAnn\nBo\n", None, "line 2, 'Name', may be"),
    "a formula's error": ("a.xlsx", workbook(s=[["a"], ["#N/A"]]), None, "sheet 's': line 2 holds"),
    "only formulas": ("a.xlsx", workbook(a=[["=1"], ["=2"]]), None, "no saved value: lines 1 to 2"),
    "two sheets": ("a.xlsx", workbook(a=[["x"], ["y"]], b=[["z"]]), None, "sheets 'a' and 'b'"),
    "no sheet has it": ("a.xlsx", workbook(a=[["x", "y"]]), "z", "in sheet 'a', line 1 has 'x'"),
}


@pytest.mark.parametrize("form", REFUSED)
def test_a_bad_list_gets_its_cause_and_line(read, form):
    name, content, column, cause = REFUSED[form]
    with pytest.raises(UnreadableError) as raised:
        read(name, content, column)
    assert name in str(raised.value) and cause in str(raised.value)


def test_a_line_of_text_is_never_split_or_unquoted(read):
    names = ['"Al" Bo', "[TAG]x", "a;b", "=1+1", "x" * 128, "Lee, Ann", "\x1b[2J"]
    assert read("a.txt", "\n".join(names)).names == names


def test_a_heading_above_keeps_an_entrant_who_is_named_like_one(read):
    assert read("a.txt", "Entries\nPlayer\nTeam\n").names == ["Player", "Team"]


def test_every_line_that_is_left_out_is_recorded(read):
    found = read("a.csv", "Raffle\nN,Name\n1,a\n2,\nN,Name\n3\n4,b\n", "Name")
    assert (found.names, found.notes["above_heading"], found.heading.line) == (["a", "b"], [1], 2)
    assert (found.notes["no_name"], found.notes["repeated_heading"]) == ([4, 6], [5])


def test_a_note_beside_a_sheets_table_moves_no_cell():
    rows = [Row(1, ["Name"]), Row(2, ["Ann", "paid late"]), Row(3, ["Bo"])]
    assert entry_rules.apply(rows, Options(["Name"]), is_sheet=True).names == ["Ann", "Bo"]


def test_a_sheets_numbers_are_read_as_they_look(read):
    assert read("a.xlsx", workbook(a=[["Ticket"], [1], [2.0], [2.5]])).names == ["1", "2", "2.5"]


def test_reading_stops_at_the_limits(read, monkeypatch):
    monkeypatch.setattr(entry_rules, "MAX_ENTRIES", 3)
    monkeypatch.setattr(entry_rows, "MAX_LINES", 10)
    assert read("a.txt", "a\nb\na\n").chances == [2, 1]
    with pytest.raises(UnreadableError, match=r"line 4 is past the .* chances"):
        read("a.txt", "a\n" * 4)
    with pytest.raises(UnreadableError, match="more than 10 lines"):
        read("a.txt", "\n" * 11)
