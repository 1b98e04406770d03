import hashlib
import json
import re
from pathlib import Path

import pytest

from fairdeal.external.sites.schemes import SCHEMES
from tests.cli.test_explain import SEED as AWKWARD
from tests.cli.test_explain import run_pasted_lines
from tests.cli.test_verify import NASTY
from tests.rounds import SEED, honest

ROUND = honest(7)


@pytest.fixture
def check(run):
    return lambda *rows, flags=("--json",): run("check", "-", *flags, stdin=json.dumps(rows))


def codes(report):
    found = [*report["findings"], *(f for r in report["rounds"] for f in r["findings"])]
    return {finding["code"] for finding in found}


def test_one_round_from_flags_is_at_best_consistent(run):
    ran = run(
        "check",
        "--scheme",
        "Stake VideoPoker",
        "--server-seed",
        SEED,
        "--client-seed",
        "007",
        "--hash",
        ROUND["server_seed_hash"].upper(),
        "--nonce",
        7,
        "--cards",
        ",".join(ROUND["cards"]).lower(),
    )
    assert (ran.status, ran.out.split()[0]) == (0, "CONSISTENT")
    assert "at best consistent" in ran.out


@pytest.mark.parametrize(
    ("change", "status", "code"),
    [
        ({"cards": None}, 3, "no_cards"),
        ({"server_seed_hash": ""}, 3, "no_hash"),
        ({"server_seed": "N/A"}, 3, "not_revealed"),
        ({"server_seed": "Not revealed"}, 3, "not_revealed"),
        ({"server_seed_hash": "0" * 64}, 1, "commitment_mismatch"),
        ({"server_seed_hash": "0" * 64, "cards": []}, 1, "commitment_mismatch"),
        ({"cards": ["2C"] * 5}, 1, "cards_mismatch"),
        ({"cards": ["2C"] * 5, "scheme": None}, 3, "no_scheme_fits"),
    ],
)
def test_what_is_missing_is_partial_and_what_is_wrong_fails(check, change, status, code):
    ran = check(ROUND | change)
    assert (ran.status, codes(ran.json) - ({"no_cards", "possible_slip"} - {code})) == (
        status,
        {code},
    )
    assert check(ROUND | change, flags=()).out.split()[0] == ran.json["verdict"].upper()


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([ROUND | {"cards": "AS AS"}], "Some cards in this record are not"),
        ([ROUND | {"server_seed_hash": "0" * 64}], "A server seed in this record does not fit"),
        (
            [ROUND | {"server_seed": None, "cards": c} for c in ("AS", "KS")],
            "two different results",
        ),
    ],
)
def test_a_failure_is_one_sentence_of_its_cause_and_then_what_to_do(check, rows, said):
    top = (
        check(honest(seed="cd" * 32) | {"cards": None}, *rows, flags=())
        .out.partition("\n\n")[0]
        .splitlines()
    )
    assert (said in top[0], top[0].count("."), "ask the site" in top[-1]) == (True, 1, True)
    assert "Add the cards" not in " ".join(top)


def test_a_hex_seed_may_start_with_0x(check):
    assert check(honest(scheme="duel-blackjack") | {"server_seed": f"0x{SEED}"}).status == 0


def test_with_no_cards_the_deal_is_shown(check):
    assert check(ROUND | {"cards": []}).json["rounds"][0]["cards"] == honest(7, count=10)["cards"]
    shown = check(ROUND | {"cards": [], "scheme": ""}, flags=()).out
    assert f"stake-videopoker deals {' '.join(ROUND['cards'])}" in shown


