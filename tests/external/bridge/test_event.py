import hashlib
import re
import zipfile
from itertools import combinations, islice
from pathlib import Path

import pytest

from fairdeal.external.bridge import squaredeal
from fairdeal.external.bridge.squaredeal import DEALS, deal_numbers, hands_of, written

KEYS = {"1,1": "a" * 60, "1,2": "b" * 60, "1,3": "c" * 60, "2,1": "d" * 61}
KEY_FILE = "".join(f"{session}:{key}\r\n" for session, key in KEYS.items())
EVENT = f"""# Description file of tournament for program SquareDeal 2.4
TN Club final
DI An index on 1 May
DV 44,882.13
SN 3:1-4,5-8:F##:Final #/3
SN 1:?:X:Extra
KH {hashlib.sha256(KEY_FILE.encode()).hexdigest()}
"""
EARLIER = EVENT.replace("DV 44,882.13\n", "")


NO_VERSION = EVENT.replace("SquareDeal 2.4", "squaredeal")


def boards(session, first=1, seat=0, is_reserve=False, **rule):
    found = []
    numbers = islice(deal_numbers(KEYS[session].encode(), b"44,882.13", is_reserve, **rule), 4)
    for board, number in enumerate(numbers, first):
        hands = [written(hand) for hand in hands_of(number)]
        deal = f"{'NESW'[seat]}:{' '.join(hands[seat:] + hands[:seat])}"
        found.append(f'[Event "?"]\n[Board "{board}"]\n[Deal "{deal}"]\n\n')
    return found


ONE, TWO, THREE = boards("1,1"), boards("1,2", 5), boards("1,3")
OLD = boards("1,1", is_old_rule=True)


@pytest.fixture
def check(run):
    def check(
        played=ONE, event=EVENT, keys=KEY_FILE, earlier=None, name="boards.txt", as_json=True
    ):
        files = {"e.sqd": event, "e.sqk": keys, name: "".join(played), "before.sqd": earlier}
        for path, text in files.items():
            Path(path).write_bytes((text or "").encode())
        named = [path for path in list(files)[2::-1] if files[path]]
        flags = ["--earlier", "before.sqd"] if earlier else []
        return run("check", *named, *flags, *(["--json"] if as_json else []))

    return check


def codes(ran):
    found = [*ran.json["findings"], *(f for board in ran.json["boards"] for f in board["findings"])]
    return {finding["code"] for finding in found}


def exchange_a_card(board):
    """North and East swap their first cards' ranks, within one suit."""
    north, east = (hand.split(".") for hand in re.search(r":(\S+) (\S+)", board).groups())
    suit = next(i for i in range(4) if north[i] and east[i])
    old = f"{'.'.join(north)} {'.'.join(east)}"
    north[suit], east[suit] = east[suit][0] + north[suit][1:], north[suit][0] + east[suit][1:]
    return board.replace(old, f"{'.'.join(north)} {'.'.join(east)}")


def test_every_outside_board_is_consistent_and_fails_with_two_cards_exchanged(run, shared_data):
    folder, count = shared_data / "squaredeal", 0
    before = ["--earlier", folder / "winter2025/WC2025.before-event.sqd"]
    for event, flags in [("wbg2024/WBG2024", []), ("winter2025/WC2025", before)]:
        ran = run("check", (folder / event).parent, *flags, "--json")
        assert (ran.status, codes(ran)) == (0, set())
        text = "".join(path.read_text() for path in sorted((folder / event).parent.glob("*.pbn")))
        forged = re.sub(r"\[Deal .*", lambda deal: exchange_a_card(deal[0]), text)
        named = [folder / f"{event}.sqd", folder / f"{event}.sqk", "-", "--json"]
        verdicts = [board["verdict"] for board in run("check", *named, stdin=forged).json["boards"]]
        assert verdicts == ["failed"] * len(ran.json["boards"])
        count += len(verdicts)
    assert count == 193


# SquareDeal itself dealt these first boards, at its commits dd9b08c (the old rule) and a980e7f.
@pytest.mark.parametrize(
    ("is_reserve", "rule", "north"),
    [
        (False, {}, "98762.KQ5.AJ6.T9"),
        (False, {"is_old_rule": True}, "J.A8732.T.KJ8643"),
        (True, {"is_old_rule": True}, "QT762.T74.K7.Q74"),
        (False, {"open_session": 12}, "QT.QT64.QJT7.K43"),
        (True, {"open_session": 2}, "J8742.T6.QT92.54"),
    ],
)
def test_each_rule_deals_what_squaredeal_does(is_reserve, rule, north):
    number = next(deal_numbers(b"a" * 30 + b"b" * 30, b"44,882.13", is_reserve, **rule))
    assert written(hands_of(number)[0]) == north


