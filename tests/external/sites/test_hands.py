import json
import shlex

import pytest

from tests.rounds import honest

ROLES = ("player", "split", "dealer", "held", "final")


def changed(cards):
    """Each list that differs in one card."""
    for i, card in enumerate(cards):
        other = next(c for c in ("2C", "2D", "3D", "9H", "9S", "QS") if c not in cards)
        yield [*cards[:i], other, *cards[i + 1 :]], card


def flags(row, **hands):
    args = ["check", "--server-seed", row["server_seed"], "--hash", row["server_seed_hash"]]
    args += ["--client-seed", row["client_seed"], "--nonce", row["nonce"]]
    args += ["--scheme", row["scheme"]] if row["scheme"] else []
    for role, places in hands.items():
        cards = places if isinstance(places, str) else " ".join(row["cards"][i] for i in places)
        args += [f"--{role}", cards]
    return args


def as_hands(row):
    """As a player saw the round. Rows with no hands are seated here, as the sites do it."""
    cards, name = row["cards"], row["scheme"]
    hands = {role: row[role] for role in ROLES if role in row}
    if hands or name.endswith("hilo"):
        return hands
    if "videopoker" in name:
        if len(cards) < 7:
            return {"dealt": cards[:5]}
        kept = [cards[0], cards[2], cards[3]]
        return {"held": kept, "final": [cards[0], cards[5], cards[2], cards[3], cards[6]]}
    player, dealer = (cards[:2], cards[2:4]) if "stake" in name else (cards[:4:2], cards[1:4:2])
    return {"player": player + cards[4:5], "dealer": dealer + cards[5:6]}


def test_every_outside_round_fits_as_hands_and_fails_with_any_one_card_changed(run, shared_data):
    texts = [(shared_data / f"site-{name}.jsonl").read_text() for name in ("rounds", "hands")]
    rows = [json.loads(line) for text in texts for line in text.splitlines()]
    seen = [(row | {"cards": None}, hands) for row in rows if (hands := as_hands(row))]
    seen = [(row | hands, hands) for row, hands in seen]
    assert len(seen) > 100
    results = run("check", "-", "--json", stdin=json.dumps([row for row, _ in seen])).json["rounds"]
    for (row, hands), result in zip(seen, results, strict=True):
        assert result["verdict"] == ("consistent" if "server_seed_hash" in row else "partial")
        shown = {role.replace("banker", "dealer"): cards for role, cards in result["hands"].items()}
        assert hands.items() <= shown.items()
    forged = [
        row | {role: other}
        for row, hands in seen
        for role, cards in hands.items()
        for other, _ in changed(cards)
    ]
    results = run("check", "-", "--json", stdin=json.dumps(forged)).json["rounds"]
    assert len(results) == len(forged)
    assert all("cards_mismatch" in [f["code"] for f in r["findings"]] for r in results)


DUEL, LIQD = honest(3, "duel-blackjack", count=12), honest(3, "liqd-blackjack", count=12)
STAKE, POKER = honest(3, "stake-blackjack", count=12), honest(3, "duel-videopoker", count=12)
BACCARAT, HILO = honest(3, "housebets-baccarat", count=12), honest(3, "housebets-hilo")