@pytest.mark.parametrize("name", SCHEMES)
def test_with_no_scheme_those_that_fit_are_named(check, name):
    report = check(honest(scheme=name, count=10) | {"scheme": None}).json
    alike = [other for other, scheme in SCHEMES.items() if scheme.deal == SCHEMES[name].deal]
    assert (report["verdict"], report["rounds"][0]["schemes"]) == ("consistent", alike)
    assert ("biased_shuffle" in codes(report)) == name.startswith("bcgame")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"nonce": 8}, "with nonce 7"),
        ({"nonce": 6}, "with nonce 7"),
        ({"server_seed": "007", "client_seed": SEED}, "the seeds swapped"),
        (
            honest(scheme="duel-blackjack") | {"server_seed": "007", "client_seed": SEED},
            "the seeds swapped",
        ),
        ({"server_seed": ROUND["server_seed_hash"]}, "the hash was given as the server seed"),
        ({"server_seed": ROUND["server_seed_hash"], "server_seed_hash": SEED}, "its hash swapped"),
        ({"server_seed_hash": hashlib.sha256(bytes.fromhex(SEED)).hexdigest()}, "decoded from hex"),
        (honest(client="lucky") | {"client_seed": "Lucky"}, "no capital at the start"),
        ({"client_seed": "007 "}, 'client seed "007": a stray space'),
        ({"server_seed": f"\xa0{SEED}"}, "a stray space"),
        (honest(client="lucky ") | {"client_seed": "lucky"}, 'client seed "lucky "'),
        ({"cards": ROUND["cards"][::-1]}, "the right cards in another order"),
        (
            honest(scheme="duel-blackjack") | {"scheme": "stake-hilo"},
            "another scheme: duel-blackjack",
        ),
        ({"server_seed_hash": "0" * 64}, "the hash may be another seed's"),
    ],
)
def test_a_slip_is_named_and_the_verdict_stays(check, change, said):
    ran = check(ROUND | change, flags=())
    assert (ran.status, said in ran.out) == (1, True)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"client_seed": '="007"'}, 'without the ="..." or'),
        ({"client_seed": "'007"}, 'without the ="..." or'),
        ({"server_seed": f"'{SEED}"}, 'without the ="..." or'),
        ({"client_seed": "7"}, 'client seed "007": a spreadsheet dropped its leading zeros'),
        (honest(seed="00" + SEED[2:]) | {"server_seed": SEED[2:]}, "dropped its leading zeros"),
        ({"client_seed": "1.23457E+11"}, "rounded a seed"),
    ],
)
def test_a_spreadsheets_damage_is_named_and_is_no_failure(check, change, said):
    ran = check(ROUND | change, flags=())
    assert (ran.status, said in ran.out, "not revealed" in ran.out) == (3, True, False)
    assert "spreadsheet" in ran.out.splitlines()[0]


def test_a_hash_that_fits_the_seed_is_not_called_another_seeds(check):
    as_hex = hashlib.sha256(bytes.fromhex(SEED)).hexdigest()
    ran = check(ROUND | {"scheme": None, "server_seed_hash": as_hex}, flags=())
    assert (ran.status, "another seed's" in ran.out) == (3, False)


def test_an_unknown_site_is_not_accused(check):
    ran = check(ROUND | {"scheme": None, "nonce": 6}, honest(9) | {"scheme": None}, flags=())
    first = ran.out.splitlines()[0]
    assert (ran.status, "fits its hash, but we do not know how this site deals" in first) == (
        3,
        True,
    )
    assert "under stake-videopoker, it would fit with nonce 7" in ran.out
    assert "name it with --scheme" in ran.out


def test_an_unknown_site_is_said_to_fit_its_hash_only_if_it_does(check):
    unknown = ROUND | {"scheme": None, "cards": ["2C"] * 5}
    assert "fits its hash" not in check(unknown | {"server_seed_hash": None}, flags=()).out
    ran = check(unknown | {"server_seed_hash": "0" * 64})
    assert (ran.status, "commitment_mismatch" in codes(ran.json)) == (1, True)


def test_a_round_that_is_not_revealed_says_to_rotate(check):
    sentence, advice, *_ = check(ROUND | {"server_seed": None}, flags=()).out.splitlines()
    assert ("not revealed yet" in sentence, advice.startswith("Next: Rotate")) == (True, True)


def test_a_seed_revealed_by_a_later_row_is_joined_and_the_order_is_kept(check):
    rows = [honest(n) | {"server_seed": None} for n in range(300)] + [honest(300)]
    rounds = check(honest(0, seed="cd" * 32), *rows).json["rounds"]
    assert [(r["nonce"], r["verdict"]) for r in rounds] == [
        (n, "consistent") for n in [0, *range(301)]
    ]


def test_one_nonce_with_two_results_fails_even_before_the_seed_is_out(check):
    hidden = ROUND | {"server_seed": None}
    assert (
        check(hidden, honest(7, count=9) | {"server_seed": None}, hidden | {"cards": []}).status
        == 3
    )
    ran = check(hidden, hidden | {"cards": []}, hidden | {"cards": honest(8)["cards"]})
    assert (ran.status, "nonce_conflict" in codes(ran.json)) == (1, True)
    assert check(ROUND, honest(7, client="another"), honest(7, seed="cd" * 32)).status == 0


