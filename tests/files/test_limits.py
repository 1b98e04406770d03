import json
import tracemalloc

import pytest

from fairdeal import Sitting, verify
from fairdeal.files import blocks, json_texts
from fairdeal.files.blocks import Block, elements
from tests.games import played
from tests.sittings import play

RECEIPT = played(label='{ " \\').whole


@pytest.fixture
def few_values(monkeypatch):
    for module in (blocks, json_texts):
        monkeypatch.setattr(module, "MAX_VALUES", 1000)


@pytest.mark.parametrize("value", ['"JS"', "1", "{}", "[]"])
def test_too_many_values_are_refused_as_text_and_as_bytes(few_values, value):
    text = '{"deck": [' + f"{value}," * 1000 + "0]}"
    for given in (text, text.encode()):
        assert "values in one JSON text" in verify(given).unreadable[0].message


def test_the_limit_holds_for_a_receipt_within_a_sitting_however_it_is_escaped(few_values):
    sitting = Sitting()
    play(sitting)
    saved = sitting.save()
    saved["games"][0]["receipts"].append("MANY")
    text = json.dumps(saved).replace("MANY", "[" + "1\\u002c" * 1001 + "1]")
    [refused] = verify(text).unreadable
    assert "receipts[" in refused.source and "values in one JSON text" in refused.message


def test_the_limit_is_for_each_receipt_of_an_array(few_values, read):
    text = json.dumps([RECEIPT] * 50)
    assert read(text) == ([RECEIPT] * 50, {})
    assert verify(text).verdict == "consistent"


def test_an_array_of_receipts_is_never_in_memory_as_one_value():
    text = json.dumps([RECEIPT] * 500)
    tracemalloc.start()
    try:
        count = sum(1 for _ in elements(Block("file", 0, text)))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert count == 500 and peak < len(text)


@pytest.mark.parametrize("element", ["{}", "1", "[]"])
def test_an_array_of_too_many_things_is_one_error(read, element):
    found, damaged = read("[" + f"{element}," * blocks.MAX_ELEMENTS + "{}]")
    assert (found, damaged) == ([], {"file": "an array of more than 100,000 documents"})
