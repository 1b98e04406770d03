"""Python and JavaScript fill in the same templates, and say the same."""

import json
import re

import pytest

from euchre.engine.cards import LABELS
from euchre.sentences import SENTENCES
from euchre.teaching import FACES
from tests.euchre.told import JOBS, LANGUAGES, in_javascript, in_python, seeded_hands
from tests.web.node import ROOT

# Frames are the largest, since there are four for every action.
HANDS = {"frames": 150, "hints": 400, "reasons": 1500, "refusals": 150, "rules": 1}


def test_the_hands_include_loners_and_stuck_dealers_in_every_seat():
    ends = [hand.states[-1] for hand in seeded_hands(HANDS["frames"])]
    assert {end.maker for end in ends if end.alone} == {0, 1, 2, 3}
    assert {end.dealer for end in ends if len(end.bids) == 8} == {0, 1, 2, 3}
    assert any(end.sitting_out == end.dealer and end.discard is not None for end in ends)


@pytest.mark.parametrize("job", JOBS)
def test_both_languages_give_the_same_json(job):
    hands = seeded_hands(HANDS[job])
    for hand, ours, theirs in zip(
        hands, in_python(job, hands), in_javascript(job, hands), strict=True
    ):
        assert ours == theirs, hand.json


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_template_reaches_a_player(language, monkeypatch):
    marks = set()
    for group, templates in SENTENCES.templates.items():
        for key, template in templates.items():
            marks.add(f"<{group}/{key}>")
            monkeypatch.setitem(templates, key, f"{template}<{group}/{key}>")
    said = json.dumps([language(job, seeded_hands(count)) for job, count in HANDS.items()])
    assert set(re.findall("<.*?>", said)) == marks


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_frame_names_no_card_that_its_seat_has_not_seen(language):
    hands = seeded_hands(HANDS["frames"])
    for hand, steps in zip(hands, language("frames", hands), strict=True):
        for state, frames in zip(hand.states, steps, strict=True):
            tricks = (*(trick.plays for trick in state.tricks), state.trick)
            public = {state.turned, *(card for plays in tricks for _, card in plays)}
            for seat, frame in enumerate(frames):
                hidden = set(range(24)) - public - set(hand.states[0].hands[seat])
                text = json.dumps(frame, ensure_ascii=False)
                assert [
                    card for card in hidden if LABELS[card] in text or FACES[card] in text
                ] == []


def test_the_built_checker_holds_none_of_the_words():
    built = (ROOT / "euchre/web/built/checker.js").read_text(encoding="utf-8")
    sources = re.findall(r"^// (euchre/\S+)$", built, re.MULTILINE)
    assert "euchre/web/bots/play.js" in sources
    assert [path for path in sources if "/words/" in path or path.endswith(".json")] == []
