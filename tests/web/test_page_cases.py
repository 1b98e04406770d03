"""The vectors, the outside cases and generated cases on the page, in Chromium and Firefox."""

import json
import re

import pytest

from tests.schemas import check_schema
from tests.web import cases as generated
from tests.web.node import ROOT
from tests.web.private_cases import private_cases

VECTORS = ROOT / "vectors"


def codes(report):
    return {finding["code"] for game in report["games"] for finding in game["findings"]}


def load(folder):
    return [json.loads(path.read_bytes()) for path in sorted(VECTORS.glob(f"{folder}/*.json"))]


def test_no_name_in_the_pages_shared_scope_hides_one_of_the_browsers(tab, file):
    own_modules = re.sub(
        r"(?ms)^const \$\w+ = \(\(\) => \{$.*?^\}\)\(\);$", "", file.read_text("utf-8")
    )
    names = re.findall(r"(?m)^(?:async )?(?:function\*?|class|const|let) (\w+)", own_modules)
    assert len(names) > 500
    # An element's id is a name on `window` too, but no script relies on that.
    body = "return names.filter((name) => name in window && !document.getElementById(name))"
    assert tab.run(body, names=names) == []


@pytest.mark.parametrize(
    ("folder", "least"), [("scenarios", 200), ("euchre", 20), ("private/scenarios", 20)]
)
def test_every_scenario(tab, folder, least):
    cases = load(folder)
    assert len(cases) > least
    for case, report in zip(cases, tab.verify(cases), strict=True):
        check_schema("report", report)
        found = report["verdict"], sorted(codes(report)), [g["game_id"] for g in report["games"]]
        assert found == (case["verdict"], case["codes"], case["game_ids"]), case["name"]


def test_every_draw(tab):
    cases = load("draw/scenarios")
    for case, report in zip(cases, tab.verify(cases), strict=True):
        found = report["verdict"], sorted(codes(report))
        assert found == (case["verdict"], case["codes"]), case["name"]


def test_every_derivation(tab):
    cases = json.loads((VECTORS / "derivations.json").read_bytes())["shuffles"]
    body = """return Promise.all(cases.map(({offer, n, hand_seed, player_seed}) =>
        fairdeal.derive(offer, {n, seed: hand_seed}, player_seed)))"""
    for case, found in zip(cases, tab.run(body, cases=cases), strict=True):
        assert (found["blocks"], found["deck"]) == (case["blocks"], case["deck"]), case["name"]


def test_every_shared_case(tab, shared_data):
    cases = list(map(json.loads, (shared_data / "receipt-cases.jsonl").read_text().splitlines()))
    assert len(cases) >= 48
    for case, report in zip(cases, tab.verify(cases), strict=True):
        assert report["verdict"] == case["verdict"], case["name"]
        assert codes(report) >= set(case["codes"]), case["name"]
        assert [g["game_id"] for g in report["games"]] == sorted(case["game_ids"]), case["name"]


def test_every_shared_case_of_a_choice_left(tab, shared_data):
    cases = generated.choice_cases(shared_data)
    for case, report in zip(cases, tab.verify(cases), strict=True):
        generated.assert_as_the_case_says(case, report)


def test_every_generated_case_gets_pythons_report(tab):
    cases = generated.cases(100, seed="page") + private_cases(20, seed="page")
    for case, report in zip(cases, tab.verify(cases), strict=True):
        generated.assert_agrees(case, report)


@pytest.mark.parametrize("folder", ["scenarios", "euchre", "private/scenarios"])
def test_every_scenario_can_be_dropped_and_drawn(tab, folder):
    # A dropped ticket counts as one, and options are not files.
    cases = [case for case in load(folder) if case["receipts"] and "options" not in case]
    # The page sorts files itself, and asks about tickets that come with receipts.
    cases = [case for case in cases if not re.search("own-|as-a-sittings", case["name"])]
    # Drawing is slow, and `test_every_scenario` gives Firefox all the verdicts to work out.
    if tab.run("return navigator.userAgent.includes('Firefox')"):
        cases = cases[::4]
    body = """const headings = [];
        for (const {receipts, tickets} of cases) {
          await removeAll();
          const texts = [...receipts, ...tickets.map((ticket) => JSON.stringify(ticket))];
          await drop(texts.map((text, i) => [i, text]));
          headings.push(heading());
        }
        return headings;"""
    for case, heading in zip(cases, tab.run(body, cases=cases), strict=True):
        assert heading.lower() == case["verdict"], case["name"]
