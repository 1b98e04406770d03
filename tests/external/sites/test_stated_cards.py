"""What a record states is compared or makes its round partial, and other games are not dealt."""

import json
from pathlib import Path

import pytest

from tests.external.sites.test_columns import DIALOG, FIVE, HASH, STAKE_LINK
from tests.external.sites.test_shapes import RECORDS, Record, check, housebets, stake_hilo
from tests.rounds import SEED, honest

ROW = honest(7)
SEVEN = {"rank": "7", "suit": "H"}
FAULTS = {
    "duel-false-dealer-card.json": ("failed", ["cards_mismatch"]),
    "duel-honest-final.json": ("consistent", []),
    "housebets-keno.json": ("consistent", []),
    "stake-hilo-state.json": ("consistent", []),
    "stake-videopoker-state.json": ("consistent", []),
    "no-nonce-wrong-hash.csv": ("failed", ["commitment_mismatch", "no_nonce"]),
}
CARDS = [
    {"nextHand": ["7H", "2C"]},
    {"stateNext": {"a": [{"b": [[SEVEN]]}]}},
    {"shown": "7H"},
    {"shown": [None, "?", "7H"]},
    {"up": {"player": "7H"}},
    {"holeCard": {"name": "7H"}},
    {"seedCards": {"seed": "7H 2C"}},
    {"hole": {"Value": 7, "Suit": "hearts"}},
    {"saved": json.dumps(SEVEN)},
    {"holeCard": 6},
    {"seats": {"dealerHand": [18, 48]}},
    {"startCard": ["7H", "2C"]},
    {"startCard": "7H 2C"},
]
NOT_CARDS = [
    {"nickName": "JD", "user": {"name": "AS", "lang": "th", "id": "2c"}},
    {
        "nextServerSeedHash": "1" * 64,
        "opening": {"startCard": SEVEN},
        "startingCard": "Ace of Clubs",
    },
    {"decks": 8, "numCards": 5, "points": [77, 117], "suit": "", "creditCard": 4242},
]
OTHER_GAMES = [
    {"risk": "low", "spots": [1, 2], "balls": [1, 2, 3]},
    {"grid": 25, "mines": 1, "opened": [6], "field": [24]},
    {"difficulty": "easy", "lanes": 24, "field": [20]},
    {"calls": "TH", "flips": "THTH", "side": "TH"},
]


def codes(holder):
    return [each["code"] for each in holder["findings"] if each["weight"] != "note"]


def outcome(report):
    return report["verdict"], [(each["verdict"], codes(each)) for each in report["rounds"]]


def with_members(more):
    """A site's record, a plain one and a capture around a site's, each with these members too."""
    stake = stake_hilo(Record("stake-hilo"))["data"]["bet"]
    capture = RECORDS["housebets-baccarat"](Record("housebets-baccarat"))
    capture["rounds"][0] |= more
    return [stake | more, ROW | more, capture]


def unread_codes():
    """Numbers that are cards only in this site's spelling, and one that equals a card read."""
    (baccarat,) = RECORDS["bcgame-baccarat"](Record("bcgame-baccarat"))
    baccarat["data"]["betLog"]["gv"]["third"] = [167, 198]
    hilo = RECORDS["housebets-hilo"](Record("housebets-hilo"))
    game = hilo["rounds"][0]["response"]["game"]
    game["lastCard"] = game["events"][0]["card"]
    return [baccarat, hilo]


def cards_beside_a_round():
    """Around a site's record, under no seeds or a bad nonce, and in a game that has no scheme."""
    stake = stake_hilo(Record("stake-hilo"))
    other = housebets(Record("housebets-hilo"), "shoe6", {"deck": ["7H", "2C"]})
    around = [stake | {"nonce": nonce, "shown": "7H 2C"} for nonce in (4, "four")]
    return [*around, [stake, other["rounds"][0]["response"]]]


def among_hilo(other):
    """A hilo round with a bet on another game, as the site gives it and within a capture."""
    record = Record("housebets-hilo")
    hilo = RECORDS["housebets-hilo"](record)
    (captured,) = housebets(record, "canonical", other, other)["rounds"]
    bets = [captured["response"]["game"], captured | {"nonce": 5, "outcome": "THTH"}]
    return [hilo | {"rounds": [*hilo["rounds"], bet]} for bet in bets]


def coin_flips():
    game = {"name": "coinflip", "nonce": 8, "clientSeed": "007", "hashedSeed": HASH}
    own = {"game": game, "calls": "TH", "flips": "TH", "fairnessVersion": "canonical"}
    row = ROW | {"nonce": 8, "cards": None, "game": "Coinflip"}
    others = [row | {"outcome": "TH"}, row | {"outcome": "THTH"}, row | {"game": "Road"}]
    return [[ROW, bet] for bet in (*others, {"nonce": 8, "outcome": "TH", "_raw": {"game": own}})]


