"""The JavaScript bots make the Python bots' moves, and the checker reports any other move."""

import hashlib
import json
from random import Random

from euchre.bots import bot_move
from euchre.engine.cards import LABELS
from euchre.engine.rules import apply, legal_actions, start
from fairdeal.protocol.phrases import ordinal
from tests.web.cases import BOT_IDS, UNKNOWN_BOTS, assert_agrees, copied, play_hand
from tests.web.node import ROOT, drive, evaluate
from vectors.euchre.games import Game


def findings_of(*games):
    """JavaScript's findings, less the notes, for each list of receipts. Python must agree."""
    cases = [
        {"name": f"game {index}", "receipts": list(map(json.dumps, receipts)), "tickets": []}
        for index, receipts in enumerate(games)
    ]
    found = []
    for case, report in zip(cases, drive("verify", cases), strict=True):
        assert_agrees(case, report)
        found.append([one for one in report["games"][0]["findings"] if one["weight"] != "note"])
    return found


def codes(findings):
    return {finding["code"] for finding in findings}


def one_hand(seats, standin=None, meddle=None):
    """The receipt of a game that stops after a hand, in which seat 0 is first to bid."""
    game = Game("one hand", seats)
    game.play_hand(standin, meddle)
    return copied(game.reveal())


def test_every_move_and_roll_of_the_vectors():
    paths = sorted(ROOT.glob("vectors/bots/*.jsonl"))
    hands = [json.loads(line) for path in paths for line in path.read_text().splitlines()]
    assert {hand["bot"] for hand in hands} == set(BOT_IDS)
    for hand, moves in zip(hands, drive("bot", hands), strict=True):
        assert moves == hand["moves"], (hand["bot"], hand["n"])


def test_the_dice_reject_biased_values_and_run_on_into_later_blocks():
    """No bot rolls often enough for its vectors to reach a second block."""
    key = hashlib.sha256("seed:é:2:bot:7".encode()).hexdigest()
    stream = b"".join(hashlib.sha256(f"{key}:{k}".encode()).digest() for k in range(4))
    # With a bound of 129, a byte is accepted only if it is below 129, and is then the result.
    expected = [byte for byte in stream if byte < 129]
    given = {"hand_seed": "seed", "player_seed": "é", "n": 2, "index": 7}
    assert drive("rolls", [{**given, "bounds": [129] * len(expected)}]) == [expected]


def test_no_bot_or_stand_in_is_accused_after_random_play_by_people():
    random, games = Random("honest bots"), []
    # The rules of these two have the most cases, so they get the most hands.
    bots = [*BOT_IDS, *["medium/1", "hard/1"] * 3]
    for number in range(60):
        game = Game(f"honest {number}", random.choices(["human", *bots], [4] + [1] * 12, k=4))
        while max(game.score) < 10:
            play_hand(game, random, random.choice([None, random.choice(bots)]), deviation_rate=0)
        games.append([game.reveal()])
    assert findings_of(*games) == [[]] * len(games)


def test_each_deviation_is_named_and_play_goes_on_from_the_recorded_action():
    """Random moves put the bots in positions that their own rules would never reach."""
    random, games, expected = Random("deviations"), [], []

    def meddle(state, due):
        action = random.choice(legal_actions(state)) if random.random() < 0.3 else due
        moves.append((state.turn, action, due))
        return action

    for number, bot in enumerate(BOT_IDS * 6):
        game, told = Game(f"deviations {number}", ["human", bot, bot, bot]), set()
        while max(game.score) < 10:
            moves = []
            game.play_hand(bot, meddle)
            for index, (seat, action, due) in enumerate(moves):
                mover = f"its stand-in {bot}" if seat == 0 else bot
                message = f'the {ordinal(index + 1)} action, by seat {seat}, is "{action}", '
                message += f'but the rule of {mover} gives "{due}"'
                if action != due:
                    told.add(("bot_deviation", len(game.hand_receipts), message))
        games.append([game.reveal()])
        expected.append(told)
    for findings, told in zip(findings_of(*games), expected, strict=True):
        assert {(one["code"], one["hand"], one["message"]) for one in findings} == told


