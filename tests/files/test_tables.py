import io

import pytest

from fairdeal.files.tables import Layout, Table, find_header, likeliest_layout


def lines(text):
    return list(io.StringIO(text))


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "; "])
def test_the_header_decides_the_delimiter(delimiter):
    text = f"One, two, three, four\nName{delimiter}Paid\nAnn{delimiter}2,5\n"
    header, layout = find_header(lines(text), lambda row: "Name" in row.cells)
    assert (header.line, header.cells) == (2, ["Name", "Paid"])
    assert layout == Layout(delimiter[0], is_spaced=len(delimiter) > 1)


def test_with_no_header_the_most_cells_decide():
    head = lines("a;b;1,5\nc;d;2\n")
    assert (find_header(head, lambda row: False), likeliest_layout(head).delimiter) == (None, ";")


def test_an_open_quote_spoils_only_its_own_row():
    rows = Table(lines('a,"two\nlines"\nb,"open\nc,d\n'), Layout(","))
    assert [(row.line, row.cells[0], bool(row.fault)) for row in rows] == [
        (1, "a", False),
        (3, "b", True),
        (4, "c", False),
    ]
