import copy
import json
import re
from pathlib import Path

import pytest

from fairdeal.external.sites.bets import Hands
from fairdeal.external.sites.deals import bcgame_videopoker_2020
from fairdeal.external.sites.files.shapes import SHAPES
from fairdeal.external.sites.randomness import Source
from fairdeal.external.sites.schemes import SCHEMES
from tests.rounds import honest

RANKS = "A23456789TJQK"
SUIT_WORDS = {"S": "SPADE", "H": "HEART", "D": "DIAMOND", "C": "CLUB"}
SPELLINGS = {
    "label": lambda card: card,
    "bcgame": lambda card: 16 * (10 + "SHCD".index(card[1])) + RANKS.index(card[0]) + 1,
    "id": lambda card: 13 * "SHDC".index(card[1]) + RANKS.index(card[0]),
    "liqd": lambda card: f"{SUIT_WORDS[card[1]]}:{RANKS.index(card[0]) + 1}",
    "object": lambda card: {"rank": card[0].replace("T", "10"), "suit": card[1]},
}


class Record:
    """A round, which gives its cards in any spelling, and makes the nth of those given false."""

    def __init__(self, scheme, false=None):
        row = honest(4, scheme, count=12)
        self.seed, self.hash, self.deal = row["server_seed"], row["server_seed_hash"], row["cards"]
        self.false, self.given = false, 0

    def __call__(self, spelling, *places):
        cards = []
        for place in places:
            unused = next(rank + "D" for rank in RANKS if rank + "D" not in self.deal)
            cards.append(
                SPELLINGS[spelling](unused if self.given == self.false else self.deal[place])
            )
            self.given += 1
        return cards


def bc_record(r, game, cards):
    seeds = {"serverSeed": r.seed, "serverSeedHash": r.hash, "clientSeed": "007"}
    record = {"seedHistory": seeds, "betLog": {"nonce": 4, "gv": cards}, "userId": 88123456}
    data = {"gameData": record} if game == "video-poker" else record
    return {"code": 0, "msg": None, "data": {"gameUnique": game, "nickName": "owner", **data}}


def bc_poker(r):
    cards = {"initialHard": r("bcgame", *range(10)), "holdHard": r("bcgame", 1, 2)}
    return bc_record(r, "video-poker", cards | {"playerHard": r("bcgame", 5, 1, 2, 6, 7)})


def bc_baccarat(r):
    return [
        bc_record(r, "baccarat", {"players": r("bcgame", 0, 2), "bankers": r("bcgame", 1, 3, 4)})
    ]


def duel_poker(r):
    seed = {"serverSeedHashed": r.hash, "clientSeed": "007", "nonce": 4}
    draw = {"initial_cards": r("label", *range(5)), "held_cards": r("label", 0)}
    bet = {
        "deal": {"response": {"initial_cards": r("label", *range(5))}},
        "draw": {"response": draw | {"final_cards": r("label", 0, 5, 6, 7, 8)}},
        "seed": seed,
    }
    rotation = {"clientSeed": "later", "serverSeedHashed": "1" * 64, "serverSeed": r.seed}
    return {"meta": {}, "bets": [bet], "seeds": [{"seed": rotation, "nonce": 0}]}


def duel_blackjack(r):
    def hands(*each):
        return {"hands": [{"cards": cards} for cards in each]}

    hidden = {"rank": None, "suit": None, "face_down": True}
    start = {"player": hands(r("object", 0, 2)), "dealer": hands([*r("object", 1), hidden])}
    end = {
        "player": hands(r("object", 0, 4, 6), r("object", 2, 5)),
        "dealer": hands(r("object", 1, 3, 7)),
    }
    bet = {"nonce": 4, "server_seed_hashed": r.hash, "client_seed": "007"}
    answers = [{"blackjack": {"player": hands(r("object", 0, 4), r("object", 2, 5))}}]
    states = {"deal": bet | {"blackjack": start}, "actionResponses": answers}
    states["final"] = {"blackjackNext": {"blackjack": end}}
    return {"seeds": [{"serverSeed": r.seed}], "bets": [bet | states]}


