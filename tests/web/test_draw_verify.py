"""The JavaScript verifier on public draws: the known answers, and the Python verifier's."""

import json
from collections import Counter
from random import Random

import pytest

from tests.schemas import check_schema
from tests.web.cases import TEXTS, assert_agrees, copied, damage, respell
from tests.web.node import ROOT, evaluate
from tests.web.test_module_vectors import codes, ids, reports, vectors
from vectors.building import KEY, game_id
from vectors.draw.building import IN_TIME, ROUND, SIGNATURE, announcement, announcement2, result
from vectors.draw.cases import ANNOUNCED, FALSE_SIGNATURES, ID, RESULT

KNOWN = json.loads((ROOT / "vectors/draw/derivations.json").read_text())
[TRUE_ROUND] = [
    {n: one[n] for n in ("round", "signature", "randomness")} for one in KNOWN["rounds"]
]
RANDOMNESS = TRUE_ROUND["randomness"]


def outcomes(*cases):
    """For each pair of documents and options, the verdict and the codes, or the error's name."""
    body = """return Promise.all(cases.map(([documents, options]) =>
        fairdeal.verify(documents, [], options).then(({ verdict, games }) =>
            [verdict, ...games.flatMap(({ findings }) => findings.map(({ code }) => code))]
                .join(" "), ({ name }) => name)));"""
    return evaluate(body, cases=cases)


def test_every_derivation():
    sized = [announcement(list(map(str, range(one["size"]))), 10) for one in KNOWN["sizes"]]
    offers = [one["offer"] for one in KNOWN["orders"]] + [one["offer"] for one in sized]
    body = """const found = [];
        for (const offer of offers) {
            const format = `fairdeal-draw/${offer.prizes ? 2 : 1}`;
            const draw = { format, offer, beacon_signature, winners: [] };
            const [[id, { due, results }]] = (await fairdeal.examine([draw])).draws;
            const [{ randomness, outcome }] = results;
            found.push([id, due / 1000, randomness, outcome.winners]);
        }
        return found;"""
    first_tens = [[{"entry": n, "name": str(n)} for n in s["first_ten"]] for s in KNOWN["sizes"]]
    winners = [one["winners"] for one in KNOWN["orders"]] + first_tens
    assert evaluate(body, offers=offers, beacon_signature=SIGNATURE) == [
        [one["draw_id"], KNOWN["rounds"][0]["due"], RANDOMNESS, won]
        for one, won in zip(KNOWN["orders"] + KNOWN["sizes"], winners, strict=True)
    ]


def test_every_scenario_in_either_order():
    known = vectors("draw/scenarios")
    known += [{**one, "receipts": one["receipts"][::-1]} for one in known if one["receipts"][1:]]
    for vector, report in reports(known):
        check_schema("report", report)
        found = (report["verdict"], sorted(codes(report)), ids(report))
        assert found == (vector["verdict"], vector["codes"], vector["game_ids"]), vector["name"]


@pytest.mark.parametrize("name", ["draw-cases.jsonl", "draw-2-cases.jsonl"])
def test_every_outside_case(shared_data, name):
    lines = (shared_data / name).read_text().splitlines()
    cases = [json.loads(line) for line in lines]
    assert len(cases) >= 14
    for case in cases:
        seen = {"expect": case["draw_id"], "announced": case.get("announced")}
        case |= {"receipts": case["documents"], "options": seen}
    for case, report in reports(cases):
        found = (report["verdict"], sorted(codes(report)))
        assert found == (case["verdict"], case["codes"]), case["name"]
        assert ids(report) == ([] if case["verdict"] == "unreadable" else [case["draw_id"]])


