"""The cases that the page's rules run too."""

import json
import unicodedata
from pathlib import Path

import pytest

from fairdeal.files.tables import Row
from fairdeal.issue.draw import entry_refusals, entry_rules, name_search
from fairdeal.issue.draw.entry_types import Options, Refusal

LINES = Path(__file__).with_name("list_cases.jsonl").read_bytes().splitlines()
CASES = [json.loads(line) for line in LINES]


def applied(case):
    rows = [Row(line, cells) for line, cells in enumerate(case["rows"], 1)]
    for row in rows:
        row.is_hidden = row.line in case.get("hidden", ())
        row.unsaved = [place for line, place in case.get("unsaved", ()) if line == row.line]
    return entry_rules.apply(rows, Options(**case.get("options", {})))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_a_case_gives_its_names_or_its_refusal(case):
    if "refusal" in case:
        with pytest.raises(Refusal) as raised:
            applied(case)
        assert (raised.value.code, raised.value.rows) == (case["refusal"], case["refused_rows"])
        assert "{" not in entry_refusals.message(raised.value)
    else:
        found = applied(case)
        assert (found.names, found.chances) == (case["names"], case["chances"])
        assert {code: lines for code, lines in found.notes.items() if lines} == case["notes"]
        assert found.private == case.get("private", {})


def test_a_long_run_of_accents_is_never_normalised(monkeypatch):
    long, real = "a" + "\u0301\u0323" * 100_000, unicodedata.normalize

    def normalize(form, text):
        assert len(text) < 1000
        return real(form, text)

    monkeypatch.setattr(unicodedata, "normalize", normalize)
    rows = [[long], ["Name", long], ["Ann", long], ["Bo", long]]
    assert applied({"rows": rows, "options": {"columns": ["Name"]}}).names == ["Ann", "Bo"]
    for options in [{}, {"columns": [long]}]:
        with pytest.raises(Refusal):
            applied({"rows": [["Ann"], [long]], "options": options})
    assert name_search.names_like(["Ann", "Bo"], long)[0] == []
