import rfc8785
from hypothesis import given
from hypothesis import strategies as st

from fairdeal.protocol.value_types import canonical

TEXTS = st.text(st.characters(max_codepoint=127)) | st.sampled_from(["é", "\ue000", "😀"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(1 - 2**53, 2**53 - 1) | TEXTS,
    lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner),
)


@given(VALUES)
def test_the_canonical_form_is_rfc_8785s(value):
    assert canonical(value) == rfc8785.dumps(value)


def test_every_ascii_character_is_spelled_and_sorted_as_rfc_8785_does():
    value = {chr(c) * size: chr(c) for c in reversed(range(128)) for size in (2, 1)}
    assert canonical(value) == rfc8785.dumps(value)


def test_keys_past_the_basic_plane_sort_by_their_utf_16():
    assert canonical({"\ue000": 1, "😀": 2}).decode() == '{"😀":2,"\ue000":1}'
