from pathlib import Path

import pytest

from fairdeal.audit import missing_nonces
from fairdeal.external.sites.schemes import SCHEMES
from tests.rounds import honest


def is_paired(row):
    return len({card[0] for card in row["cards"]}) < 5


def family(found):
    return [test for test in found["tests"] if test["family"] == "missing nonces"]


def test_a_site_that_skips_every_pair_is_flagged_by_the_deals_that_it_skipped(audit):
    kept = [row for row in map(honest, range(100)) if not is_paired(row)]
    skipped = kept[-1]["nonce"] - kept[0]["nonce"] + 1 - len(kept)
    found = audit(kept, "--json").json
    assert found["outcome"] == "flagged"
    assert found["missing"] == {"nonces": skipped, "tested": skipped, "flagged": True}
    strongest = min(family(found), key=lambda test: test["p"])
    assert (
        f"{skipped} hands with two or more of a rank in {skipped} deals;" in strongest["sentence"]
    )
    assert strongest["corrected"] == pytest.approx(strongest["p"] * len(found["tests"]), abs=0)

    ran = audit(kept, "--html", "report.html")
    assert ran.status == 1
    for text in (ran.out, Path("report.html").read_text()):
        assert "an export of only some bets" in text
        assert f"skips {skipped} nonces" in text


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_missing_nonce_is_dealt_as_it_would_have_been_played(audit, scheme):
    rows = [honest(nonce, scheme) for nonce in range(22)]
    played = audit(rows[1:-1], "--json").json
    found = audit([rows[0], rows[-1]], "--json").json
    assert [test["p"] for test in family(found)] == [test["p"] for test in played["tests"]]
    assert ("can flag its missing nonces" in " ".join(found["conclusion"])) == SCHEMES[
        scheme
    ].biased


def test_nonces_that_other_games_used_are_counted_and_leave_the_audit_clear(audit):
    # After each hand the player bets on another game until it wins, which the same bytes decide.
    rows, is_hand = [], True
    for row in map(honest, range(1500)):
        if is_hand:
            rows.append(row)
        is_hand = not is_hand and row["cards"][0][0] in "TJQKA"
    skipped = rows[-1]["nonce"] + 1 - len(rows)
    found = audit(rows, "--json").json
    assert (found["outcome"], found["incomplete"]) == ("clear", [])
    assert found["missing"] == {"nonces": skipped, "tested": skipped, "flagged": False}
    assert f"skips {skipped:,} nonces" in " ".join(found["conclusion"])


def test_a_nonce_of_another_game_in_the_input_is_not_missing(audit):
    rows = [honest(1), honest(2, "stake-hilo"), honest(3), honest(2, client="other")]
    found = audit(rows, "--json").json
    assert (found["missing"]["nonces"], family(found)) == (0, [])
    found = audit([*rows, honest(5)], "--json").json
    assert (found["missing"]["nonces"], found["missing"]["tested"]) == (1, 1)


def test_a_round_with_no_nonce_fills_no_gap(audit):
    found = audit([honest(1), honest(2) | {"nonce": None}, honest(3)], "--json").json
    assert (found["outcome"], found["missing"]["nonces"]) == ("incomplete", 1)


def test_a_huge_gap_is_tested_up_to_the_limit_and_is_incomplete(audit):
    found = audit([honest(1), honest(10**12)], "--json").json
    assert (found["outcome"], found["missing"]["nonces"]) == ("incomplete", 10**12 - 2)
    assert found["missing"]["tested"] == missing_nonces.MAX_TESTED
    assert "the limit is 10,000" in found["incomplete"][0]


@pytest.mark.parametrize(
    ("change", "outcome"),
    [({"server_seed": None}, "incomplete"), ({"server_seed": "cd" * 32}, "failed")],
)
def test_without_a_true_seed_no_missing_nonce_is_tested(audit, change, outcome):
    found = audit([honest(1) | change, honest(9) | change], "--json").json
    assert (found["outcome"], family(found)) == (outcome, [])
    assert found["incomplete"][0].startswith("7 missing nonces could not be tested")
