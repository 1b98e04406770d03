"""No pass, slip or excuse comes from luck, or from another scheme for each round."""

import json
import random

import pytest

from fairdeal.external.sites.bets import Bet, Hands
from fairdeal.external.sites.comparing import compare
from fairdeal.external.sites.deals import BCGAME_ORDER as DECK
from fairdeal.external.sites.histories import Histories
from fairdeal.external.sites.schemes import SCHEMES
from tests.rounds import SEED, honest

UNNAMED = {"scheme": None}
POKER = ("stake-videopoker", "bcgame-videopoker")


def hilo(rounds, count=1, **seeds):
    return [honest(nonce, "stake-hilo", count=count, **seeds) for nonce in range(rounds)]


def each(rows, change):
    return [row | change for row in rows]


def false(row):
    cards = row["cards"]
    return row | {"cards": [*cards[:-1], next(card for card in DECK if card not in cards)]}


SEVEN = {"client_seed": "7"}
LONG = "123456789012345678"
ROUNDED = {"client_seed": "1.23457E+17"}
ZEROS = "00" + SEED[2:]
DUEL = honest(3, "duel-blackjack")
STAKE = honest(3, "stake-blackjack")
FIVE = hilo(3, 5)
DAMAGED = {"spreadsheet_damage"}

# Rounds, their verdicts, and the codes of all findings but notes. The page's tests use them too.
CASES = {
    "a scheme for each round": (
        [honest(nonce, POKER[nonce % 2]) | UNNAMED for nonce in range(4)],
        ["partial"] * 4,
        {"no_one_scheme"},
    ),
    "a scheme for each seed pair": (
        [honest(1, name, client=name) | UNNAMED for name in POKER],
        ["consistent"] * 2,
        set(),
    ),
    "a scheme for each game": (
        each([honest(1) | {"game": "Video Poker"}, FIVE[2] | {"game": "Hilo"}], UNNAMED),
        ["consistent"] * 2,
        set(),
    ),
    "another game's scheme": (
        [honest(2, "stake-hilo", count=20) | UNNAMED | {"game": "Video Poker"}],
        ["partial"],
        {"no_scheme_fits"},
    ),
    "two games on one nonce": (
        [
            honest() | UNNAMED | {"game": "Hilo", "cards": "2S 2S 2S"},
            honest() | UNNAMED | {"game": "Baccarat", "cards": "3S 3S 3S"},
        ],
        ["partial"] * 2,
        {"no_scheme_fits"},
    ),
    "one false round": (
        each([*FIVE[:2], false(FIVE[2])], UNNAMED),
        ["partial"] * 3,
        {"no_one_scheme", "no_scheme_fits"},
    ),
    "one false hash": (
        each([*FIVE[:2], FIVE[2] | {"server_seed_hash": "1" * 64}], UNNAMED),
        ["consistent", "consistent", "failed"],
        {"commitment_mismatch", "no_scheme_fits"},
    ),
    "two cards": (each(hilo(1, 2), UNNAMED), ["partial"], {"too_few_cards"}),
    "three cards": (each(hilo(1, 3), UNNAMED), ["consistent"], set()),
    "three cards in three rounds": (each(hilo(3), UNNAMED), ["consistent"] * 3, set()),
    "one round three times": (each(hilo(1) * 3, UNNAMED), ["partial"] * 3, {"too_few_cards"}),
    "one card stated three times": (
        [
            row | UNNAMED | dict.fromkeys(("player cards", "dealt cards"), row["cards"])
            for row in hilo(1)
        ],
        ["partial"],
        {"too_few_cards"},
    ),
    "face-down cards": (
        [DUEL | UNNAMED | {"cards": None, "player": f"{DUEL['cards'][0]} ?", "dealer": "? ?"}],
        ["partial"],
        {"too_few_cards"},
    ),
    "two cards in any order": (
        [STAKE | UNNAMED | {"cards": STAKE["cards"][1::-1]}],
        ["partial"],
        {"too_few_cards"},
    ),
    "five cards in any order": (
        [STAKE | UNNAMED | {"cards": STAKE["cards"][::-1]}],
        ["partial"],
        {"seating_unknown"},
    ),
    "an exact fit beside one in any order": (
        [STAKE | UNNAMED | {"cards": None, "player": STAKE["cards"]}],
        ["consistent"],
        set(),
    ),
    "one card of a named scheme": (hilo(1), ["consistent"], set()),
    "lost zeros": (each(FIVE, SEVEN), ["partial"] * 3, DAMAGED),
    "lost zeros in one-card rounds": (each(hilo(60), SEVEN), ["partial"] * 60, DAMAGED),
    "lost zeros and two cards": (each(hilo(1, 2), SEVEN), ["failed"], {"cards_mismatch"}),
    "lost zeros and a false round": (
        each([*FIVE[:2], false(FIVE[2])], SEVEN),
        ["failed"] * 3,
        {"cards_mismatch"},
    ),
    "other zeros for each round": (
        each([honest(1, client="07"), honest(2, client="007")], SEVEN),
        ["failed"] * 2,
        {"cards_mismatch"},
    ),
    "zeros for only the later round": (
        each([honest(1, client="7"), honest(2)], SEVEN),
        ["consistent", "failed"],
        {"cards_mismatch"},
    ),
    "lost zeros and a false hash": (
        [honest() | SEVEN | {"server_seed_hash": "1" * 64}],
        ["failed"],
        {"commitment_mismatch", "cards_mismatch"},
    ),
    "a formula": ([honest() | {"client_seed": '="007"'}], ["partial"], DAMAGED),
    "an apostrophe": ([honest() | {"client_seed": "'007"}], ["partial"], DAMAGED),
    "a server seed's zeros": (
        each(hilo(1, seed=ZEROS), {"server_seed": SEED[2:]}),
        ["partial"],
        DAMAGED,
    ),
    "a marked server seed and no scheme": (
        [honest() | UNNAMED | {"server_seed": f"'{SEED}"}],
        ["partial"],
        DAMAGED,
    ),
    "a marked server seed and a false card": (
        [false(honest()) | {"server_seed": f"'{SEED}"}],
        ["failed"],
        DAMAGED | {"cards_mismatch"},
    ),
    "a rounded client seed": ([honest(client=LONG) | ROUNDED], ["partial"], DAMAGED),
    "a rounded server seed": (
        [honest(seed=LONG) | {"server_seed": "123456789012345000"}],
        ["partial"],
        DAMAGED,
    ),
    "a rounded seed and a false hash": (
        [honest(client=LONG) | ROUNDED | {"server_seed_hash": "1" * 64}],
        ["failed"],
        {"commitment_mismatch", "cards_mismatch"},
    ),
    "two rounded server seeds with no hash": (
        [
            honest(seed=seed) | {"server_seed": f"{seed[0]}.1E+17", "server_seed_hash": None}
            for seed in (LONG, LONG[::-1])
        ],
        ["partial"] * 2,
        DAMAGED | {"no_hash"},
    ),
    "one card from a seed that looks rounded": (hilo(1, client="1e+5"), ["consistent"], set()),
    "a true seed that looks rounded": (
        [false(honest(1, client="1e+5")), honest(2, client="1e+5")],
        ["failed", "consistent"],
        {"cards_mismatch"},
    ),
}


