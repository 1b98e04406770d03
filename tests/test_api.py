import json

import pytest

from fairdeal import UnreadableError, verify
from tests.games import KEY, played


def test_a_receipt_may_be_a_value_text_or_bytes_and_alone_or_in_a_list():
    game = played()
    text = json.dumps(game.whole)
    for given in (
        game.whole,
        [game.whole],
        text,
        "\ufeff" + text,
        text.encode("utf-16"),
        f"[{text}]",
        f"{text}\n{text}",
    ):
        assert verify(given, game.ticket).verdict == "verified"


def test_a_slip_in_an_expected_id_or_key_never_fails_an_honest_game():
    game = played(key=KEY)
    report = verify(game.whole, expect=game.ticket["game_id"].upper(), keys=f" {KEY.public}\n")
    assert report.verdict == "consistent"
    with pytest.raises(UnreadableError, match="64 hex digits"):
        verify(game.whole, keys=[KEY.public[1:]])
