"""The hold'em example, run as its README says. Its cards are random and its betting is not."""

import json
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import pytest

from examples.holdem.player import PlayerClient
from examples.holdem.table import Table
from fairdeal import ObjectionError, PrivateDealer, Sitting
from fairdeal.protocol.shuffle import DECKS
from tests.games import KEY

ROOT = Path(__file__).parents[2]


class GameFiles(NamedTuple):
    """What one player's sitting holds of one game."""

    name: str
    ticket: dict
    receipts: list[dict]

    @property
    def offer(self):
        return self.receipts[0]["offer"]

    @property
    def cards(self):
        return [card for receipt in self.receipts for card in receipt.get("cards", [])]


def read_games(out):
    """The games that were played, by the number of the hand, and the dropped ones."""
    hands, dropped = defaultdict(list), []
    for path in sorted(out.glob("*/sitting.json")):
        for game in json.loads(path.read_text())["games"]:
            name = path.parent.name.replace("-", " ")
            files = GameFiles(name, game["ticket"], list(map(json.loads, game["receipts"])))
            if game.get("outcome") == "finished":
                hands[int(re.match(r"hand (\d+)", files.offer["label"])[1])].append(files)
            else:
                dropped.append(files)
    return hands, dropped


def play(out, *flags):
    command = [sys.executable, "-W", "error::UserWarning", "-m", "examples.holdem", "--out", out]
    played = subprocess.run(
        [*command, *flags], cwd=ROOT, capture_output=True, text=True, timeout=300
    )
    assert played.stderr == ""
    return played


def run_printed_command(run, output):
    """The report on each of player 1's games, by its id."""
    program, *args = shlex.split(output.splitlines()[-1])
    assert (program, args[0], args[2]) == ("fairdeal", "verify", "--mine")
    ran = run(*args, "--json")
    assert ran.status == 3
    return {game["game_id"]: game for game in ran.json["games"]}


def codes(game):
    return {finding["code"] for finding in game["findings"]}


def protests(output):
    return dict(re.findall(r"^player (\d) protests and stops: (.*)$", output, re.M))


def test_twelve_hands_with_every_event(run, tmp_path):
    """This is one test so that the example runs once, however many workers pytest has."""
    played = play(tmp_path / "out")
    assert played.returncode == 0
    hands, dropped = read_games(tmp_path / "out")
    assert sorted(hands) == list(range(1, 13))

    reports = run_printed_command(run, played.stdout)
    verdicts = [reports[hands[n][0].ticket["game_id"]]["verdict"] for n in range(1, 13)]
    assert verdicts == ["verified"] * 8 + ["consistent"] + ["verified"] * 3
    assert "player-1: 11 verified, 1 consistent, 1 partial\n" in played.stdout
    assert "player-5: 8 verified\n" in played.stdout

    check_people_came_and_went(hands)
    check_player_3_caught_up(hands[5], played.stdout)
    check_the_abandoned_game(dropped, hands, reports)
    check_only_shown_hands_are_known(hands, played.stdout)


def test_players_stop_at_a_room_that_drops_deals(run, tmp_path):
    played = play(tmp_path / "out", "--cheat", "drop-deals")
    assert played.returncode == 1
    # The room likes one deal in 221, so now and then a hand is played first.
    assert protests(played.stdout).keys() >= set("12345")
    assert all("3 deals in a row" in protest for protest in protests(played.stdout).values())
    sitting = Sitting.restore((tmp_path / "out/player-1/sitting.json").read_bytes())
    assert sitting.after == sitting.dropped[-3:] and "game_id" not in sitting.current.save()
    reports = run_printed_command(run, played.stdout)
    assert {reports[game_id]["verdict"] for game_id in sitting.dropped} == {"partial"}


def test_players_stop_at_a_hand_that_is_called_finished_after_one_card(run, tmp_path):
    played = play(tmp_path / "out", "--cheat", "one-card")
    assert played.returncode == 1
    assert protests(played.stdout).keys() == set("12345")
    [game] = run_printed_command(run, played.stdout).values()
    assert (game["verdict"], codes(game)) == ("partial", {"no_cards", "cards_hidden"})


def test_a_player_sends_no_seed_for_a_deck_with_twos_for_aces(tmp_path):
    table = Table(1, 0, ["player 1", "player 2"])
    client = PlayerClient("player 1", KEY.public, tmp_path)
    seal = json.loads(client.handle(json.dumps({"type": "table", "table": asdict(table)})))["seal"]

    def reply_to_offer(deck):
        dealer = PrivateDealer(**table.terms() | {"deck": deck}, seals=[seal], key=KEY)
        return json.loads(client.handle(json.dumps({"type": "offer", "receipt": dealer.offer()})))

    with pytest.raises(ObjectionError, match="deck"):
        reply_to_offer([label.replace("A", "2") for label in DECKS["standard52"]])
    assert reply_to_offer("standard52")["type"] == "seed"


def check_people_came_and_went(hands):
    def players(hand):
        return "".join(files.name[-1] for files in hands[hand])

    assert [players(n) for n in (2, 3, 6, 7, 9)] == ["12345", "123456", "13456", "134567", "13467"]
    offer = hands[6][0].offer
    assert offer["piles"]["seats"] == [2, 0, 2, 2, 2, 2]
    assert offer["label"].startswith("hand 6; button 5; seats: player 1, empty, player 3")


def check_player_3_caught_up(hand, output):
    assert "player 3 starts again from the save\nplayer 3 catches up at the river" in output
    assert hand[2].name == "player 3"
    assert sum(card["to"] == "table" for card in hand[2].ticket["seen"]) == 5


def check_the_abandoned_game(abandoned, hands, reports):
    [game_id] = {files.ticket["game_id"] for files in abandoned}
    assert len(abandoned[0].offer["seals"]) == 6
    assert all("master" in files.receipts[-1] for files in abandoned)
    assert [files.name for files in abandoned] == [files.name for files in hands[9]]
    assert all(files.ticket["after"] == [game_id] for files in hands[9])
    seeds = [files.ticket["seed"] for game in [abandoned, *hands.values()] for files in game]
    assert len(seeds) == len(set(seeds))

    assert reports[game_id]["verdict"] == "partial"
    assert codes(reports[game_id]) == {"ended_early", "no_cards"}
    assert "after_dropped_deal" in codes(reports[hands[9][0].ticket["game_id"]])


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
