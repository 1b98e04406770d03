"""The fast path may skip any receipt, but an answer that it gives must be the core's."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairdeal import Dealer, Player
from fairdeal.files import json_texts
from fairdeal.protocol.formats import load_document
from fairdeal.protocol.whole_deck.documents import Receipt
from fairdeal.verifier.api import make_policy
from fairdeal.verifier.archive import fast_path
from fairdeal.verifier.outcomes import Worker
from tests.games import DEAL, KEY, played, signed

POLICY = make_policy()
FIRST = {**DEAL, "first_dealer": 0}


def accepted(texts, policy=POLICY):
    """Which texts the fast path accepts, having compared each of those with the core."""
    results = fast_path.judge_quickly(texts, policy, keep_deals=True)
    for text, result in zip(texts, results, strict=True):
        if result:
            receipt = load_document(Receipt, text)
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
def test_honest_games_of_any_shape_are_accepted(texts):
    assert all(accepted(texts))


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
    assert accepted(texts, make_policy("0" * 64, [KEY.public], False)) == [True, False]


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
        ('["a player seed of game"]', '["a player seed of game", "more"]'),
        ('"reveal"', f'"signature": "{"0" * 128}", "reveal"'),
        ('"expires"', f'"operator_key": "{KEY.public}", "expires"'),
        ('"n": 1,', '"n": 1, "play": {},'),
        ('"finished"}}', '"finished"}} x'),
    ],
)
def test_no_reading_rule_is_lost(old, new):
    assert old in GOOD
    changed = GOOD.replace(old, new, 1).encode(errors="surrogateescape")
    assert accepted([GOOD.encode(), changed, GOOD.encode()]) == [True, False, True]


def with_play(play, game=None):
    receipt = played(hands=2, game=game or {"name": "snap/1", "pot": 0}).whole
    receipt["hands"][1]["play"] = play
    return json.dumps(receipt)


PLAYED = with_play({"bets": [1, -2, None], "by": {"é": True}})


@pytest.mark.parametrize("member", ['"pot": 0', '"bets": [1, -2, null]'], ids=["game", "play"])
@pytest.mark.parametrize(
    "value",
    [
        "0.5",
        "1e2",
        "-0",
        "[-0]",
        "[1,\n-0]",
        str(2**53),
        "9" * 30,
        "NaN",
        '"\\ud800"',
        '1, "x": 1',
        '{"a": null, "a": null}',
        "[" * 31 + "]" * 31,
        "[" * 5000,
    ],
    ids=lambda value: value[:12],
)
def test_no_reading_rule_is_lost_in_a_games_own_members(member, value):
    texts = [PLAYED.replace(member, f'"x": {each}').encode() for each in ("null", value)]
    assert accepted(texts) == [True, False]


def test_a_play_may_be_nested_to_the_limit_and_no_deeper():
    plays = [{"x": json.loads("[" * depth + "]" * depth)} for depth in (28, 29)]
    assert accepted([with_play(play).encode() for play in plays]) == [True, False]


def test_a_text_that_could_pass_a_limit_is_left_to_the_core(monkeypatch):
    monkeypatch.setattr(json_texts, "MAX_VALUES", 3000)
    assert accepted([PLAYED.encode(), with_play({"a": [1] * 3000}).encode()]) == [True, False]


@pytest.mark.parametrize("shuffle_only", [False, True])
def test_simulated_games_are_accepted_and_their_play_is_judged(run, shuffle_only):
    run("simulate", "--games", 3, "--jobs", 1, "--out", "games.jsonl")
    honest, cheated, cut = map(json.loads, Path("games.jsonl").read_text().splitlines())
    cheated["hands"][0]["play"]["points"] = [9, 0]
    cut["reveal"]["hand_count"], cut["hands"] = 1, cut["hands"][:1]
    texts = [json.dumps(receipt).encode() for receipt in (honest, cheated, cut)]
    policy = make_policy(shuffle_only=shuffle_only)
    # An audit needs the next deck of the game that was cut short, which only the core gives.
    assert accepted(texts, policy) == [True, True, shuffle_only]
    outcomes = fast_path.judge_quickly(texts, policy, keep_deals=False)
    verdicts = ["consistent"] * 3 if shuffle_only else ["consistent", "failed", "partial"]
    assert [outcome.judged.report.verdict for outcome in outcomes] == verdicts


@pytest.mark.parametrize("text", [GOOD, SIGNED, PLAYED], ids=["unsigned", "signed", "played"])
def test_no_changed_missing_or_added_byte_is_wrongly_accepted(text):
    texts = []
    for i, old in enumerate(text):
        other = "1" if old == "0" else "0"
        texts += [text[:i] + new + text[i + 1 :] for new in (other, "", f" {old}")]
    assert 0 < sum(accepted([text.encode() for text in texts])) < len(texts) / 5


@settings(max_examples=200)
@given(honest(), st.data())
def test_a_value_moved_from_elsewhere_is_never_wrongly_accepted(text, data):
    values = list(re.finditer(rb'"[^"]*"(?!:)|\[[^][]*\]|(?<=[: ])\d+', text))
    here, there = (values[data.draw(st.integers(0, len(values) - 1))] for _ in range(2))
    changed = text[: here.start()] + there[0] + text[here.end() :]
    assert accepted([changed, text])[1]


def test_a_signed_lie_is_not_accepted():
    receipt = json.loads(SIGNED)
    receipt["hands"][1]["turned"] = receipt["hands"][1]["deck"][:1]
    assert accepted([SIGNED.encode(), json.dumps(signed(receipt)).encode()]) == [True, False]


def test_a_false_signature_is_not_accepted():
    forged = {**json.loads(SIGNED), "signature": KEY.sign(b"another message")}
    assert accepted([json.dumps(forged).encode()]) == [False]


def test_every_scenario_that_is_accepted_is_the_cores():
    paths = Path(__file__).parents[3].glob("vectors/scenarios/*.json")
    texts = [text for path in paths for text in json.loads(path.read_text())["receipts"]]
    assert any(accepted([text.encode(errors="surrogatepass") for text in texts]))


def test_a_hand_that_ran_out_of_bytes_is_left_to_the_core(monkeypatch):
    shuffle_all = fast_path.shuffle_all

    def running_out(streams, size):
        decks, enough = shuffle_all(streams, size)
        enough[-1] = False
        return decks, enough

    monkeypatch.setattr(fast_path, "shuffle_all", running_out)
    assert accepted([GOOD.encode()] * 2) == [True, False]
