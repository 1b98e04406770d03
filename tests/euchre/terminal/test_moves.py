import pytest

from euchre import teaching
from euchre.terminal.ui.moves import NotAMove, read_move
from tests.euchre.positions import SPADES, led, position, random_hand

ORDER, CALL, LEAD = position(), position(*["pass"] * 4), position(*SPADES)


@pytest.mark.parametrize(
    ("state", "action", "spellings"),
    [
        (LEAD, "play JC", "1|1.|jc| JC |J♣|♣J|J♣\ufe0f|cj|j c|Jack of Clubs|play jc|left bower|j"),
        (LEAD, "play TH", "3|10h|th|h10|10♥|♡10|ten of hearts|10|\uff11\uff10h"),
        (LEAD, "play JS", "js|right"),
        (led("KH"), "play AH", "1|ace"),
        (ORDER, "pass", "1|pass|P|turn it down"),
        (ORDER, "order", "2|order|order it up|Pick it up!|spades|♠"),
        (ORDER, "order alone", "3|alone|go alone|order it up alone|spades, alone"),
        (CALL, "call H", "2|hearts|h|♥|call hearts|heart"),
        (CALL, "call H alone", "3|hearts alone|alone hearts|call H alone"),
    ],
)
def test_moves_are_read_as_people_type_them(state, action, spellings):
    for typed in spellings.split("|"):
        assert read_move(typed, state.view(0)) == action, typed


@pytest.mark.parametrize(
    ("state", "typed", "message"),
    [
        (LEAD, "9", "Which one: 9d or 9c"),
        (LEAD, "6", "choices are 1 to 5"),
        (LEAD, "0", "choices are 1 to 5"),
        (LEAD, "king", "no such card"),
        (LEAD, "jc ah", "such as jc"),
        (LEAD, "call diamonds", "such as jc"),
        (ORDER, "", "such as pass"),
        (ORDER, "not alone", "such as pass"),
        (CALL, "alone", "Name the suit"),
        (CALL, "hearts clubs", "such as pass"),
    ],
)
def test_unclear_text_is_never_guessed_at(state, typed, message):
    with pytest.raises(NotAMove, match=message):
        read_move(typed, state.view(0))


def test_every_choice_is_picked_by_its_number_and_by_its_name():
    for seed in range(30):
        for state in random_hand(seed):
            view = state.view(state.turn)
            for number, action in enumerate(teaching.choices(view), 1):
                assert read_move(str(number), view) == action
                assert read_move(teaching.move_name(view, action), view) == action
