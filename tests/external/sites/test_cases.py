"""The cases of cases.jsonl, which tests/web/test_sites_cases.py gives to the page."""

import pytest

from tests.web.site_cases import CASES, expected, in_python, outcome


@pytest.mark.parametrize("given", CASES, ids=lambda given: given["name"])
def test_each_case_has_its_verdict_and_codes(run, given):
    assert outcome(in_python(run, given)) == expected(given)
