"""An unreadable document gives its place as data, and in words that are this project's own."""

import copy
import pickle

import pytest

from fairdeal import UnreadableError
from fairdeal.protocol.formats import read_document
from fairdeal.protocol.whole_deck.documents import Receipt
from tests.games import KEY, played

WHOLE = played(key=KEY).whole
GONE = object()


def refusal(path, value):
    receipt = place = copy.deepcopy(WHOLE)
    for step in path[:-1]:
        place = place[step]
    if value is GONE:
        del place[path[-1]]
    else:
        place[path[-1]] = value
    with pytest.raises(UnreadableError) as raised:
        read_document(Receipt, receipt)
    return raised.value


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("offer", "capacity"), "8", "expected `int`, got `str`"),
        (("offer", "capacity"), True, "expected `int`, got `bool`"),
        (("offer", "capacity"), 0, "expected `int` >= 1"),
        (("offer", "capacity"), 4097, "expected `int` <= 4096"),
        (("offer", "capacity"), 8.0, "a float"),
        (("offer", "deck"), 7, "expected `str | array`, got `int`"),
        (("offer", "deck"), "tarot", "unknown value 'tarot'"),
        (("offer", "deck"), ["a"], "expected `array` of length >= 2"),
        (("offer", "label"), "x" * 257, "expected `str` of length <= 256"),
        (("offer", "deal"), [], "expected `object`, got `array`"),
        (("offer", "operator_key"), "AB" * 32, "expected 64 lower-case hex digits"),
        (("signature",), "ab", "expected 128 lower-case hex digits"),
        (("hands", 2, "dealt", 1, 4), 9, "expected `str`, got `int`"),
        (("hands", 1, "seed"), None, "a null"),
    ],
)
def test_a_wrong_value_is_placed(path, value, cause):
    error = refusal(path, value)
    assert (error.cause, error.path, error.member) == (cause, path, None)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("offer", "deal", "seats"), GONE, "missing member `seats`"),
        (("hands", 1, "x` - at `$.y"), 1, "unknown member `x` - at `$.y`"),
        (("offer", "deal", "first_dealer"), 4, "`first_dealer` must be below `seats`"),
        (("player_seeds",), ["a", "b"], "`player_seeds` must list exactly 1"),
    ],
)
def test_a_fault_of_an_object_names_the_member(path, value, cause):
    error = refusal(path, value)
    assert (error.cause, error.path, error.member) == (cause, path[:-1], path[-1])


def test_the_message_spells_the_path_and_survives_pickling():
    error = pickle.loads(pickle.dumps(refusal(("hands", 2, "deck", 0), 1)))
    assert str(error) == "expected `str`, got `int`, at $.hands[2].deck[0]"
    assert (
        str(UnreadableError("as a released program raises it")) == "as a released program raises it"
    )