def damaged_case(number):
    random = Random(f"draw {number}")
    names = [text for text in TEXTS if 1 <= len(text) <= 128]
    entries = random.choices(names, k=random.choice([2, 3, 5, 9, 300]))
    terms = random.choice([{}, {"distinct": True}, {"label": "nonce"}])
    announced = announcement(entries, random.randint(1, len(set(entries))), **terms)
    if number % 2:
        names = list(dict.fromkeys([*entries, "Ann", "Bo"]))
        chances = [random.randint(1, 4) for _ in names]
        prizes = [("Bike", 1), ("Reserve", random.randint(1, len(names) - 1))]
        announced = announcement2(names, prizes, chances=chances, **terms)
    forged = result(announced, random.choice(list(FALSE_SIGNATURES.values())))
    documents = random.choices([announced, result(announced), forged], [2, 8, 1], k=2)
    documents = copied(documents[: random.randint(1, 2)])
    if random.random() < 0.6:
        damage(documents[0], random)
    texts = [json.dumps(document, separators=(",", ":")) for document in documents]
    if random.random() < 0.1:
        texts[0] = respell(texts[0], random)
    time = random.choice([IN_TIME, "2023-08-23T15:11Z", "2023-08-23 17:10+02:00", None])
    seen = {"expect": game_id(announced), "announced": time}
    options = random.choices([{}, seen, {"keys": [KEY.public]}], [4, 5, 1])[0]
    return {"name": number, "receipts": texts, "tickets": [], "options": options}


def test_both_verifiers_agree_on_damaged_draws():
    cases = [damaged_case(number) for number in range(300)]
    met = Counter()
    for case, report in reports(cases):
        assert_agrees(case, report)
        met.update([report["verdict"], *codes(report)])
    # Five verdicts, and the seven other codes.
    assert len(met) == 5 + 7 and min(met.values()) >= 5, met


def test_a_false_signature_fails_whatever_rounds_are_given():
    cases = [
        ([result(ANNOUNCED, false)], {"rounds": [{"round": ROUND, "signature": false}]})
        for false in FALSE_SIGNATURES.values()
    ]
    assert set(outcomes(*cases)) == {"failed beacon_invalid no_ticket"}
    false_copy = {"rounds": [{"round": ROUND, "randomness": ID}]}
    assert outcomes(([RESULT], false_copy)) == ["consistent no_ticket"]


def test_a_true_signature_has_no_second_spelling(shared_data):
    """Adding the prime to x spells the same point, where the sum leaves the three flags alone."""
    prime = int(
        "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf"
        "6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
        16,
    )
    beacons = json.loads((shared_data / "drand-quicknet.json").read_text())["beacons"]
    one = next(b for b in beacons if int(b["signature"], 16) % 2**381 + prime < 2**381)
    announced = announcement(round=one["round"])
    spellings = [one["signature"], f"{int(one['signature'], 16) + prime:x}"]
    assert outcomes(*[([result(announced, each)], {}) for each in spellings]) == [
        "consistent no_ticket",
        "failed beacon_invalid no_ticket",
    ]


def test_a_games_client_refuses_a_draw_and_its_builds_hold_no_bls():
    report = evaluate("return (await fairdeal.examineGames([draw])).report;", draw=RESULT)
    assert report["verdict"] == "unreadable" and "a draw" in report["unreadable"][0]["message"]
    assert b"bls12" in (ROOT / "fairdeal/web/built/verifier.js").read_bytes()
    for name in ("checker.js", "table.js"):
        assert b"bls12" not in (ROOT / "euchre/web/built" / name).read_bytes()


def test_a_time_needs_an_id_a_zone_and_a_real_date():
    times = {
        "2023-08-23T15:11:29.999Z": "verified",
        "2023-08-23 15:10 UTC": "verified",
        "2023-08-23T20:41:29+0530": "verified",
        "2023-08-23T15:11Z": "partial announced_late",
        "2023-08-23T14:41:30-00:30": "partial announced_late",
        "2023-08-23T15:11:29": "UnreadableError",
        "2023-08-23": "UnreadableError",
        "2023-02-30T00:00Z": "UnreadableError",
        "2023-08-22T24:00:00Z": "UnreadableError",
        "2023-08-23T15:11:29+25:00": "UnreadableError",
    }
    options = [{"expect": ID, "announced": time} for time in times]
    found = outcomes(*[([RESULT], one) for one in [*options, {"announced": IN_TIME}]])
    assert found == [*times.values(), "UnreadableError"]


def test_the_longest_list_is_read():
    body = """const entries = Array(1_000_000).fill("A");
        const offer = { count: 1, beacon: "quicknet", round: 42, label: "x", entries };
        return (await fairdeal.verify({ format: "fairdeal-draw/1", offer })).verdict;"""
    assert evaluate(body) == "partial"
