import hashlib
import json
import re
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

import fairdeal
from fairdeal.protocol.findings import WEIGHTS
from tests.schemas import check_schema, validator
from tests.vector_files import committed_texts, scenarios
from vectors import generate

FOLDER = generate.FOLDER
SCENARIOS = scenarios(FOLDER)
DERIVATIONS = json.loads((FOLDER / "derivations.json").read_bytes())
PROTOCOL = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
CHECKERS_CODES = {"illegal_play", "score_mismatch", "bot_deviation"}

# Unreadable for a reason that the schemas' descriptions leave to the reader.
PAST_THE_SCHEMA = {
    f"unreadable-{name}"
    for name in (
        "first-dealer-past-seats",
        "deal-past-deck",
        "seal-seat-repeated",
        "seal-seats-falling",
        "seal-seat-past-seats",
        "seeds-fewer-than-seals",
        "hand-past-capacity",
        "hand-count-past-capacity",
        "number-with-point",
        "number-with-exponent",
        "number-minus-zero",
        "key-repeated",
        "key-repeated-by-escape",
    )
}


def verify(scenario, step=1):
    receipts, tickets = scenario["receipts"][::step], scenario["tickets"][::step]
    return fairdeal.verify(receipts, tickets, **scenario.get("options", {}))


def sha(text):
    return hashlib.sha256(text.encode()).hexdigest()


def fits_schema(text):
    try:
        value = json.loads(text)
    except ValueError:
        return False
    return all(map(fits_its_schema, value if isinstance(value, list) else [value]))


def fits_its_schema(value):
    """A saved player or sitting fits if the tickets and receipts that it stands for do."""
    stated = value.get("format") if isinstance(value, dict) else None
    if stated == "fairdeal-player/1":
        return validator("ticket").is_valid(value | {"format": "fairdeal-ticket/1"})
    if stated == "fairdeal-sitting/1":
        [game] = value["games"]
        receipts = map(validator("receipt").is_valid, map(json.loads, game["receipts"]))
        return validator("ticket").is_valid(game["ticket"]) and all(receipts)
    return validator("ticket" if stated == "fairdeal-ticket/1" else "receipt").is_valid(value)


def test_the_committed_vectors_are_what_the_generator_writes():
    assert committed_texts(FOLDER) == generate.files()


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_gets_its_verdict_codes_and_games(name):
    scenario = SCENARIOS[name]
    report = verify(scenario)
    codes = sorted({finding.code for game in report.games for finding in game.findings})
    assert (report.verdict, codes) == (scenario["verdict"], scenario["codes"])
    assert [game.game_id for game in report.games] == scenario["game_ids"]
    assert verify(scenario, step=-1).games == report.games
    check_schema("report", report.json())


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_schemas_take_a_scenario_exactly_if_it_is_readable(name):
    scenario = SCENARIOS[name]
    fits = [
        *map(fits_schema, scenario["receipts"]),
        *map(validator("ticket").is_valid, scenario["tickets"]),
    ]
    spoiled = name.startswith(("unreadable-", "damage-"))
    assert len(verify(scenario).unreadable) == spoiled
    assert fits.count(False) == (spoiled and name not in PAST_THE_SCHEMA)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("euchre/*.json")), ids=lambda path: path.stem)
def test_the_euchre_scenarios_and_their_reports_fit_the_schemas(path):
    scenario = json.loads(path.read_bytes())
    for text in scenario["receipts"]:
        check_schema("receipt", json.loads(text))
    for ticket in scenario["tickets"]:
        check_schema("ticket", ticket)
    check_schema("report", verify(scenario).json())


def test_every_code_has_a_scenario():
    others = [json.loads(path.read_bytes()) for path in FOLDER.glob("*/scenarios/*")]
    covered = {code for s in [*SCENARIOS.values(), *others] for code in s["codes"]}
    # `beacon_not_checked` depends on the verifier, and not on its input.
    assert covered == set(WEIGHTS) - CHECKERS_CODES - {"beacon_not_checked"}
    euchre = [json.loads(path.read_bytes()) for path in FOLDER.glob("euchre/*.json")]
    assert {code for s in euchre for code in s["codes"]} >= CHECKERS_CODES


