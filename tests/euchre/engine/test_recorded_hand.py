import pytest

from euchre.engine.recorded_hand import RecordedHand

DEALT = ["JS JC AS KS QS", "9H TH QH KH AH", "9D TD QD KD AD", "9C TC QC KC TS"]


def test_a_stored_illegal_action_raises_and_names_no_card():
    actions = ["order", "discard 9C", "play JS", "play 9H", "play 9D", "play TC"]
    hand = RecordedHand(3, [cards.split() for cards in DEALT], "9S", (0, 0), "", "", actions)
    assert "TC" in str(hand.replay().error)
    for read in (hand.states, lambda: hand.state):
        with pytest.raises(ValueError, match=r"^action 5 of a recorded hand is not legal$"):
            read()