def with_no_nonce(stated):
    """Texts that the page reads too."""
    row = {name: value for name, value in ROW.items() if name != "nonce"}
    row["server_seed_hash"] = stated
    stake = stake_hilo(Record("stake-hilo"))["data"]["bet"]
    del stake["nonce"]
    stake["serverSeed"]["seedHash"] = stated
    bare = {"serverSeed": SEED, "hash": stated, "clientSeed": "007"}
    values = [row, bare, {"bets": [row]}, row | {"nonce": None}, row | {"nonce": "N/A"}, stake]
    link = f"{STAKE_LINK.replace('nonce=7&', '')}&serverSeedHash={stated}"
    return [*map(json.dumps, values), DIALOG.replace("Nonce 7", "").replace(HASH, stated), link]


def seeds_that_are_no_round():
    rotation = {"serverSeed": SEED, "serverSeedHashed": "1" * 64, "clientSeed": "later"}
    return [{"rotations": [rotation], "bets": [ROW]}, rotation | {"player": "Bo", "bets": [ROW]}]


def own_values_like_cards():
    """A player's initials, and a client seed that the record repeats."""
    row = honest(7, client="AS KD")
    return [ROW | {"Player": "JD"}, row | {"typed": row["client_seed"]}]


def false_cards_around_another_game():
    (captured,) = housebets(Record("housebets-hilo"), "canonical", OTHER_GAMES[0])["rounds"]
    return ROW | {"cards": "AS AS", "response": captured["response"]}


def two_games(names):
    """Rounds of two games under one seed pair, with no scheme named."""
    rows = [honest(1, "stake-videopoker", count=8), honest(2, "stake-hilo", count=8)]
    return [row | {"scheme": None, "Game": name} for row, name in zip(rows, names, strict=True)]


def other_games_in_a_gap():
    """Of nonces 2 to 5, a dice bet of these seeds has only 3. Each gives 3 missing."""

    def dice(nonce, **more):
        return honest(nonce) | {"cards": None, "game": "Dice"} | more

    def archived(row):
        seeds = {"serverSeedHash": row["server_seed_hash"], "clientSeed": row["client_seed"]}
        return {"data": {"type": "casino", "gameName": "dice", "nonce": row["nonce"], **seeds}}

    bets = [dice(3), dice(3), dice(4, client_seed="other"), dice(6), dice(9), dice("none yet")]
    unhashed = [bet | {"server_seed_hash": None} for bet in bets]
    return [[honest(1), *others, honest(6)] for others in (bets, unhashed, map(archived, bets))]


def duel_with_two(name, value):
    export = RECORDS["duel-blackjack"](Record("duel-blackjack"))
    export["bets"][0]["deal"][name] = value
    return export


@pytest.mark.parametrize("name", FAULTS)
def test_each_input_that_a_release_got_wrong(run, shared_data, name):
    verdict, found = FAULTS[name]
    report = run("check", shared_data / "faults/sites" / name, "--json").json
    assert outcome(report) == (verdict, [(verdict, found)])


@pytest.mark.parametrize("more", CARDS, ids=json.dumps)
def test_cards_that_are_not_compared_make_their_round_partial(run, more):
    for record in with_members(more):
        report = check(run, record).json
        assert outcome(report) == ("partial", [("partial", ["unread_cards"])])
        assert f'"{next(iter(more))}' in report["findings"][0]["message"]


@pytest.mark.parametrize("more", NOT_CARDS, ids=json.dumps)
def test_names_counts_and_the_start_card_are_not_cards(run, more):
    assert [check(run, record).status for record in with_members(more)] == [0, 0, 0]


def test_initials_and_the_rounds_own_seed_are_not_cards(run):
    assert [check(run, record).status for record in own_values_like_cards()] == [0, 0]


def test_a_record_of_another_game_does_not_hide_the_cards_around_it(run):
    assert check(run, false_cards_around_another_game()).status == 1


def test_a_total_is_not_a_round_with_no_nonce(run):
    text = f"server seed,client seed,nonce\n{SEED},007,7\nTotal,1 bet,\n"
    report = run("check", "-", "--json", stdin=text).json
    assert (report["unreadable"], report["findings"][0]["code"]) == ([], "rows_skipped")


def test_a_sites_own_codes_are_cards_too(run):
    for record in unread_codes():
        assert outcome(check(run, record).json) == ("partial", [("partial", ["unread_cards"])])


def test_cards_beside_a_round_make_the_input_partial(run):
    for record in cards_beside_a_round():
        assert outcome(check(run, record).json) == ("partial", [("consistent", [])])


