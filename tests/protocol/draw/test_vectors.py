import hashlib
import json
import re
from itertools import count

import pytest
from py_arkworks_bls12381 import GT, G1Point, G2Point

import fairdeal
from fairdeal.issue.draw import signatures
from fairdeal.protocol.draw import beacon
from tests.games import codes
from tests.schemas import check_schema, validator
from tests.test_schemas import EDGES, places
from tests.vector_files import committed_texts, scenarios
from vectors.building import GONE, edit
from vectors.draw import building, cases, generate

FOLDER = generate.FOLDER
SCENARIOS = scenarios(FOLDER)
DERIVATIONS = json.loads((FOLDER / "derivations.json").read_bytes())
SPECIFICATION = (FOLDER.parents[1] / "docs" / "draw-protocol.md").read_text(encoding="utf-8")
RANDOMNESS = hashlib.sha256(bytes.fromhex(building.SIGNATURE)).hexdigest()

# Unreadable for a reason that the schema's description leaves to the reader.
PAST_THE_SCHEMA = {
    f"unreadable-{name}"
    for name in (
        "count-past-entries",
        "count-past-names",
        "repeated-key",
        "minus-zero",
        "fraction",
        "exponent",
        "v2-chances-too-few",
        "v2-chances-too-many",
        "v2-chances-past-a-million",
        "v2-prizes-past-entries",
        "v2-prizes-past-chances",
        "v2-prizes-past-entries-with-no-chances",
    )
}


def sha(text):
    return hashlib.sha256(text.encode()).hexdigest()


def order(size, draw_id):
    """From the specification, sharing nothing with the code under test."""
    stream = (byte for k in count() for byte in bytes.fromhex(sha(f"{draw_id}:{RANDOMNESS}:{k}")))
    shuffled, rejected = list(range(size)), set()
    for m in range(size, 1, -1):
        width = 1 if m <= 256 else 2 if m <= 65536 else 4
        while (v := int.from_bytes([next(stream) for _ in range(width)])) >= 256**width // m * m:
            rejected.add(width)
        shuffled[m - 1], shuffled[v % m] = shuffled[v % m], shuffled[m - 1]
    return shuffled, rejected


def test_the_committed_vectors_are_what_the_generator_writes():
    assert committed_texts(FOLDER) == generate.files()


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_gets_its_outcome_and_fits_the_schema_if_it_is_readable(name):
    scenario = SCENARIOS[name]
    texts, tickets, options = scenario["receipts"], scenario["tickets"], scenario.get("options", {})
    report = fairdeal.verify(texts, tickets, **options)
    assert (report.verdict, sorted(codes(report))) == (scenario["verdict"], scenario["codes"])
    assert [game.game_id for game in report.games] == scenario["game_ids"]
    assert fairdeal.verify(texts[::-1], tickets, **options).games == report.games
    assert not any(f.evidence or f.hand for game in report.games for f in game.findings)
    check_schema("report", report.json())

    fits = validator("draw-2" if "v2-" in name else "draw").is_valid(json.loads(texts[0]))
    assert fits == (not name.startswith("unreadable-") or name in PAST_THE_SCHEMA)


def test_the_schema_and_the_reader_agree_on_every_edge_value_in_every_place():
    document = building.result(building.announcement("ABC", 1, distinct=True, label="x"))
    for path, _ in places(document):
        for value in [GONE, *EDGES]:
            changed = edit(document, path, value)
            is_read = not fairdeal.verify(json.dumps(changed)).unreadable
            too_many = path == "offer.count" and value in (4096, 4097)
            assert is_read == (validator("draw").is_valid(changed) and not too_many), changed


def test_the_schema_and_the_reader_of_version_2_agree_too():
    announced = building.announcement2("ABC", [("x", 1)], chances=[1, 2, 3], distinct=True)
    document = building.result(announced)
    for path, _ in places(document):
        for value in [GONE, *EDGES]:
            changed = edit(document, path, value)
            is_read = not fairdeal.verify(json.dumps(changed)).unreadable
            too_many = path == "offer.prizes.0.count" and value in (4096, 4097)
            uneven = value is GONE and path.startswith(("offer.entries.", "offer.chances."))
            fits = validator("draw-2").is_valid(changed)
            assert is_read == (fits and not too_many and not uneven), changed


