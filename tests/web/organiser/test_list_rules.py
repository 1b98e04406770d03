"""The page's rules for lists, on the cases that the command's rules pass."""

import json

import pytest

from tests.web.node import ROOT, evaluate

ORGANISER = (ROOT / "fairdeal/web/organiser").as_uri()
LINES = (ROOT / "tests/issue/draw/list_cases.jsonl").read_text(encoding="utf-8").split("\n")
CASES = {case["case"]: case for case in map(json.loads, filter(None, LINES))}
APPLY = """
    const { applyRules } = await import(`${folder}/list-rules.js`);
    const { NOTES, REFUSALS, WARNINGS } = await import(`${folder}/list-wording.js`);
    return cases.map(({ rows, options = {}, hidden = [], unsaved = [] }) => {
        const given = rows.map((cells, index) => ({
            line: index + 1,
            cells,
            hidden: hidden.includes(index + 1),
            unsaved: unsaved.filter(([line]) => line === index + 1).map(([, place]) => place),
        }));
        try {
            const { names, chances, notes, unmasked } = applyRules(given, options);
            const isWorded = Object.keys(notes).every((c) => NOTES[c] ?? WARNINGS[c]);
            return { names, chances, notes, private: Object.fromEntries(unmasked), isWorded };
        } catch (error) {
            if (!error.lines) throw error;
            const isWorded = error.code in REFUSALS;
            return { refusal: error.code, refused_rows: error.lines, isWorded };
        }
    });
"""


@pytest.fixture(scope="module")
def outcomes():
    found = evaluate(APPLY, folder=ORGANISER, cases=list(CASES.values()))
    return dict(zip(CASES, found, strict=True))


@pytest.mark.parametrize("name", CASES)
def test_a_list_comes_out_as_from_the_command(outcomes, name):
    case = {"private": {}} | CASES[name]
    refused = "refusal" in case
    keys = ["refusal", "refused_rows"] if refused else ["names", "chances", "notes", "private"]
    assert outcomes[name] == {key: case[key] for key in keys} | {"isWorded": True}


def test_a_cell_too_long_for_a_name_is_not_normalised():
    body = """const { tidied } = await import(`${folder}/list-patterns.js`);
        return [1, 1000].map((count) => tidied("e" + "\\u0301".repeat(count))[0]);"""
    assert evaluate(body, folder=ORGANISER) == ["é", "e"]
