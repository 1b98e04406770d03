"""The quick path may pass over any receipt, but what it vouches for must be the core's answer."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairdeal import Dealer, Player
from fairdeal.api import make_policy
from fairdeal.bulk import fast_path as quick
from fairdeal.bulk.tasks import Worker
from fairdeal.core.open.documents import Receipt
from fairdeal.core.reading import load
from tests.games import DEAL, KEY, played, signed

POLICY = make_policy(None, (), False)
FIRST = {**DEAL, "first_dealer": 0}


def vouched(texts, policy=POLICY):
    """Which texts the screen vouches for, having held each of those to the core."""
    results = quick.screen(texts, policy, keep_deals=True)
    for text, result in zip(texts, results, strict=True):
        if result:
            receipt = load(Receipt, text)
            assert result == Worker(policy, True).outcome(receipt.offer.game_id, [receipt], ()), (
                text
            )
    return [bool(result) for result in results]


@st.composite
def honest(draw):
    seats, text = (
        draw(st.integers(1, 6)),
        st.text(min_size=1, max_size=9).filter(lambda t: "-" not in t),
    )
    deal = {"seats": seats, "cards": draw(st.integers(1, 3)), "turned": draw(st.integers(0, 3))}
    receipt = played(
        draw(text),
        hands=(hands := draw(st.integers(1, 4))),
        capacity=hands + draw(st.integers(0, 5)),
        deck=draw(st.sampled_from(["euchre24", "standard52"])),
        deal={**deal, "first_dealer": draw(st.integers(0, seats - 1))},
        key=draw(st.sampled_from([None, KEY])),
        label=draw(st.none() | text),
    ).whole
    layout = draw(st.sampled_from([(",", ":"), (", ", ": ")]))
    flags = {"sort_keys": draw(st.booleans()), "ensure_ascii": draw(st.booleans())}
    return json.dumps(receipt, separators=layout, **flags).encode()


@given(st.lists(honest(), min_size=1, max_size=5))
def test_honest_games_of_any_shape_are_vouched_for(texts):
    assert all(vouched(texts))


def test_sealed_seeds_and_the_users_expectations_are_checked():
    player = Player(seat=1, sealed=True)
    sealed = Dealer("euchre24", deal=DEAL, seals=[player.seal()])
    player.accept(sealed.offer())
    sealed.take_seeds([player.seed])
    sealed.deal()
    sealed.close()
    whole = sealed.reveal()
    other = {**whole, "offer": {**whole["offer"], "seals": [{"seat": 1, "hash": "0" * 64}]}}
    texts = [json.dumps(receipt).encode() for receipt in (whole, other)]
    assert vouched(texts, make_policy("0" * 64, [KEY.public], False)) == [True, False]


GOOD = json.dumps(played(hands=2, deal=FIRST, label='a "b"', expires=0).whole)
SIGNED = json.dumps(played(hands=2, key=KEY).whole)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"n": 1,', '"n": 1, "n": 1,'),
        ('"n": 1,', '"n": 1, "\\u006e": 1,'),
        ('"deck": [', '"deck": ["AS"], "deck": ['),
        ('"label": "a \\"b\\""', '"label": "x", "label": "\\u0022\\u0022\\u0022\\u0022"'),
        ('"n": 1,', '"n": 1.0,'),
        ('"n": 1,', '"n": true,'),
        ('"dealer": 0', '"dealer": -0'),
        ('"expires": 0', '"expires":\t-0'),
        ('"expires": 0', f'"expires": {2**53}'),
        ('"expires": 0', '"expires": null'),
        ('"label": "a', '"label": "\\udc00'),
        ('"label": "a', '"label": "\\ud800'),
        ('"label": "a', '"label": "\udced\udca0\udc80'),
        ('"label": "a', '"label": "\x01'),
        ('"hand_count": 2', '"hand_count": 3'),
        ('"finished"', '"expired"'),
        ('["seed of game"]', '["seed of game", "more"]'),
        ('"reveal"', f'"signature": "{"0" * 128}", "reveal"'),
        ('"expires"', f'"operator_key": "{KEY.public}", "expires"'),
        ('"expires"', '"game": {"name": "snap/1"}, "expires"'),
        ('"finished"}}', '"finished"}} x'),
    ],
)
def test_no_reading_rule_is_lost(old, new):
    assert old in GOOD
    changed = GOOD.replace(old, new, 1).encode(errors="surrogateescape")
    assert vouched([GOOD.encode(), changed, GOOD.encode()]) == [True, False, True]


@pytest.mark.parametrize("text", [GOOD, SIGNED], ids=["unsigned", "signed"])
def test_no_changed_missing_or_added_byte_is_wrongly_vouched_for(text):
    texts = []
    for i, old in enumerate(text):
        other = "1" if old == "0" else "0"
        texts += [text[:i] + new + text[i + 1 :] for new in (other, "", f" {old}")]
    assert 0 < sum(vouched([text.encode() for text in texts])) < len(texts) / 6


@settings(max_examples=200)
@given(honest(), st.data())
def test_a_value_moved_from_elsewhere_is_never_wrongly_vouched_for(text, data):
    values = list(re.finditer(rb'"[^"]*"(?!:)|\[[^][]*\]|(?<=[: ])\d+', text))
    here, there = (values[data.draw(st.integers(0, len(values) - 1))] for _ in range(2))
    changed = text[: here.start()] + there[0] + text[here.end() :]
    assert vouched([changed, text])[1]


def test_a_signed_lie_is_not_vouched_for():
    receipt = json.loads(SIGNED)
    receipt["hands"][1]["turned"] = receipt["hands"][1]["deck"][:1]
    assert vouched([SIGNED.encode(), json.dumps(signed(receipt)).encode()]) == [True, False]


def test_every_scenario_that_is_vouched_for_is_the_cores():
    paths = Path(__file__).parents[2].glob("vectors/scenarios/*.json")
    texts = [text for path in paths for text in json.loads(path.read_text())["receipts"]]
    assert any(vouched([text.encode(errors="surrogatepass") for text in texts]))


def test_a_hand_that_ran_out_of_bytes_is_left_to_the_core(monkeypatch):
    shuffle_all = quick.shuffle_all

    def running_out(streams, size):
        decks, enough = shuffle_all(streams, size)
        enough[-1] = False
        return decks, enough

    monkeypatch.setattr(quick, "shuffle_all", running_out)
    assert vouched([GOOD.encode()] * 2) == [True, False]
