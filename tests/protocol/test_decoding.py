"""`decode_document` is quick, and must accept exactly the documents that `read_document` does."""

import json
import re

import pytest

from fairdeal.protocol.base_documents import AnyDocument
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.formats import DOCUMENTS, decode_document, load_document
from tests.games import KEY, played
from tests.private_games import holdem
from tests.test_schemas import EDGES, places
from vectors.building import GONE, edit
from vectors.draw.building import announcement, announcement2, result

TERMS = {"game": {"name": "x", "n": 0}, "expires": 0, "label": "x"}
SMALL_DEAL = {"seats": 1, "cards": 1, "turned": 1, "first_dealer": 0}
WHOLE = played(hands=1, key=KEY, deck=["a", "b"], deal=SMALL_DEAL, **TERMS)
PRIVATE = holdem(key=KEY, **TERMS)
SAMPLES = {
    document["format"]: document
    for document in (
        edit(WHOLE.whole, "hands.0.play", {"n": 0}),
        {**WHOLE.ticket, "after": [], "time": 0},
        {**PRIVATE.own, "cards": PRIVATE.own["cards"][:1], "play": {"n": 0}},
        {**PRIVATE.ticket, "seen": PRIVATE.ticket["seen"][:1]},
        result(announcement("ABC", 1, distinct=True, label="x")),
        result(announcement2(["A", "B"], [("a", 1)], chances=[2, 1], distinct=True, label="x")),
    )
}


def assert_both_agree(text):
    try:
        expected = load_document(AnyDocument, text)
    except UnreadableError:
        expected = None
    assert decode_document(AnyDocument, text.encode(errors="surrogatepass")) == expected, text
    return expected


@pytest.mark.parametrize("name", DOCUMENTS)
def test_on_every_edge_value_in_every_place(name):
    assert assert_both_agree(json.dumps(SAMPLES[name]))
    for path, _ in places(SAMPLES[name]):
        for value in [GONE, *EDGES]:
            assert_both_agree(json.dumps(edit(SAMPLES[name], path, value)))


@pytest.mark.parametrize("name", DOCUMENTS)
@pytest.mark.parametrize(
    ("plain", "respelled"),
    [
        (r": \d+", ":\t-0"),
        (r": \d+", ": 00"),
        (r": \d+", r"\g<0>.0"),
        (r": \d+", r"\g<0>e0"),
        (r'"\w+": (\d+|"[^"]*")', r"\g<0>, \g<0>"),
        (r'"(\w+)": ', r'"\1": null, \g<0>'),
        (r'"f(ormat)"', r'"\\u0066\1"'),
        (r'"[xAa]"', r'"\\\\"'),
        (r'"[xAa]"', r'"\\""'),
        (r'"[xAa]"', r'"\\ud83c\\udfc6"'),
        (r'"[xAa]"', r'"\\udfc6\\ud83c"'),
        (r'"[xAa]"', '"\udcff"'),
        (r'"[xAa]"', '"\t"'),
        (r"[]}]", r",\g<0>"),
        (r"$", " x"),
    ],
    ids=range(15),
)
def test_on_other_spellings_in_every_place(name, plain, respelled):
    text = json.dumps(SAMPLES[name])
    for match in re.finditer(plain, text):
        assert_both_agree(text[: match.start()] + match.expand(respelled) + text[match.end() :])
