import json

from hypothesis import given, settings
from hypothesis import strategies as st

from fairdeal import Finding, Game, registry, verify
from fairdeal.protocol.private import checks
from fairdeal.protocol.shuffle import DECKS, digest
from tests.games import codes, played
from tests.private_games import holdem
from vectors.building import GONE, edit
from vectors.private.building import PrivateGame

GAME, OPEN_GAME = holdem(), played()
HASHES = st.binary(min_size=32, max_size=32).map(bytes.hex)


@st.composite
def changed_cards(draw):
    """Seat 0's whole receipt, with one value of one face-up card changed."""
    i = draw(st.sampled_from([i for i, card in enumerate(GAME.own["cards"]) if "card" in card]))
    half = draw(st.sampled_from(["by_slot", "by_card"]))
    path, values = draw(
        st.sampled_from(
            [
                ("position", st.integers(0, 10)),
                ("to", st.sampled_from([0, 1, 2, 3, "table"])),
                ("card", st.sampled_from(DECKS["standard52"]) | st.text(max_size=2)),
                ("proof.number", st.integers(0, 51).map("{:04}".format)),
                ("proof.salt", HASHES),
                (f"proof.{half}.{draw(st.integers(0, 6))}", HASHES | st.just(GONE)),
                (f"proof.{half}", st.permutations(GAME.own["cards"][i]["proof"][half])),
                ("proof", st.sampled_from([c["proof"] for c in GAME.own["cards"] if "card" in c])),
            ]
        )
    )
    receipts = values.map(lambda value: edit(GAME.own, f"cards.{i}.{path}", value))
    return draw(receipts.filter(lambda receipt: receipt != GAME.own))


@settings(max_examples=300)
@given(changed_cards())
def test_no_single_change_to_a_card_or_proof_passes(receipt):
    assert verify(receipt).verdict == "failed"


@settings(max_examples=100)
@given(st.just(GAME.own) | changed_cards(), st.data())
def test_any_split_and_order_of_a_games_receipts_gives_one_report(whole, data):
    head = {member: whole[member] for member in ("format", "offer", "player_seeds")}
    parts = [[], [], [], []]
    for card in data.draw(st.permutations(whole["cards"])):
        for part in data.draw(st.lists(st.sampled_from(range(4)), min_size=1, max_size=2)):
            parts[part].append(card)
    receipts = [head | {"cards": cards} for cards in parts if cards]
    receipts += [head | {"end": whole["end"]}, GAME.dealer.offer(), OPEN_GAME.whole]
    tickets = [GAME.ticket, OPEN_GAME.ticket]
    found = verify(data.draw(st.permutations(receipts)), tickets[::-1])
    assert found == verify([whole, OPEN_GAME.whole], tickets)


def test_a_checker_is_shown_a_masters_labels_and_no_game_that_conflicts(monkeypatch):
    shown = []
    game = Game(name="poker/1", check_private=lambda record: shown.append(record) or [])
    monkeypatch.setitem(registry.installed(), game.name, game)
    dealt = PrivateGame(game={"name": game.name}, play={"pot": 1})
    assert verify(dealt.own, dealt.ticket).verdict == "verified"
    assert verify(dealt.audited).verdict == "consistent"
    own, audited = ({card.position: card.card for card in record.cards} for record in shown)
    assert (own, audited) == (dealt.labels | {2: None}, dealt.labels)
    assert (shown[0].play, shown[0].end.card_count) == ({"pot": 1}, 5)
    for other in (edit(dealt.own, "play.pot", 2), edit(dealt.seeded, "player_seeds", ["x"])):
        assert {"conflict", "play_not_checked"} < codes(verify([dealt.own, other]))
    assert "play_not_checked" in codes(verify(played(game={"name": game.name}).whole))
    assert len(shown) == 2


def test_a_checkers_finding_has_no_hand(monkeypatch):
    game = Game(name="poker/1", check_private=lambda _: [Finding.of("illegal_play", "no", 3)])
    monkeypatch.setitem(registry.installed(), game.name, game)
    first = verify(PrivateGame(game={"name": game.name}).own).games[0].findings[0]
    assert (first.code, first.hand) == ("illegal_play", None)


def test_a_version_1_checker_is_not_shown_a_private_deal():
    report = verify(PrivateGame(game={"name": "euchre/1"}).own)
    assert (report.verdict, "play_not_checked" in codes(report)) == ("partial", True)


def test_work_does_not_grow_with_masters_times_seeds(monkeypatch):
    """With equal labels every master agrees with every card, so no comparison can stop early."""
    game, compared, other = PrivateGame(deck=["A"] * 7), [], checks._other

    def counting(labels, card):
        return other((compared.append(label) or label for label in labels), card)

    monkeypatch.setattr(checks, "_other", counting)
    receipts = [
        game.audited | {"master": digest(str(i)), "player_seeds": [str(i)]} for i in range(200)
    ]
    assert "conflict" in codes(verify(map(json.dumps, receipts), game.ticket))
    assert 200 < len(compared) < 200 * 10
