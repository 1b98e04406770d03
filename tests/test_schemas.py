"""The schemas and the reader agree, but for the rules that JSON Schema cannot state.

Those are repeated keys and the spelling of numbers (1.0, 1e0, -0), which parsing hides from a
schema, and the comparisons of one member with another that `breaks_a_comparison` lists.
"""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import fairdeal
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import WEIGHTS
from fairdeal.protocol.formats import read_document
from fairdeal.protocol.whole_deck.documents import Receipt, Ticket
from tests.schemas import validator
from vectors.building import GAME, GONE, KEY, WRONG, Game, edit, nested, seals

FULL = Game(
    seeds=["a", "b"],
    plays=[{"x": [1]}],
    key=KEY,
    seals=seals("ab"),
    game=GAME,
    expires=1,
    label="x",
)
DOCUMENTS = {
    "full": ("receipt", FULL.hands[0] | {"reveal": FULL.final["reveal"]}),
    "bare": ("receipt", Game(plays=[None], deck=["A", "B"], deal=None).final),
    "offer": ("receipt", Game(deck="euchre24").offer),
    "ticket": ("ticket", FULL.saw(1, ["A"])),
}
EDGES = [
    *(None, True, 0.5, -1, 0, 1, 2, 4096, 4097, 2**53 - 1, 2**53, 1 - 2**53, -(2**53)),
    *("", "\ud800", "standard52", "expired", WRONG, WRONG + "\n", WRONG.upper(), WRONG[1:]),
    *(WRONG * 2, WRONG * 2 + "\n", "\U0001f0a1" * 64, "\U0001f0a1" * 256, "x" * 257),
    *([], ["a"], [[]], {}, {"\udc00": 1}, GAME, nested(28), nested(29), nested(30)),
]
VALUES = st.recursive(
    st.sampled_from(EDGES) | st.integers() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text("ab", min_size=1), inner, max_size=2)
    ),
    max_leaves=4,
)


def places(value, prefix=""):
    """Each dotted path in a document, with what is there."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield f"{prefix}{key}", item
            yield from places(item, f"{prefix}{key}.")


def breaks_a_comparison(receipt):
    offer = receipt["offer"]
    seats = [seal["seat"] for seal in offer.get("seals", [])]
    deck = offer["deck"]
    size = len(deck) if isinstance(deck, list) else {"euchre24": 24, "standard52": 52}[deck]
    deal = offer.get("deal")
    return any(
        [
            deal and deal["first_dealer"] >= deal["seats"],
            deal and deal["seats"] * deal["cards"] + deal["turned"] > size,
            deal and any(seat >= deal["seats"] for seat in seats),
            any(a >= b for a, b in pairwise(seats)),
            seats and len(receipt.get("player_seeds", seats)) != len(seats),
            any(hand["n"] > offer["capacity"] for hand in receipt.get("hands", [])),
            "reveal" in receipt and receipt["reveal"]["hand_count"] > offer["capacity"],
        ]
    )


def assert_agreement(kind, document):
    try:
        readable = bool(read_document(Receipt if kind == "receipt" else Ticket, document))
    except UnreadableError:
        readable = False
    valid = validator(kind).is_valid(document)
    assert readable == (valid and not (kind == "receipt" and breaks_a_comparison(document))), (
        document
    )


@pytest.mark.parametrize("kind", ["receipt", "ticket", "draw", "draw-2", "report"])
def test_each_schema_is_json_schema_2020_12(kind):
    Draft202012Validator.check_schema(validator(kind).schema)


@pytest.mark.parametrize("name", ["full", "ticket"])
def test_schema_and_reader_agree_on_every_edge_value_in_every_place(name):
    kind, document = DOCUMENTS[name]
    assert validator(kind).is_valid(document)
    for path, _ in places(document):
        if not {"1", "2", "3", "4"} & set(path.split(".")):  # One element speaks for its list.
            for value in [GONE, *EDGES]:
                assert_agreement(kind, edit(document, path, value))


@settings(max_examples=300)
@given(st.sampled_from(list(DOCUMENTS)), st.data())
def test_schema_and_reader_agree_on_changed_documents(name, data):
    kind, document = DOCUMENTS[name]
    donor = dict(places(DOCUMENTS["full" if kind == "receipt" else "ticket"][1]))
    for _ in range(data.draw(st.integers(1, 3))):
        here = dict(places(document))
        objects = {"", *(path for path, item in here.items() if isinstance(item, dict))}
        # Grafts from a document with every member try the rules on what needs what.
        grafts = [p for p in donor if p.rpartition(".")[0] in objects and not p[-1].isdigit()]
        extras = sorted(f"{path}.extra".lstrip(".") for path in objects)
        change = data.draw(
            st.sampled_from([(path, donor[path]) for path in grafts])
            | st.tuples(st.sampled_from(list(here)), st.just(GONE))
            | st.tuples(st.sampled_from([*here, *extras]), VALUES)
        )
        document = edit(document, *change)
        assert_agreement(kind, document)
        if not document:
            break


@pytest.mark.parametrize("size", [4096, 4097])
def test_schema_and_reader_agree_on_the_largest_deck(size):
    assert_agreement("receipt", edit(DOCUMENTS["offer"][1], "offer.deck", ["A"] * size))


def test_the_report_schema_gives_each_code_its_weight():
    rows = [row["properties"] for row in validator("report").schema["$defs"]["finding"]["anyOf"]]
    allowed = {(code, row["weight"]["const"]) for row in rows for code in row["code"]["enum"]}
    assert allowed == {*WEIGHTS.items(), ("play_not_checked", "note")}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("verdict", "verified"),
        ("games", []),
        ("games.0.verdict", "verified"),
        ("games.0.findings.0.code", "unheard_of"),
        ("games.0.findings.0.evidence", True),
        ("games.0.findings.0.hand", GONE),
        ("unreadable", [{"source": "a.json", "message": "it is empty"}]),
    ],
)
def test_the_report_schema_refuses_a_report_at_odds_with_itself(path, value):
    report = fairdeal.verify(Game().final).json()
    assert validator("report").is_valid(report)
    assert not validator("report").is_valid(edit(report, path, value))