@pytest.mark.parametrize(
    ("name", "evidence"),
    [
        ("signed-lie", True),
        ("commitment-reused", True),
        ("deck-mismatch", False),
        ("commitment-reused-unsigned", False),
        ("forgery-beside-the-original", False),
        ("unexpected-key", False),
    ],
)
def test_only_what_the_operator_signed_is_evidence(name, evidence):
    findings = [finding for game in verify(SCENARIOS[name]).games for finding in game.findings]
    assert {finding.evidence for finding in findings if finding.weight == "fail"} == {evidence}


@pytest.mark.parametrize("case", DERIVATIONS["shuffles"], ids=lambda case: case["name"])
def test_each_step_of_a_shuffle_follows_from_the_one_before(case):
    check_schema("receipt", {"format": "fairdeal/1", "offer": case["offer"]})
    assert case["hand_seed"] == sha(f"{case['master']}:{case['n']}")
    prefix = f"{case['hand_seed']}:{case['player_seed']}:{case['n']}"
    texts = [f"{prefix}:{k}" for k in range(len(case["blocks"]))]
    assert case["blocks"] == [{"text": text, "hash": sha(text)} for text in texts]
    taken, deck = b"", list(case["deck"])
    for swap in case["swaps"]:
        m = swap["i"] + 1
        width = 1 if m <= 256 else 2
        assert all(value >= 256**width // m * m > swap["value"] for value in swap["rejected"])
        assert swap["value"] < 256**width // m * m and swap["j"] == swap["value"] % m
        taken += b"".join(value.to_bytes(width) for value in [*swap["rejected"], swap["value"]])
    assert "".join(map(sha, texts)).startswith(taken.hex())
    for swap in reversed(case["swaps"]):
        deck[swap["i"]], deck[swap["j"]] = deck[swap["j"]], deck[swap["i"]]
    ranks = {"euchre24": "9TJQKA", "standard52": "23456789TJQKA"}
    labels = case["offer"]["deck"]
    assert deck == (
        labels if isinstance(labels, list) else [r + s for r in ranks[labels] for s in "SHDC"]
    )


def test_values_of_one_and_of_two_bytes_are_rejected_somewhere():
    swaps = [swap for case in DERIVATIONS["shuffles"] for swap in case["swaps"]]
    assert {swap["i"] >= 256 for swap in swaps if swap["rejected"]} == {False, True}


def test_tree_roots_follow_the_recursive_definition():
    def root(seeds):
        if len(seeds) == 1:
            return hashlib.sha256(b"\0" + seeds[0].encode()).digest()
        k = 1 << (len(seeds) - 1).bit_length() - 1
        return hashlib.sha256(b"\1" + root(seeds[:k]) + root(seeds[k:])).digest()

    for tree in DERIVATIONS["trees"]:
        assert root([leaf["seed"] for leaf in tree["leaves"]]).hex() == tree["root"]


def test_game_ids_and_the_signature_are_over_the_stated_text():
    for case in DERIVATIONS["game_ids"]:
        assert json.loads(case["jcs"]) == case["offer"]
        assert case["game_id"] == sha(f"fairdeal/1:{case['jcs']}")
    keys = list(json.loads(DERIVATIONS["game_ids"][-1]["jcs"])["game"])
    assert keys == ["10", "9", "name", "\U0001f0a1", "\ufb33"]
    (case,) = DERIVATIONS["signatures"]
    check_schema("receipt", case["receipt"] | {"signature": case["signature"]})
    key = Ed25519PublicKey.from_public_bytes(
        bytes.fromhex(case["receipt"]["offer"]["operator_key"])
    )
    key.verify(bytes.fromhex(case["signature"]), case["jcs"].encode())


def test_the_specifications_name_every_code():
    pages = [FOLDER.parent / "docs" / name for name in ("private-deals.md", "draw-protocol.md")]
    texts = PROTOCOL + "".join(page.read_text(encoding="utf-8") for page in pages)
    assert [code for code in WEIGHTS if f"`{code}`" not in texts] == []


def test_the_specifications_example_is_true():
    (game,) = fairdeal.verify(re.search(r"```json\n(.*?)```", PROTOCOL, re.S)[1]).games
    assert f"`{game.game_id}`" in PROTOCOL
    assert [finding.code for finding in game.findings] == ["not_revealed", "no_ticket", "unsigned"]
    text, hashed = re.search(r"printf %s '(.*)' \| sha256sum\n(\w+)", PROTOCOL).groups()
    assert sha(text) == hashed