def housebets(r, version, *games):
    fair = {"hashedServerSeed": r.hash, "clientSeed": "007", "nonce": 4}
    answers = [{"response": {"game": g | {"fairness": fair | {"version": version}}}} for g in games]
    played = fair | answers[-1] | {"requests": answers[:-1]}
    return {"seeds": [{"revealedServerSeed": r.seed}], "rounds": [played]}


def housebets_baccarat(r):
    game = {"player": {"cards": r("label", 0, 2, 4)}, "banker": {"cards": r("label", 1, 3)}}
    ids = {"player": r("id", 0, 2, 4), "banker": r("id", 1, 3)}
    return housebets(r, "shoe8", game | {"deck": r("label", *range(6)), "cards": ids})


def housebets_hilo(r):
    def game(count):
        events = [{"type": "skip", "card": card} for card in r("id", *range(count))]
        return {"startCard": 7, "cards": [7, *r("id", *range(count))], "events": events}

    return housebets(r, "canonical", *map(game, (0, 1, 3)))


def liqd(r):
    bet = {
        "hashedServerSeed": r.hash,
        "clientSeed": "007",
        "nonce": 4,
        "playerHands": [{"cards": r("liqd", 0, 4, 7)}, {"cards": r("liqd", 2, 5, 6)}],
        "dealerHand": r("liqd", 1, 3, 8),
        "sideBets": {"pairs": {"playerHand": r("liqd", 0, 2)}},
    }
    return {"meta": {}, "seeds": [{"serverSeed": r.seed, "nonce": 0}], "bets": [bet]}


def stake_bet(r, game, state):
    seeds = {"clientSeed": {"seed": "007"}, "serverSeed": {"seed": r.seed, "seedHash": r.hash}}
    return {"data": {"bet": {"game": game, "nonce": 4, "state": state, **seeds}}}


def stake_lookup(r):
    state = {"player": [{"cards": r("object", 0, 1, 4)}], "dealer": {"cards": r("object", 2, 3)}}
    return stake_bet(r, "blackjack", state)


def stake_baccarat(r):
    state = {"playerCards": r("object", 0, 1, 4), "bankerCards": r("object", 2, 3)}
    return stake_bet(r, "baccarat", state)


def stake_hilo(r, count=3):
    rounds = [{"card": card, "guess": "skip"} for card in r("object", *range(count))]
    return stake_bet(r, "hilo", {"startCard": {"rank": "7", "suit": "C"}, "rounds": rounds})


def stake_poker(r):
    state = {"initialHand": r("object", *range(5)), "playerHand": r("object", 0, 5, 2, 6, 4)}
    return stake_bet(r, "videoPoker", state)


RECORDS = {
    "bcgame-videopoker": bc_poker,
    "bcgame-baccarat": bc_baccarat,
    "duel-videopoker": duel_poker,
    "duel-blackjack": duel_blackjack,
    "housebets-baccarat": housebets_baccarat,
    "housebets-hilo": housebets_hilo,
    "liqd-blackjack": liqd,
    "stake-baccarat": stake_baccarat,
    "stake-blackjack": stake_lookup,
    "stake-hilo": stake_hilo,
    "stake-videopoker": stake_poker,
}


def check(run, value, *flags):
    return run("check", "-", "--json", *flags, stdin=json.dumps(value, indent=1))


@pytest.mark.parametrize("scheme", RECORDS)
def test_a_sites_own_record_is_consistent_and_fails_with_any_one_card_changed(run, scheme):
    record = Record(scheme)
    report = check(run, RECORDS[scheme](record)).json
    assert [(r["verdict"], r["schemes"]) for r in report["rounds"]] == [("consistent", [scheme])]
    assert (report["unreadable"], "unread_column" in json.dumps(report)) == ([], False)
    forged = [RECORDS[scheme](Record(scheme, false)) for false in range(record.given)]
    rounds = run("check", "-", "--json", stdin="\n".join(map(json.dumps, forged))).json["rounds"]
    assert len(rounds) == record.given > 0
    assert all("cards_mismatch" in [f["code"] for f in r["findings"]] for r in rounds)