def test_just_the_rounds_with_unread_cards_are_partial_even_after_a_note(run):
    cells = ["1" * 64, "AS KD", "none", "7H"]
    rows = [honest(nonce) | {"extra": cell} for nonce, cell in enumerate(cells)]
    rows[0] |= {f"proof {number}": "1" * 64 for number in range(120)}
    report = check(run, rows).json
    assert [each["verdict"] for each in report["rounds"]] == ["consistent", "partial"] * 2
    assert codes(report) == ["unread_column"]


def test_a_cell_that_is_no_hand_makes_its_own_round_partial(run):
    rows = [ROW | {"Player": cell} for cell in (FIVE, "A5 K5", FIVE)]
    verdicts = [each["verdict"] for each in check(run, rows).json["rounds"]]
    assert verdicts == ["consistent", "partial", "consistent"]


def test_unread_cards_can_be_ignored_by_name(run):
    for record in with_members({"table": {"shown": "7H"}}):
        assert check(run, record, "--column", "ignore=table.shown").status == 0


def test_a_hilo_round_of_one_card_is_compared(run):
    records = [stake_hilo(Record("stake-hilo", false), count=1) for false in (None, 0)]
    assert [check(run, record).status for record in records] == [0, 1]


def test_an_answer_under_other_seeds_than_its_round_does_not_pass(run):
    changes = {"nonce": 5, "server_seed_hashed": "1" * 64, "client_seed": "other"}
    assert [check(run, duel_with_two(*change)).status for change in changes.items()] == [2, 2, 2]


def test_another_game_is_counted_and_not_dealt(run):
    for export in [*(each for game in OTHER_GAMES for each in among_hilo(game)), *coin_flips()]:
        report = check(run, export).json
        assert outcome(report) == ("consistent", [("consistent", [])]), export
        assert "skipped 1 bet on other games" in json.dumps(report["findings"])


def test_a_nonce_that_a_listed_bet_used_is_not_missing(run):
    for rows in other_games_in_a_gap():
        report = check(run, rows).json
        assert (report["verdict"], report["missing_nonces"]) == ("consistent", 3)
        audited = run("audit", "-", "--json", stdin=json.dumps(rows)).json
        assert audited["missing"] == {"nonces": 3, "tested": 3, "flagged": False}


def test_only_the_name_of_a_card_game_sets_rounds_apart(run):
    assert check(run, two_games(["Video Poker", "Hilo"])).status == 0
    assert check(run, two_games(["81723", "81724"])).status == 3


def test_coin_flips_are_not_accused_as_tens_of_hearts(run):
    report = check(run, ROW | {"cards": None, "outcome": "THTHTH"}).json
    assert outcome(report) == ("partial", [("partial", ["no_cards"])])


@pytest.mark.parametrize(
    ("stated", "verdict", "found"),
    [(HASH, "partial", ["no_nonce"]), ("1" * 64, "failed", ["commitment_mismatch", "no_nonce"])],
)
def test_a_seed_is_checked_against_its_hash_with_no_nonce(run, stated, verdict, found):
    tables = [
        f"server seed,hash,client seed,cards\n{SEED},{stated},007,{FIVE}",
        f"server seed;hash;client seed;nonce\n{SEED};{stated};007;",
    ]
    runs = [["-"]] * len(texts := [*with_no_nonce(stated), *tables])
    runs += [["--server-seed", SEED, "--hash", stated, "--client-seed", "007"]]
    runs += [[STAKE_LINK.replace("nonce=7&", ""), "--hash", stated]]
    for args, text in zip(runs, [*texts, "", ""], strict=True):
        report = run("check", *args, "--json", stdin=text).json
        assert outcome(report) == (verdict, [(verdict, found)]), (args, text)
        assert report["rounds"][0]["nonce"] is None
        assert "None" not in run("check", *args, "--explain", stdin=text).out


def test_with_no_nonce_and_no_seed_or_hash_there_is_nothing_to_check(run):
    for lacking in ("server_seed", "server_seed_hash"):
        ran = check(run, ROW | {"nonce": None, lacking: None})
        assert (ran.status, ran.json["unreadable"][0]["message"]) == (2, "it has no nonce")


def test_a_list_of_seeds_is_not_accused(run):
    for export in seeds_that_are_no_round():
        assert outcome(check(run, export).json) == ("consistent", [("consistent", [])])
    Path("seeds.csv").write_text(f"server seed,hash,client seed\n{SEED},{'1' * 64},later")
    assert run("check", "seeds.csv").status == 2


def test_an_audit_leaves_out_a_round_with_no_nonce(run):
    rows = [*map(honest, range(3)), ROW | {"nonce": None}]
    assert "with no nonce" in run("audit", "-", stdin=json.dumps(rows)).out
