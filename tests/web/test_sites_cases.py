"""The cases of tests/external/sites/cases.jsonl, which `fairdeal check` is given too."""

from tests.external.sites.test_stated_cards import FAULTS
from tests.web.site_cases import CASES, assert_same_as_python, case, expected, outcome


def test_each_case_has_its_verdict_and_codes_and_pythons_cards(run):
    for given, report in zip(CASES, assert_same_as_python(run, CASES), strict=True):
        assert outcome(report) == expected(given), given["name"]


def test_each_json_input_that_a_release_got_wrong(run, shared_data):
    for name, (verdict, _) in FAULTS.items():
        if name.endswith(".json"):
            text = (shared_data / "faults/sites" / name).read_text()
            assert assert_same_as_python(run, [case(text)])[0]["verdict"] == verdict