@pytest.mark.parametrize("layout", ["{}", "[{}]", '{{"bets": [\n{}]}}'])
@pytest.mark.parametrize("is_false_first", [True, False])
def test_a_repeated_key_never_lets_a_false_card_pass(run, layout, is_false_first):
    poker = bc_poker(Record("bcgame-videopoker"))
    hilo = stake_hilo(Record("stake-hilo"))
    for record, key, false in (
        (honest(), "cards", ["AS", "AS", "AS"]),
        (poker, "playerHard", [161] * 5),
        (poker, "gv", {"initialHard": [161] * 5}),
        (hilo, "rounds", [{"card": {"rank": "A", "suit": "S"}}] * 3),
    ):
        before, start, rest = json.dumps(record).partition(f'"{key}": ')
        _, end = json.JSONDecoder().raw_decode(rest)
        values = [json.dumps(false), rest[:end]][:: 1 if is_false_first else -1]
        text = before + ", ".join(start + value for value in values) + rest[end:]
        assert run("check", "-", stdin=layout.format(json.dumps(record))).status == 0
        assert run("check", "-", stdin=layout.format(text)).status in (1, 2), key


def test_the_shapes_name_only_what_exists():
    for shape in [*SHAPES.records, *SHAPES.links]:
        for game in shape.games.values():
            assert game.scheme in (None, *SCHEMES)
            for statement in game.statements:
                assert statement.spelling in (None, *SHAPES.spellings)
                assert set(statement.hands) <= set(Hands.__struct_fields__)


def test_an_export_too_large_to_hold_is_read_in_pieces_with_its_seeds_last(run):
    export = duel_poker(Record("duel-videopoker"))
    export["bets"] = [export["bets"][0] | {"note": "x" * 99_000}] * 100
    report = run("check", "-", "--json", stdin=json.dumps({"pages": [export]})).json
    assert (report["verdict"], len(report["rounds"])) == ("consistent", 100)


def test_a_seed_may_come_alone_in_a_file_of_its_own(run):
    export = housebets_baccarat(record := Record("housebets-baccarat"))
    Path("a.json").write_text(json.dumps({"history": [export["rounds"][0]["response"]["game"]]}))
    Path("seed.json").write_text(json.dumps({"seed": record.seed}))
    assert [run("check", *names).status for names in (["a.json"], ["a.json", "seed.json"])] == [
        3,
        0,
    ]


def test_a_capture_whose_own_hash_differs_from_the_sites_record_does_not_pass(run):
    export = housebets_baccarat(Record("housebets-baccarat"))
    export["rounds"][0]["hashedServerSeed"] = "0" * 64
    assert check(run, export).status == 3


def test_cards_at_an_unknown_place_are_named_without_an_id_and_can_be_mapped(run):
    export = liqd(Record("liqd-blackjack"))
    export["bets"][0]["seats"] = {"88123456": {"shown": ["AS", "AS"]}}
    ran = check(run, export)
    assert (
        ran.status,
        '"seats.*.shown" looks like cards' in ran.json["findings"][0]["message"],
    ) == (3, True)
    assert "88123456" not in ran.out
    assert check(run, export, "--column", "dealer=seats.*.shown").status == 1


def test_a_path_to_several_single_cards_maps_one_hand(run):
    def status(record):
        export = stake_lookup(record)
        bet = export["data"]["bet"]
        bet["state"] = {"rounds": [{"card": card} for card in record("object", 0, 1, 2)]}
        return check(run, export, "--column", "cards=state.rounds.card").status

    assert [status(Record("stake-blackjack", false)) for false in (None, 7)] == [0, 1]


def test_a_revealed_seed_that_fits_no_round_is_named_at_the_top(run):
    record = Record("liqd-blackjack")
    export = liqd(record)
    export["seeds"] = [{"serverSeed": "f" * 32, "hashedServerSeed": record.hash}]
    ran = run("check", "-", stdin=json.dumps(export))
    assert (ran.status, "Next: A revealed seed fits no bet's hash" in ran.out) == (3, True)
    export["seeds"] = []
    for listed, is_told in ((f"{'f' * 32},{record.hash}", True), (f"none,{record.hash}", False)):
        Path("seeds.csv").write_text(listed)
        assert ("unmatched_seed" in check(run, export, "--seeds", "seeds.csv").out) == is_told