def test_the_report_says_when_there_were_two_rules_to_choose_from(check):
    def has_a_choice(**given):
        ran = check(**given)
        assert ran.status == 0
        return any("no choice of rule" in limit for limit in ran.json["not_proven"])

    earlier = NO_VERSION.replace("DV 44,882.13\n", "")
    assert has_a_choice(event=NO_VERSION)
    assert has_a_choice(event=NO_VERSION, played=OLD, earlier=earlier)
    assert not has_a_choice()


def test_an_outside_open_phase_is_consistent(run, shared_data):
    found = run("check", shared_data / "faults/open-phase", "--json").json
    assert (found["verdict"], found["findings"]) == ("consistent", [])
    assert [board["session"] for board in found["boards"]] == ["Round 1"] * 4 + ["Round 2"] * 4
    assert "no session was skipped" in found["not_proven"][-1]


def test_an_open_phase_fails_a_false_board_but_not_a_session_that_was_not_tried(check):
    keys = f"1,0:{KEYS['1,1']}\r\n"
    hashed = hashlib.sha256(keys.encode()).hexdigest()
    event = f"DV 44,882.13\nSN 0:1-4,5-8:R#:Round #\nKH {hashed}\n"
    last, later = boards("1,1", first=5, open_session=100), boards("1,1", open_session=101)
    for played, name, status, found in [
        (last, "R100.pbn", 0, set()),
        (last, "R2.pbn", 0, {"other_session"}),
        (last + later, "all.pbn", 3, {"session_not_found"}),
        ([*last[:3], TWO[3]], "all.pbn", 1, {"board_mismatch", "boards_missing"}),
    ]:
        ran = check(played, event, keys, name=name)
        assert (ran.status, codes(ran)) == (status, found)
    assert "session_not_found" in check(later, event, keys, as_json=False).out


@pytest.mark.parametrize(
    "text",
    [
        "{ a { b }",
        "{ a; b { c }",
        "{ a\n\n{ b }",
        '{ [Board "9"] [Deal "N:A... - - -"] { b }',
        '{ a " b }',
        "; a { b\n",
        "\n% a { b\n",
        '[Note "a { b; c"]',
        r'[Note "a \"] { b"]',
        r'[Note "a \\"]',
        r'[Site "C:\"]',
        '[Event "The "{" cup"]',
        '[ScoreTable "Names\\9L;Score"]\n"a { b" 50\n"c; \\" {" 60',
    ],
)
def test_a_comment_or_a_string_hides_no_board_and_adds_none(check, text):
    played = [board.replace("\n[Deal", f" {text} [Deal") + "{ end }\n" for board in ONE]
    ran = check(played)
    assert (ran.status, codes(ran)) == (0, set())
    assert [board["board"] for board in ran.json["boards"]] == [1, 2, 3, 4]


def test_subsets_are_in_lexicographic_order():
    cards = list("abcdefghijklmnop")
    every = [frozenset(subset) for subset in combinations(cards, 13)]
    assert [squaredeal._subset(cards, rank) for rank in range(len(every))] == every
    assert written(hands_of(0)[0]) == written(hands_of(DEALS - 1)[3]) == "AKQJT98765432..."


@pytest.mark.parametrize(
    "given",
    [
        *({"played": boards("1,1", seat=seat)} for seat in range(4)),
        {"played": ONE + TWO + THREE + ONE},
        {"played": boards("2,1", first=11)},
        {"played": ["% PBN 2.1\n", '{ [Deal "N:A... - - -"]\n\n }\n', *ONE]},
        {"played": [board.replace("\n\n", "\r\n").replace("T", "10") for board in ONE]},
        {"played": [re.sub(r' \S+"]\n\n', ' -"]\n\n', board) for board in ONE]},
        {"keys": "\ufeff" + KEY_FILE.replace("\r", "") + "\n"},
        {"event": EVENT.replace("\n", "  \r\n"), "earlier": EARLIER},
    ],
    ids=range(11),
)
def test_an_honest_event_is_consistent_however_it_is_written(check, given):
    ran = check(**given)
    assert (ran.status, codes(ran), len(ran.json["boards"]) >= 4) == (0, set(), True)


