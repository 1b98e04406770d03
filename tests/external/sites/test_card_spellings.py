import pytest

from fairdeal.external.sites.files.card_spellings import looks_like_cards


@pytest.mark.parametrize("text", ["AS", "♠A♥10", "A♠K♥", "[As, Kd]", "AsKd7h", " ♠A "])
def test_cards_alone_look_like_cards(text):
    assert looks_like_cards(text)


def test_suit_signs_that_could_pair_either_way_do_not_hang_the_reader():
    assert not looks_like_cards("x" + "♠A" * 50 + "x")
    assert looks_like_cards("♠A♠" * 50 + "x")
