"""The hold'em example, run as its README says. Its cards are random and its betting is not."""

import json
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from fairdeal import verify_files

ROOT = Path(__file__).parents[2]


class GameFiles(NamedTuple):
    """One player's files for one game."""

    name: str
    ticket: dict
    receipts: list[dict]

    @property
    def offer(self):
        return self.receipts[0]["offer"]

    @property
    def cards(self):
        return [card for receipt in self.receipts for card in receipt.get("cards", [])]


def read_games(out, kind):
    """The players' files, by the number of the hand."""
    games = defaultdict(list)
    for folder in sorted(out.glob(f"*/{kind}/*")):
        ticket = json.loads((folder / "ticket.json").read_text())
        lines = (folder / "receipts.jsonl").read_text().splitlines()
        name = folder.parents[1].name.replace("-", " ")
        hand = int(folder.name.split("-")[1])
        games[hand].append(GameFiles(name, ticket, [json.loads(line) for line in lines]))
    return games


def test_twelve_hands_with_every_event(run, tmp_path):
    """This is one test so that the example runs once, however many workers pytest has."""
    out = tmp_path / "out"
    command = [sys.executable, "-W", "error::UserWarning", "-m", "examples.holdem", "--out", out]
    played = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert (played.returncode, played.stderr) == (0, "")
    hands = read_games(out, "dealt")
    assert sorted(hands) == list(range(1, 13))

    program, *args = shlex.split(played.stdout.splitlines()[-1])
    assert program == "fairdeal"
    report = run(*args, "--json").json
    assert [game["verdict"] for game in report["games"]] == ["verified"] * 12
    assert len(re.findall(r"^player-\d: \d+ hands, verified$", played.stdout, re.M)) == 7

    check_people_came_and_went(hands)
    check_player_3_caught_up(hands[5], played.stdout)
    check_the_abandoned_game(out, hands, key=args[-1])
    check_only_shown_hands_are_known(hands, played.stdout)


def check_people_came_and_went(hands):
    def players(hand):
        return "".join(files.name[-1] for files in hands[hand])

    assert [players(n) for n in (2, 3, 6, 7, 9)] == ["12345", "123456", "13456", "134567", "13467"]
    offer = hands[6][0].offer
    assert offer["piles"]["seats"] == [2, 0, 2, 2, 2, 2]
    assert offer["label"].startswith("hand 6; button 5; seats: player 1, empty, player 3")


def check_player_3_caught_up(hand, output):
    def board_in_each_receipt(files):
        cards = [receipt.get("cards", []) for receipt in files.receipts]
        return [sum(card["to"] == "table" for card in each) for each in cards]

    assert "player 3 starts again from the save" in output
    # The offer and hole cards, then the flop, turn and river; or the river and the whole board.
    assert board_in_each_receipt(hand[0])[:5] == [0, 0, 3, 1, 1]
    assert board_in_each_receipt(hand[2])[:4] == [0, 0, 1, 5]


def check_the_abandoned_game(out, hands, key):
    [(number, abandoned)] = read_games(out, "not-dealt").items()
    assert number == 9
    assert len(abandoned[0].offer["seals"]) == 6
    assert [files.name for files in abandoned] == [files.name for files in hands[9]]
    seeds = [files.ticket["seed"] for game in [abandoned, *hands.values()] for files in game]
    assert len(seeds) == len(set(seeds))

    folder = out / "player-1" / "not-dealt"
    [game] = verify_files(folder, folder, keys=[key]).games
    assert game.verdict == "partial"
    assert {finding.code for finding in game.findings} == {"ended_early", "no_cards"}


def check_only_shown_hands_are_known(hands, output):
    summaries = re.findall(r"^Hand (\d+), .*\n    board (.*); (.*)$", output, re.M)
    assert len(summaries) == 12
    assert {showdown == "no showdown" for _, _, showdown in summaries} == {True, False}
    for number, board, showdown in summaries:
        hand = hands[int(number)]
        public = set(re.findall(r"\b[2-9TJQKA][SHDC]\b", f"{board} {showdown}"))
        for files in hand:
            seen = files.ticket["seen"]
            own = {card["card"] for card in seen if card["to"] == files.ticket["seat"]}
            assert len(own) == 2
            assert (own <= public) == (f"{files.name} shows" in showdown)
            known = {card["card"] for card in files.cards + seen if "card" in card}
            assert known == own | public
            assert not any("master" in receipt for receipt in files.receipts)