def findings(report):
    return [finding for result in report["rounds"] for finding in result["findings"]]


def codes(report):
    return {finding["code"] for finding in findings(report)}


@pytest.fixture
def check(run):
    return lambda rows, *flags: run("check", "-", "--json", *flags, stdin=json.dumps(rows)).json


@pytest.mark.parametrize("name", CASES)
def test_rounds_under_one_seed_pair_are_judged_together(check, name):
    rows, verdicts, wanted = CASES[name]
    report = check(rows)
    assert [result["verdict"] for result in report["rounds"]] == verdicts
    assert {f["code"] for f in findings(report) if f["weight"] != "note"} == wanted


@pytest.mark.parametrize(
    ("name", "flags", "verdicts", "wanted"),
    [
        ("a-scheme-for-each-round", [], {"partial"}, {"no_one_scheme"}),
        ("another-sites-cards", ["--scheme=bcgame-baccarat"], {"partial"}, {"no_scheme_for_game"}),
        ("one-card-rounds", [], {"partial"}, {"no_scheme_fits"}),
        ("one-card-rounds", ["--scheme=stake-hilo"], {"failed", "consistent"}, {"cards_mismatch"}),
    ],
)
def test_files_that_once_passed(run, shared_data, name, flags, verdicts, wanted):
    report = run("check", "--json", shared_data / f"faults/sites/{name}.csv", *flags).json
    assert ({result["verdict"] for result in report["rounds"]}, codes(report)) == (verdicts, wanted)