@pytest.mark.parametrize(
    ("given", "status", "code"),
    [
        ({"played": [exchange_a_card(ONE[0]), *ONE[1:]]}, 1, "board_mismatch"),
        ({"played": [ONE[0].replace('"N:', '"E:'), *ONE[1:]]}, 1, "board_mismatch"),
        ({"played": [*ONE[:3], THREE[3]]}, 1, "board_mismatch"),
        ({"played": [ONE[1].replace('"2"', '"1"')]}, 1, "board_mismatch"),
        ({"played": [b.replace('"3"', '"9"') for b in boards("2,1")]}, 1, "board_mismatch"),
        ({"event": EVENT.replace("44,882", "44882")}, 1, "possible_slip"),
        ({"keys": KEY_FILE.replace("d" * 61, "e" * 61)}, 1, "commitment_mismatch"),
        ({"earlier": EARLIER.replace("1 May", "2 May")}, 1, "description_changed"),
        ({"earlier": EARLIER.replace("1-4,5-8", "4")}, 1, "description_changed"),
        ({"earlier": EARLIER.replace("SN 1:?:X:Extra\n", "")}, 1, "description_changed"),
        ({"earlier": re.sub("KH .*", "KH " + "0" * 64, EARLIER)}, 1, "description_changed"),
        ({"earlier": EVENT}, 3, "not_earlier"),
        ({"event": EARLIER}, 3, "no_delayed_value"),
        ({"keys": None}, 3, "not_revealed"),
        ({"played": []}, 3, "no_boards"),
        ({"event": EVENT.replace("SN 1:?", "SN 2:?")}, 3, "key_missing"),
        ({"event": NO_VERSION.replace("44,", "4,")}, 3, "earlier_rule"),
        ({"event": NO_VERSION, "played": OLD}, 0, "old_rule"),
        ({"event": NO_VERSION, "played": [exchange_a_card(OLD[0])]}, 1, "board_mismatch"),
        ({"event": NO_VERSION, "played": OLD + TWO}, 1, "board_mismatch"),
        ({"event": NO_VERSION, "played": OLD, "earlier": EARLIER}, 1, "board_mismatch"),
        ({"played": OLD}, 1, "board_mismatch"),
        ({"event": EVENT.replace("SN 1:?", "SN 0:4")}, 3, "key_missing"),
        ({"event": EVENT.replace("SN 1:?", "SN 0:4"), "played": OLD}, 1, "board_mismatch"),
        ({"played": [*ONE[:3], boards("1,1", is_reserve=True)[3]]}, 3, "sets_mixed"),
        ({"played": [re.sub(r'\S+ \S+"]\n\n', '- -"]\n\n', ONE[0])]}, 3, "hands_missing"),
        ({"played": [ONE[0].replace('[Board "1"]\n', "")]}, 3, "no_number"),
        ({"played": boards("1,1", is_reserve=True)}, 0, "reserve_set"),
        ({"played": ONE[:3] + THREE[1:]}, 0, "boards_missing"),
        ({"name": "f03.PBN"}, 0, "other_session"),
        ({"event": EARLIER, "earlier": EVENT}, 3, "no_delayed_value"),
    ],
    ids=range(31),
)
def test_each_finding(check, given, status, code):
    ran = check(**given)
    assert (ran.status, code in codes(ran)) == (status, True)
    assert code in check(**given, as_json=False).out


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"event": None}, "description (.sqd) is needed"),
        ({"event": EVENT + "DV 1\n"}, "2 DV lines"),
        ({"event": EVENT.replace("1-4,5-8", "9-1")}, "not a number of boards"),
        ({"event": EVENT.replace("SN 3:1-4,5-8", "SN 9999:9999")}, "more than 50,000 boards"),
        ({"keys": KEY_FILE + "1,1:x\r\n"}, "a second key"),
        ({"played": [*ONE, '[Deal "N:AKX... - - -"]']}, "is not a hand"),
        ({"played": [*ONE[:3], ONE[3][:-9]]}, "not a seat and four hands"),
        ({"played": [ONE[0], "{ a note\n", *ONE[1:]]}, "on line 5 has no }"),
        ({"played": ["a photo"]}, "has no Deal"),
        ({"played": [EARLIER]}, "with --earlier"),
        ({"earlier": KEY_FILE}, "no KH line"),
        ({"played": [ONE[0].replace("[Deal", "Deal"), *ONE[1:]]}, "not a seat and four hands"),
    ],
    ids=range(12),
)
def test_bad_input_gets_its_cause(check, given, cause):
    ran = check(**given, as_json=False)
    assert (ran.status, cause in ran.out) == (2, True)


def test_the_report_says_what_is_not_proven_and_a_zip_file_is_read(check, run):
    assert "give a copy from then with --earlier" in check(name="a.pbn", as_json=False).out
    with zipfile.ZipFile("event.zip", "w") as archive:
        for name in ("e.sqd", "e.sqk", "a.pbn"):
            archive.write(name)
    ran = run("check", "event.zip")
    assert (ran.status, "keys stayed secret" in ran.out) == (0, True)
    assert run("check", "event.zip", "--scheme", "stake-hilo").status == 2


def test_the_verdict_is_followed_by_what_to_do(check):
    def steps(**given):
        return check(**given, as_json=False).out.split("\n\n")[1]

    assert 'Look up "An index on 1 May", and make sure that it was 44,882.13' in steps()
    assert "--earlier" in steps() and "--earlier" not in steps(earlier=EARLIER)
    assert "notes" in steps(played=boards("1,1", is_reserve=True)) and "notes" not in steps()
    assert "does not show who is at fault" in steps(played=[exchange_a_card(ONE[0])])
