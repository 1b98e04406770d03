import hashlib
import json
import re
from itertools import count

import pytest

import fairdeal
from tests.schemas import check_schema, validator
from tests.vector_files import committed_texts, scenarios
from vectors.private import generate

FOLDER = generate.FOLDER
SCENARIOS = scenarios(FOLDER)
DERIVATIONS = json.loads((FOLDER / "derivations.json").read_bytes())
SPECIFICATION = (FOLDER.parents[1] / "docs" / "private-deals.md").read_text(encoding="utf-8")

# Unreadable for a reason that the schema's description leaves to the reader.
PAST_THE_SCHEMA = {
    f"unreadable-{name}"
    for name in (
        "piles-empty",
        "piles-past-deck",
        "seal-past-seats",
        "position-past-piles",
        "to-past-seats",
        "number-past-deck",
        "card-count-past-piles",
    )
}


def sha(data):
    return hashlib.sha256(data.encode() if isinstance(data, str) else data)


def shuffle(size, prefix):
    """From the specification, sharing nothing with the code under test."""
    stream = (byte for k in count() for byte in sha(f"{prefix}:{k}").digest())
    order = list(range(size))
    for m in range(size, 1, -1):
        width = 1 if m <= 256 else 2
        values = (int.from_bytes([next(stream) for _ in range(width)]) for _ in count())
        j = next(value for value in values if value < 256**width // m * m) % m
        order[m - 1], order[j] = order[j], order[m - 1]
    return order


def root(leaves):
    if len(leaves) == 1:
        return sha("\0" + leaves[0]).digest()
    half = len(leaves) // 2
    return sha(b"\1" + root(leaves[:half]) + root(leaves[half:])).digest()


def test_the_committed_vectors_are_what_the_generator_writes():
    assert committed_texts(FOLDER) == generate.files()


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_gets_its_outcome_and_fits_the_schemas_if_it_is_readable(name):
    scenario = SCENARIOS[name]
    receipts, tickets, options = (
        scenario["receipts"],
        scenario["tickets"],
        scenario.get("options", {}),
    )
    report = fairdeal.verify(receipts, tickets, **options)
    codes = sorted({finding.code for game in report.games for finding in game.findings})
    assert (report.verdict, codes) == (scenario["verdict"], scenario["codes"])
    assert [game.game_id for game in report.games] == scenario["game_ids"]
    assert fairdeal.verify(receipts[::-1], tickets[::-1], **options).games == report.games
    assert {finding.hand for game in report.games for finding in game.findings} <= {None}
    check_schema("report", report.json())

    documents = [("receipt", json.loads(text)) for text in receipts]
    documents += [("ticket", ticket) for ticket in tickets]
    fits = [
        validator(f"private-{kind}").is_valid(document)
        for kind, document in documents
        if document["format"].endswith("/2")
    ]
    assert fits.count(False) == (name.startswith("unreadable-") and name not in PAST_THE_SCHEMA)


def test_every_outside_case_gets_its_verdict_and_codes(shared_data):
    lines = (shared_data / "private-cases.jsonl").read_text().splitlines()
    assert len(lines) > 30
    for case in map(json.loads, lines):
        report = fairdeal.verify(case["receipts"], case["tickets"])
        assert report.verdict == case["verdict"], case["name"]
        games = {g.game_id: sorted({f.code for f in g.findings}) for g in report.games}
        # An unreadable case lists no games, even if one of its documents can be read.
        assert games == case["games"] or case["verdict"] == "unreadable", case["name"]


@pytest.mark.parametrize("lock", DERIVATIONS["locks"], ids=lambda lock: str(lock["size"]))
def test_a_lock_follows_section_1(lock):
    master, size, width = lock["master"], lock["size"], lock["width"]
    assert width == min(2**k for k in range(13) if 2**k >= size)
    assert lock["numbers"] == shuffle(size, f"{master}:cards")
    leaves = ["none"] * 2 * width
    for s, c in enumerate(lock["numbers"]):
        rest = f":{s}:{c}:{sha(f'{master}:salt:{s}').hexdigest()}"
        leaves[s], leaves[width + c] = "slot" + rest, "card" + rest
    assert root(leaves).hex() == lock["commitment"]
    for opened in lock["opened"]:
        for kind, index in (("slot", opened["slot"]), ("card", width + int(opened["number"]))):
            assert opened[f"{kind}_leaf"] == leaves[index]
            starts = [(((index >> up) ^ 1) << up, 2**up) for up in range(width.bit_length())]
            assert opened[f"by_{kind}"] == [root(leaves[at : at + n]).hex() for at, n in starts]


@pytest.mark.parametrize("case", DERIVATIONS["orders"], ids=lambda case: case["name"])
def test_an_order_follows_section_2(case):
    size, labels = len(case["deck"]), case["offer"]["deck"]
    assert json.loads(case["jcs"]) == case["offer"]
    assert case["game_id"] == sha(f"fairdeal/2:{case['jcs']}").hexdigest()
    assert case["slots"] == shuffle(size, f"{case['game_id']}:{case['player_seed']}")
    if labels == "standard52":
        labels = [rank + suit for rank in "23456789TJQKA" for suit in "SHDC"]
    numbers = shuffle(size, f"{case['master']}:cards")
    assert case["deck"] == [labels[numbers[slot]] for slot in case["slots"]]


def test_the_specifications_example_is_true():
    (game,) = fairdeal.verify(re.search(r"```json\n(.*?)```", SPECIFICATION, re.S)[1]).games
    assert f"`{game.game_id}`" in SPECIFICATION
    assert [finding.code for finding in game.findings] == ["cards_hidden", "no_ticket", "unsigned"]
    lines = re.findall(r"printf '(.*)' \| sha256sum\n(\w+)", SPECIFICATION)
    assert len(lines) > 2
    for text, hashed in lines:
        assert sha(text.replace(r"\0", "\0")).hexdigest() == hashed