@pytest.mark.parametrize(
    ("row", "hands", "status", "said"),
    [
        (DUEL, {"player": [0, 2, 4], "dealer": [1, 3, 5, 6]}, 0, "Dealer"),
        (DUEL, {"player": [0, 2, 4]}, 0, "Player"),
        (DUEL, {"player": [0, 2], "dealer": f"{DUEL['cards'][1]} ?"}, 0, "Dealer"),
        (DUEL, {"player": [0, 4, 6], "split": [2, 5, 7], "dealer": [1, 3, 8]}, 0, "Split"),
        (LIQD, {"player": [0, 4, 7], "split": [2, 5, 6], "dealer": [1, 3, 8]}, 0, "Split"),
        (LIQD, {"player": [0, 4, 6], "split": [2, 5, 7]}, 1, "the split cards: expected"),
        (DUEL, {"player": [2, 5], "split": [0, 4]}, 1, "the split exchanged"),
        (DUEL, {"player": [1, 3], "dealer": [0, 2]}, 1, "hands exchanged"),
        (DUEL, {"player": [0, 1, 2, 3]}, 1, "in the order drawn, and not as a hand"),
        (DUEL, {"dealer": [1, 3, 6]}, 3, "only the first two cards were compared"),
        (DUEL, {"player": "? ?"}, 3, "no cards were given"),
        (DUEL, {"held": [0]}, 2, "has no held cards"),
        (DUEL | {"scheme": None}, {"player": [0, 2], "dealer": [1, 3]}, 0, "duel-blackjack"),
        (BACCARAT, {"player": [0, 2], "banker": [1, 3, 4]}, 0, "Banker"),
        (BACCARAT, {"player": [0, 2, 4, 5]}, 2, "at most 3 cards"),
        (STAKE, {"player": [0, 1, 4], "dealer": [2, 3]}, 0, "Player"),
        (STAKE, {"player": [0, 2, 4], "dealer": [1, 3]}, 3, "seating_unknown"),
        (STAKE, {"player": [0, 2]}, 3, "seating_unknown"),
        (STAKE, {"dealer": [1, 3, 7]}, 3, "seating_unknown"),
        (STAKE, {"player": [0, 2], "dealer": [1, 9]}, 1, "cards_mismatch"),
        (POKER, {"held": [3, 1], "final": [5, 1, 6, 3, 7]}, 0, "Held"),
        (POKER, {"held": "-h-h-", "final": [1, 3, 5, 6, 7]}, 0, "Final"),
        (POKER, {"final": [5, 1, 6, 3, 7]}, 0, "Held"),
        (POKER, {"held": "", "final": [5, 6, 7, 8, 9]}, 0, "none"),
        (POKER, {"held": "none", "final": [0, 5, 6, 7, 8]}, 1, "the final cards"),
        (POKER, {"held": [1], "final": [5, 1, 6, 3, 7]}, 1, "the final cards"),
        (POKER, {"held": [5]}, 1, "the held cards"),
        (POKER, {"final": [5, 1, 6, 3, 8]}, 1, "the final cards"),
        (POKER, {"final": [0, 1, 2, 3]}, 2, "must have 5"),
        (POKER, {"held": "HHHHH"}, 3, "no cards were given"),
        (POKER, {"dealer": [0, 1]}, 2, "no dealer's hand"),
    ],
)
def test_hands_as_a_player_saw_them(run, row, hands, status, said):
    ran = run(*flags(row, **hands))
    assert (ran.status, said in ran.out) == (status, True), ran.out


@pytest.mark.parametrize(
    ("row", "cards", "advice"),
    [
        (DUEL, [0, 2, 4], "--player"),
        (DUEL | {"scheme": None}, [0, 2, 4], "--player"),
        (DUEL, [1, 3, 5], "--dealer"),
        (BACCARAT, [0, 2, 4, 1, 3], "--player"),
        (POKER, [0, 5, 2, 6, 4], "--final"),
        (HILO, " ".join(["AS", *HILO["cards"]]), "start card"),
    ],
)
def test_a_hand_typed_as_the_draw_order_is_no_failure_and_the_headline_names_the_flag(
    run, row, cards, advice
):
    ran = run(*flags(row, cards=cards))
    assert (ran.status, advice in ran.out.splitlines()[0]) == (3, True)


def test_the_advice_for_two_hands_can_be_pasted(run):
    headline = run(*flags(DUEL, cards=[0, 2, 4, 1, 3])).out.splitlines()[0]
    assert run(*flags(DUEL), *shlex.split(headline.partition("give them as ")[2][:-1])).status == 0


def test_in_a_file_a_swapped_card_that_looks_like_a_final_hand_still_fails(run):
    cards = POKER["cards"]
    ran = run("check", "-", stdin=json.dumps(POKER | {"cards": [*cards[:4], cards[5]]}))
    assert (ran.status, "Next: Give the cards as" in ran.out, "--final" in ran.out) == (
        1,
        True,
        True,
    )


def test_two_results_for_a_nonce_fail_as_hands_too(run):
    def status(*hands):
        hidden = DUEL | {"server_seed": None, "cards": None}
        rows = [hidden | {"player": player, "dealer": "2S 3S"} for player in hands]
        return run("check", "-", stdin=json.dumps(rows)).status

    assert (status("AS KS", "AS KS 2D"), status("AS KS", "AS QS")) == (3, 1)