def test_a_third_hand_is_refused_since_its_order_is_unknown(run):
    export = liqd(Record("liqd-blackjack"))
    export["bets"][0]["playerHands"].append({"cards": ["HEART:1"]})
    assert check(run, export).status == 2


@pytest.mark.parametrize("deal", [SCHEMES["bcgame-videopoker-2019"].deal, bcgame_videopoker_2020])
def test_a_record_that_follows_the_sites_earlier_rule_is_not_accused(run, deal):
    record = Record("bcgame-videopoker")
    record.deal = deal(Source(record.seed.encode(), "007", 4), 10)
    ran = check(run, bc_poker(record))
    assert (ran.status, ran.json["rounds"][0]["findings"][0]["code"]) == (3, "earlier_rule")
    named = check(run, bc_poker(record), "--scheme", "bcgame-videopoker-2019")
    assert named.status == (1 if deal is bcgame_videopoker_2020 else 0)


def test_an_archive_counts_other_bets_and_never_shows_its_owner(run):
    row, owner = honest(4, "stake-videopoker"), {"ip": "192.0.2.9/32", "userId": "owner-id"}
    seeds = {"nonce": 4, "clientSeed": "007", "serverSeedHash": row["server_seed_hash"]}
    games = ["dice", "dice", "videoPoker"]
    bets = [{"type": "casino", "gameName": game, **seeds} for game in games] + [{"type": "sports"}]
    text = json.dumps([{"id": "owner-bet", "data": bet | owner} for bet in bets])
    ran = run("check", "-", stdin=text)
    assert (ran.status, "skipped 3 bets on other games: 2 dice, 1 sports" in ran.out) == (3, True)
    for given in (text, text.replace('", "userId', '" "userId'), text[:-9]):
        for flags in ((), ("--json",)):
            assert not re.search("192.0|owner", "".join(run("check", "-", *flags, stdin=given)[1:]))


def stated_cards(value, path=()):
    """The path of each card in a sample: in a list, and not in a list of seeds."""
    if isinstance(value, dict | list):
        for step, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from stated_cards(child, (*path, step))
    elif isinstance(path[-1], int):
        yield path


def forgeries(path):
    text = path.read_text()
    if path.suffix == ".csv":
        for card in re.finditer(r"(?<=[ ,])(10|[2-9TJQKA])[SHDC♠♥♦♣](?=[ ,\n])", text):
            other = "3D" if card[0][0] != "3" else "2D"
            yield text[: card.start()] + other + text[card.end() :]
        return
    for steps in stated_cards(whole := json.loads(text)):
        forged = holder = copy.deepcopy(whole)
        for step in steps[:-1]:
            holder = holder[step]
        card = holder[steps[-1]]
        holder[steps[-1]] = "3D" if isinstance(card, str) else 211 if card > 100 else 28
        assert forged != whole
        yield json.dumps(forged)


def test_every_outside_sample_has_its_verdict_and_fails_with_any_one_card_changed(run, shared_data):
    folder, count = shared_data / "histories", 0
    for case in map(json.loads, (folder / "expected.jsonl").read_text().splitlines()):
        path = folder / case["file"]
        flags = ["--json", *(["--seeds", folder / case["seeds"]] if "seeds" in case else [])]
        report = run("check", path, *flags).json
        assert report["verdict"] == case["verdict"], case
        if (
            report["rounds"]
            and "verify_link" not in (text := path.read_text())
            and "," in text[:12]
        ):
            flags += ["--scheme", report["rounds"][0]["schemes"][0]]
        for forged in forgeries(path) if report["rounds"] else ():
            assert run("check", "-", *flags, stdin=forged).status == 1, (case, forged)
            count += 1
    assert count > 120