def test_bids_from_every_place_in_both_rounds():
    """Whole games seldom reach round two, or a hand whose value is exactly at a bar."""
    random, positions, expected = Random("bids"), [], []
    for bot in [*BOT_IDS, *["easy/1", "medium/1", "hard/1"] * 9] * 400:
        deck, passes = random.sample(LABELS, len(LABELS)), random.randrange(8)
        dealt, turned = [deck[at : at + 5] for at in range(0, 20, 5)], deck[20]
        state, seed = start(0, dealt, turned, (0, 0)), str(len(positions))
        for _ in range(passes):
            state = apply(state, "pass")
        positions.append(
            {"bot": bot, "seed": seed, "dealt": dealt, "turned": turned, "passes": passes}
        )
        expected.append(bot_move(bot, state, seed, "bids", 1, passes).action)
    for position, due, action in zip(positions, expected, drive("bid", positions), strict=True):
        assert action == due, position


def test_only_opponents_yet_to_play_count_against_the_partners_card():
    """This decides a move in about one game of 400. Here it is action 22 of hand 4."""
    assert findings_of([Game("partner holds 36", ["hard/1"] * 4).finish()]) == [[]]


def test_the_checker_called_directly_gives_a_list_at_once_with_the_bots_replayed():
    def other_action(state, due):
        return next((action for action in legal_actions(state) if action != due), due)

    body = """const { checkers } = await import(module);
        const own = { "euchre/1": (record) => [...checkers["euchre/1"](record)] };
        return (await fairdeal.verify(receipt, [], { checkers: own })).games[0].findings;"""
    module = (ROOT / "euchre/web/checker.js").as_uri()
    receipt = one_hand(["hard/1", "human", "human", "human"], meddle=other_action)
    assert "bot_deviation" in codes(evaluate(body, module=module, receipt=receipt))


def test_an_unknown_bot_is_not_checked_whatever_its_name():
    seated = [[one_hand(["human", name, "hard/1", "easy/1"])] for name in UNKNOWN_BOTS]
    standing_in = [[one_hand(["human"] * 4)] for _ in UNKNOWN_BOTS]
    for [receipt], name in zip(standing_in, UNKNOWN_BOTS, strict=True):
        receipt["hands"][0]["play"]["standins"] = [{"action": 0, "bot": name}]
    for findings in findings_of(*seated, *standing_in):
        assert codes(findings) == {"play_not_checked", "ended_early"}
        assert "the unknown bot" in json.dumps(findings)


def test_a_stand_in_named_for_a_bot_does_not_excuse_that_bot():
    def other_action(state, due):
        return next((action for action in legal_actions(state) if action != due), due)

    receipt = one_hand(["hard/1", "human", "human", "human"], meddle=other_action)
    receipt["hands"][0]["play"]["standins"] = [{"action": 0, "bot": "nobody/1"}]
    [findings] = findings_of([receipt])
    assert codes(findings) >= {"illegal_play", "bot_deviation", "play_not_checked"}
    assert any(one["message"].startswith("the 1st action, by seat 0") for one in findings)


def test_a_bot_sees_the_stated_score_however_odd():
    games = []
    for score in ([7, 8], [8, 7], [-9, -9], [10, 10], [2**53 - 1, 1 - 2**53]):
        for number in range(4):
            receipt = copied(Game(f"scores {number}", ["hard/1"] * 4).finish())
            for hand in receipt["hands"]:
                hand["play"]["score"] = score
            games.append([receipt])
    found = findings_of(*games)
    assert 0 < sum("bot_deviation" in codes(findings) for findings in found) < len(found)


def test_huge_end_scores_that_differ_by_one_point_are_not_taken_for_equal():
    game = Game("huge 1", ["human"] * 4)
    game.play_hand()
    game.play_hand()
    whole = game.reveal()
    one, other = copied(whole), copied(whole)
    # Ordinary numbers would round the end score 2**53 + 1 down to 2**53.
    assert max(one["hands"][0]["play"]["points"]) == 2
    for receipt, score in ((one, 2**53 - 1), (other, 2**53 - 2)):
        play = receipt["hands"][0]["play"]
        play["score"] = [score if points else 0 for points in play["points"]]
    [findings] = findings_of([one, other])
    assert [finding for finding in findings if finding["hand"] == 2] == []