@pytest.mark.parametrize("file", ["draw-cases.jsonl", "draw-2-cases.jsonl"])
def test_every_outside_case_gets_its_verdict_and_codes(shared_data, file):
    lines = (shared_data / file).read_text(encoding="utf-8").splitlines()
    assert len(lines) > 10
    for case in map(json.loads, lines):
        seen = (
            {"expect": case["draw_id"], "announced": case["announced"]}
            if "announced" in case
            else {}
        )
        report = fairdeal.verify(case["documents"], **seen)
        outcome = report.verdict, sorted(codes(report))
        assert outcome == (case["verdict"], case["codes"]), case["name"]
        ids = [] if case["verdict"] == "unreadable" else [case["draw_id"]]
        assert [game.game_id for game in report.games] == ids


def test_each_real_round_has_its_time_and_randomness_and_one_valid_spelling(shared_data):
    chain = json.loads((shared_data / "drand-quicknet.json").read_bytes())
    assert chain["chain"]["hash"] == signatures.CHAIN_HASH
    # The y of a point and that of its negative add up to the field's prime.
    prime = sum(int.from_bytes(point.to_xy_bytes_be()[48:]) for point in (G1Point(), -G1Point()))
    tried_past_the_prime = 0
    for real in chain["beacons"]:
        number, signature = real["round"], real["signature"]
        assert beacon.due(number) == real["unix_time"]
        assert beacon.randomness(signature) == real["randomness"]
        assert not beacon.is_signature_of(number + 1, signature)
        x = int(signature, 16) % 2**381
        xs = [value for value in (x, x + prime) if value < 2**381]
        spellings = [f"{flags << 381 | value:096x}" for flags in range(8) for value in xs]
        assert [s for s in spellings if beacon.is_signature_of(number, s)] == [signature]
        tried_past_the_prime += len(xs) - 1
    assert tried_past_the_prime


def test_the_signature_outside_the_subgroup_would_pass_a_bare_pairing_check():
    true, false = (
        G1Point.from_compressed_bytes_unchecked(bytes.fromhex(signature))
        for signature in (building.SIGNATURE, cases.FALSE_SIGNATURES["outside-the-subgroup"])
    )
    assert true != false and GT.pairing(true, G2Point()) == GT.pairing(false, G2Point())


@pytest.mark.parametrize("case", DERIVATIONS["orders"], ids=lambda case: case["name"])
def test_the_winners_follow_section_3(case):
    offer = case["offer"]
    assert json.loads(case["jcs"]) == offer
    assert case["draw_id"] == sha(f"fairdeal-draw/1:{case['jcs']}")
    winners = []
    for place in order(len(offer["entries"]), case["draw_id"])[0]:
        name = offer["entries"][place]
        if not (offer.get("distinct") and name in [winner["name"] for winner in winners]):
            winners.append({"entry": place, "name": name})
    assert case["winners"] == winners[: offer["count"]]


@pytest.mark.parametrize("case", DERIVATIONS["orders_2"], ids=lambda case: case["name"])
def test_the_winners_of_version_2_follow_section_3(case):
    offer, names = case["offer"], case["offer"]["entries"]
    assert json.loads(case["jcs"]) == offer
    assert case["draw_id"] == sha(f"fairdeal-draw/2:{case['jcs']}")
    listed = []
    for place, chances in enumerate(offer.get("chances", [1] * len(names))):
        listed += [place] * chances
    whole = [listed[i] for i in order(len(listed), case["draw_id"])[0]]
    left = iter(dict.fromkeys(whole) if offer.get("distinct") else whole)
    won = [(next(left), prize["name"]) for prize in offer["prizes"] for _ in range(prize["count"])]
    assert case["winners"] == [{"entry": i, "name": names[i], "prize": prize} for i, prize in won]


def test_each_size_follows_section_3_and_the_largest_rejects_values_of_every_width():
    for case in DERIVATIONS["sizes"]:
        shuffled, rejected = order(case["size"], case["draw_id"])
        assert case["first_ten"] == shuffled[:10]
    assert rejected == {1, 2, 4}


def test_the_specifications_example_is_true():
    report = fairdeal.verify(re.search(r"```json\n(.*?)```", SPECIFICATION, re.S)[1])
    assert (report.verdict, report.games[0].game_id in SPECIFICATION) == ("consistent", True)
    lines = re.findall(r"printf %s '(.*)' \| sha256sum\n(\w+)", SPECIFICATION)
    assert [sha(text) == hashed for text, hashed in lines] == [True, True]
    assert RANDOMNESS in lines[1][0] and signatures.CHAIN_HASH in SPECIFICATION