def test_the_last_round_of_a_long_history_counts_for_the_first(check):
    rows = [honest(nonce) | UNNAMED for nonce in range(600)]
    report = check([*rows, honest(600, POKER[1]) | UNNAMED])
    assert [(r["nonce"], r["verdict"]) for r in report["rounds"]] == [
        (nonce, "partial") for nonce in range(601)
    ]


def test_rounds_keep_their_order_when_an_early_one_waits(check):
    report = check([honest(0) | UNNAMED, *(honest(nonce) for nonce in range(1, 600))])
    assert [result["nonce"] for result in report["rounds"]] == list(range(600))


def test_damage_is_found_past_the_rounds_that_are_searched_for_slips(check):
    report = check(each(hilo(600, 3), SEVEN))
    assert (report["verdict"], codes(report)) == ("partial", DAMAGED)


def test_a_named_site_still_has_its_hash_checked(check):
    row = hilo(1, 5)[0] | UNNAMED | {"game": "Hilo", "server_seed_hash": "1" * 64}
    report = check([row], "--scheme=bcgame-baccarat")
    assert codes(report) == {"commitment_mismatch", "no_scheme_for_game"}


def as_round(row, scheme=None, **more):
    seeds = row["server_seed"], row["server_seed_hash"], row["client_seed"]
    return Bet("", SCHEMES.get(scheme), *seeds, row["nonce"], row["cards"], **more)


def results(*rounds):
    return [result for _, result in Histories(None, (), ()).checked([list(rounds)])]


def test_a_sites_own_record_has_not_been_through_a_spreadsheet():
    (result,) = results(as_round(honest() | SEVEN, POKER[0], origin="site"))
    assert result.verdict == "failed"


@pytest.mark.parametrize(("count", "verdict"), [(1, "failed"), (5, "partial")])
def test_an_earlier_rule_is_no_excuse_by_luck(count, verdict):
    row = honest(1, "bcgame-videopoker-2019", count=count)
    assert results(as_round(row, POKER[1], origin="site"))[0].verdict == verdict


@pytest.mark.parametrize(("count", "is_offered"), [(2, False), (4, True)])
@pytest.mark.parametrize(
    "slip",
    [
        lambda row: row | {"nonce": 2},
        lambda row: row | {"cards": row["cards"][::-1]},
        lambda row: row | {"scheme": "housebets-hilo"},
        lambda row: row | {"server_seed_hash": "1" * 64, "scheme": None},
    ],
)
def test_a_slip_is_offered_only_with_enough_cards(check, slip, count, is_offered):
    report = check([slip(honest(1, "stake-videopoker", client="me", count=count))])
    assert ("possible_slip" in codes(report)) == is_offered


def test_a_slip_that_the_hash_shows_needs_no_cards(check):
    report = check(each(hilo(1), {"server_seed": f"{SEED} "}))
    assert "a stray space" in findings(report)[-1]["message"]


@pytest.mark.parametrize(("count", "is_advised"), [(1, False), (2, True)])
def test_a_start_card_is_no_excuse_by_luck(check, count, is_advised):
    row = honest(1, "housebets-hilo", count=count)
    report = check([row | {"cards": ["AS", *row["cards"]]}])
    assert ("cards_are_a_hand" in codes(report)) == is_advised


@pytest.mark.parametrize(
    ("name", "role", "count"),
    [
        ("stake-hilo", "drawn", 1),
        ("stake-videopoker", "held", 1),
        ("stake-videopoker", "held", 2),
        ("stake-blackjack", "player", 2),
        ("stake-blackjack", "dealer", 3),
        ("duel-blackjack", "dealer", 1),
    ],
)
def test_made_up_cards_fit_no_more_often_than_the_stated_chance(name, role, count):
    rng, chances = random.Random(1), []
    for nonce in range(1500):
        hands = (Hands(**{role: rng.sample(DECK, count)}),)
        found = compare(Bet("", None, SEED, None, "me", nonce, [], hands), SCHEMES[name])
        if not found.is_wrong():
            chances.append(found.chance)
    expected = 1500 * max(chances)
    assert len(chances) <= expected + 3 * expected**0.5
