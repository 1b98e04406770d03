import json
import re
from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from pathlib import Path

import pytest

from fairdeal.audit import hand_figures
from fairdeal.external.sites.schemes import SCHEMES
from tests.games import played
from tests.rounds import honest


def rounds(scheme, count, /, **changes):
    return [honest(nonce, scheme) | changes for nonce in range(count)]


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_short_honest_history_is_not_flagged_and_its_power_is_stated(audit, scheme):
    found = audit(rounds(scheme, 30) * 2, "--json").json
    assert (found["outcome"], found["hands"], found["incomplete"]) == ("clear", 30, [])
    assert re.match("No sign of rigging[^.]*the operator chose which games", found["conclusion"][0])
    assert any("would probably be missed" in limit for limit in found["limits"])
    assert ("known to be biased" in " ".join(found["conclusion"])) == SCHEMES[scheme].biased


def test_cards_come_from_the_seeds_or_from_the_record_with_one_result(audit):
    rows = rounds("duel-blackjack", 50)
    hands = [{"player": row["cards"][:4:2], "dealer": row["cards"][1:4:2]} for row in rows]
    hidden = [
        r | h | {"cards": None, "server_seed": None} for r, h in zip(rows, hands, strict=True)
    ]
    forms = [
        rows,
        hidden,
        rounds("duel-blackjack", 50, cards=None),
        rounds("duel-blackjack", 50, scheme=None),
    ]
    whole, *others = (audit(form, "--json").json["tests"] for form in forms)
    assert (others, len(whole)) == ([whole] * 3, 41)


def test_a_site_that_picks_its_rounds_is_flagged_though_each_follows_from_its_seeds(audit):
    rows = [row for row in rounds("duel-blackjack", 900) if row["cards"][0][0] not in "AKQJ"]
    ran = audit(rows, "--html", "report.html")
    assert (ran.status, ran.out.split()[0], "Every bet follows" in ran.out) == (
        1,
        "FLAGGED",
        True,
    )
    page = Path("report.html").read_text()
    assert ("do not look like chance" in page, "How the games ended" in page) == (True, False)


def test_the_shortage_that_is_said_to_be_needed_is_the_least_that_is_flagged(audit):
    rows = rounds("duel-blackjack", 900)
    pairs = [row for row in rows if row["cards"][0][0] == row["cards"][2][0]]
    others = [row for row in rows if row not in pairs]

    def with_pairs(count):
        found = audit(pairs[:count] + others[: 600 - count], "--json").json
        (test,) = (t for t in found["tests"] if t["name"] == "player: pairs (duel-blackjack)")
        return test["flagged"], next(limit for limit in found["limits"] if "player, pairs" in limit)

    needed = int(with_pairs(46)[1].split()[-3])
    assert (with_pairs(needed)[0], with_pairs(needed + 1)[0]) == (True, False)


def test_the_known_bias_is_found_in_a_long_history(audit):
    tests = audit(rounds("bcgame-videopoker", 2500), "--json").json["tests"]
    assert any(test["flagged"] and "neighbours" in test["name"] for test in tests)


def test_cards_that_depend_on_the_play_cannot_flag_an_honest_site(audit):
    rows = []
    for row in rounds("duel-blackjack", 600, server_seed=None):
        first, up, second, hole, _ = row["cards"]
        shown = hole if hole[0] in "TJQKA" else "?"
        rows.append(row | {"cards": None, "player": [first, second, "KS"], "dealer": [up, shown]})
    ran = audit(rows)
    assert (ran.status, "The dealer's up card" in ran.out) == (0, True)


@pytest.mark.parametrize(
    ("rows", "status", "said"),
    [
        (rounds("stake-blackjack", 9, scheme=None), 2, "no one scheme alone fits"),
        (rounds("duel-blackjack", 9, cards=None, server_seed=None), 2, "no opening cards"),
        (
            rounds("stake-hilo", 9) + rounds("duel-blackjack", 2, scheme=None, cards="AS AS AS"),
            3,
            "INCOMPLETE",
        ),
        (rounds("stake-videopoker", 9, cards="AS KS QS JS TS"), 1, "9 bets failed"),
        ([*rounds("stake-hilo", 9), {"nonce": 1}], 2, "no client seed"),
        (rounds("stake-hilo", 9, cards=None), 3, "nothing shows that the site dealt it"),
        (rounds("stake-hilo", 9, note="AS AS"), 3, "looks like cards was not read"),
    ],
    ids=range(7),
)
def test_what_was_not_tested_is_said(audit, rows, status, said):
    ran = audit(rows)
    assert (ran.status, said in ran.out, "No sign of rigging" in ran.out) == (status, True, False)


def test_final_hands_given_as_the_draw_order_are_not_flagged_without_a_word(audit):
    rows = [honest(nonce, count=10) for nonce in range(600)]
    for row in rows:
        dealt, replacements = row["cards"][:5], iter(row["cards"][5:])
        row["cards"] = [card if card[0] in "JQKA" else next(replacements) for card in dealt]
    ran = audit(rows)
    assert ("give them as --final" in ran.out, "What was flagged" in ran.out) == (True, False)
    ran = audit([row | {"server_seed": None} for row in rows])
    assert ("Rotate your seed" in ran.out, "would be flagged too" in ran.out) == (True, True)


def test_a_bridge_event_is_sent_to_check(run):
    assert "`fairdeal check`" in run("audit", "event.sqd").err


def test_a_history_is_known_on_standard_input_but_never_hides_a_receipt(run):
    text = json.dumps(rounds("stake-hilo", 3))
    assert run("audit", "-", "--json", stdin=text).json["hands"] == 3
    assert run("audit", "-", "--seat", 0, stdin=text).status == 2
    Path("a.json").write_text(text)
    Path("b.json").write_text(json.dumps(played().whole))
    found = run("audit", ".", "--json").json
    assert (found["games"], "`fairdeal check`" in found["unreadable"][0]["message"]) == (1, True)


def test_the_numbers_of_poker_hands_are_those_that_the_tests_count():
    found = Counter()
    for ranks in combinations_with_replacement("A23456789TJQK", 5):
        ways = prod(comb(4, count) for count in Counter(ranks).values())
        flushes = 4 if len(set(ranks)) == 5 else 0
        for suits, number in (("SSSSS", flushes), ("SHDCS", ways - flushes)):
            hand = tuple(map("".join, zip(ranks, suits, strict=True)))
            for name, _, holds, _ in hand_figures.POKER_KINDS:
                found[name] += number * holds(hand)
    assert found == {name: number for name, _, _, number in hand_figures.POKER_KINDS}


def test_the_odds_of_two_cards_are_those_of_every_pair_from_the_shoe():
    scheme, hands = SCHEMES["bcgame-baccarat"], list(combinations(hand_figures.DECK * 2, 2))
    figures = [
        *hand_figures.ranks_and_suits(scheme, hands),
        *hand_figures.of_the_game(scheme, hands),
    ]
    for _, _, count, odds in figures:
        assert count == pytest.approx(len(hands) * sum(k * p for k, p in enumerate(odds)))
    blackjack = list(hand_figures.of_the_game(SCHEMES["duel-blackjack"], [("AS", "KD")]))[1]
    assert blackjack[2:] == (1, pytest.approx((161 / 169, 8 / 169)))