def test_nonce_gaps_are_noted_unless_another_game_fills_them(check):
    ran = check(honest(9), honest(1), honest(2, "stake-hilo"), honest(3), honest(5))
    (note,) = ran.json["findings"]
    assert (ran.status, note["code"]) == (0, "nonce_gap")
    assert "skips nonce 4, 6 to 8;" in note["message"]


def test_the_headline_counts_the_missing_nonces_of_every_seed_pair(check):
    rows = [honest(9), honest(1), honest(9), honest(4, client="b"), honest(6, client="b")]
    lines = check(*rows, flags=()).out.splitlines()
    assert ("skip 8 nonces" in lines[0], "8 nonces missing" in lines[-1]) == (True, True)
    assert check(*rows).json["missing_nonces"] == 8
    assert "nonce" not in check(honest(1), honest(2), flags=()).out.splitlines()[0]


ONE, TWO = honest(seed="11" * 32), honest(scheme="duel-videopoker", seed="22" * 32)


@pytest.mark.parametrize(
    "seeds",
    [
        f"{TWO['server_seed']}\r\n\r\n {ONE['server_seed']}",
        json.dumps([TWO["server_seed"], ONE["server_seed"]]),
        f"Rotations\nhash;previous seed\n{ONE['server_seed_hash']};{TWO['server_seed']}\n"
        f'x;"{ONE["server_seed"]}"',
        json.dumps(
            [
                {"hash": a["server_seed_hash"], "old": {"seed": b["server_seed"]}}
                for a, b in [(ONE, TWO), (TWO, ONE)]
            ]
        ),
        json.dumps({"old": {"seed": ONE["server_seed"]}, "all": [{"seed": TWO["server_seed"]}]}),
    ],
    ids=["lines", "array", "table", "rotations", "wrapped"],
)
def test_seeds_are_joined_by_hashing_and_never_by_position(check, seeds):
    Path("seeds").write_text(seeds)
    rows = [row | {"server_seed": None} for row in (ONE, TWO, ROUND)]
    report = check(*rows, flags=("--json", "--seeds", "seeds")).json
    assert [r["verdict"] for r in report["rounds"]] == ["consistent", "consistent", "partial"]


def test_an_unreadable_row_stops_no_other_and_hides_no_failure(check):
    assert check(ROUND, {}).status == 2
    assert check(ROUND, flags=("--seeds", "absent")).status == 2
    assert (
        check(
            honest(scheme="duel-blackjack") | {"server_seed": "xyz", "server_seed_hash": None}
        ).status
        == 2
    )
    assert check({}, ROUND | {"nonce": 99}).status == 1


def test_of_many_rounds_only_the_wrong_ones_are_listed(check):
    rows = [honest(nonce) for nonce in range(80)]
    rows[70]["cards"].reverse()
    out = check(*rows, flags=()).out
    assert ("1 failed, 79 consistent" in out, re.findall(r", nonce (\d+)", out)) == (True, ["70"])


@pytest.mark.parametrize("name", SCHEMES)
def test_the_derivation_can_be_redone_in_a_shell(check, name):
    row = honest(scheme=name, client=AWKWARD)
    out = check(row, flags=["--explain"]).out
    hashes = run_pasted_lines(out, "sh")
    assert (hashes[0], len(hashes) > 1) == (row["server_seed_hash"], True)
    assert " ".join(row["cards"]) in out


@pytest.mark.parametrize("flags", [(), ("--json",), ("--explain",)])
def test_users_text_never_acts_on_the_terminal(check, flags):
    rows = [honest(1, client=NASTY), honest(3, client=NASTY), ROUND | {"cards": NASTY}]
    assert all(line.isprintable() for line in check(*rows, flags=flags).out.split("\n"))


def test_a_receipt_is_pointed_to_verify(check):
    assert "`fairdeal verify`" in check({"format": "fairdeal/1", "offer": {}}, flags=()).out


def test_the_list_describes_every_scheme(run):
    assert all(name in run("check", "--list").out for name in SCHEMES)
    assert [scheme["name"] for scheme in run("check", "--list", "--json").json] == list(SCHEMES)


@pytest.mark.parametrize(
    "args", ["", "f --nonce 1", "f --scheme dice", "--nonce 1", "f --json --explain"]
)
def test_wrong_usage_is_2(run, args):
    assert run("check", *args.split()).status == 2


def test_endless_bad_rows_stop_the_reading(run):
    unreadable = run("check", "-", "--json", stdin=json.dumps([{}] * 50_000)).json["unreadable"]
    assert (len(unreadable) < 11_000, "reading stopped" in unreadable[-1]["message"]) == (
        True,
        True,
    )
