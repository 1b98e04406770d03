import json
import tracemalloc

import pytest

from fairdeal import UnreadableError, verify
from fairdeal.files import limits
from fairdeal.files.limits import parse_within_limits
from tests.games import played


@pytest.fixture
def few_texts(monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPEN_TEXTS", 1000)


@pytest.mark.parametrize("between", ["", '"}",', '"\\"}",', "{},"])
def test_too_many_texts_in_one_array_are_refused_whatever_stands_between(few_texts, between):
    with pytest.raises(UnreadableError, match="texts in one object or array"):
        parse_within_limits('{"deck": [' + f'"JS",{between}' * 1001 + '"JS"]}')


def test_the_library_has_the_limit_for_bytes_as_for_text():
    text = "[" + '"JS",' * limits.MAX_OPEN_TEXTS + '"JS"]'
    for given in (text, text.encode()):
        assert "texts in one object or array" in verify(given).unreadable[0].message


def test_an_array_of_receipts_is_within_the_limit_whatever_its_labels_hold(few_texts):
    receipts = [played(label='{ " \\').whole] * 50
    assert parse_within_limits(json.dumps(receipts)) == receipts


def test_many_short_texts_take_little_more_memory_than_their_json(few_texts):
    text = json.dumps([{"deck": ["JS"] * 500}] * 100)
    tracemalloc.start()
    try:
        parse_within_limits(text)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 3 * len(text)


def test_objects_are_counted_even_when_they_hold_only_texts(few_texts, monkeypatch):
    monkeypatch.setattr(limits, "MAX_NON_TEXTS", 1500)
    assert len(parse_within_limits(json.dumps([{"a": "b"}] * 1500))) == 1500
    with pytest.raises(UnreadableError, match="arrays and objects"):
        parse_within_limits(json.dumps([{"a": "b"}] * 1501))


def test_deep_nesting_does_not_get_texts_past_the_limit(few_texts):
    with pytest.raises(UnreadableError, match="nested more than"):
        parse_within_limits('{"a":' * 1001 + json.dumps(["JS"] * 2000) + "}" * 1001)
