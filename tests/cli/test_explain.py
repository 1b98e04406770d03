import json
import subprocess
from pathlib import Path

import pytest

from fairdeal import Dealer, Player
from fairdeal.protocol.shuffle import digest
from tests.games import played

SEED = '-it\'s "$HOME" `id` 100% \\n!\n😀'


def run_pasted_lines(text, shell):
    lines = [line.strip() for line in text.split("\n")]
    pasted = {line: lines[i + 1] for i, line in enumerate(lines) if line.startswith("printf")}
    printed = subprocess.check_output([shell], input="\n".join(pasted), text=True)
    assert [line.split()[0] for line in printed.splitlines()] == list(pasted.values())
    return list(pasted.values())


@pytest.mark.parametrize("shell", ["sh", "bash"])
def test_the_lines_redo_every_hash_in_a_real_shell(run, shell):
    game = played(seed=SEED, label=SEED)
    ran = run("explain", "-", "--hand", 2, stdin=json.dumps([game.whole, *game.parts]))
    offer, seed = game.whole["offer"], game.whole["hands"][1]["seed"]
    assert ran.status == 0
    assert set(run_pasted_lines(ran.out, shell)) >= {
        game.ticket["game_id"],
        offer["commitment"],
        offer["seed_root"],
        seed,
        digest(f"{seed}:{SEED}:2:0"),
    }
    assert " ".join(game.whole["hands"][1]["deck"]) in ran.out


def test_sealed_seeds_are_explained(run):
    player = Player(SEED, seat=1, sealed=True)
    dealer = Dealer([str(i) for i in range(300)], seals=[player.seal()])
    player.accept(dealer.offer())
    dealer.take_seeds([player.seed])
    deck = dealer.deal().deck
    ran = run("explain", "-", stdin=json.dumps(dealer.close()))
    assert player.seal()["hash"] in run_pasted_lines(ran.out, "sh")
    assert (ran.status, " ".join(deck) in ran.out) == (0, True)


def test_every_byte_is_shown_in_order_and_rejected_ones_are_marked(run):
    receipt = played(deck="standard52").whole
    out = run("explain", "-", stdin=json.dumps(receipt)).out
    steps = [line.split() for line in out.splitlines() if line[4:7] == " = "]
    stream = "".join(
        digest(f"{receipt['hands'][0]['seed']}:a player seed of game:1:{i}") for i in range(4)
    )
    assert stream.startswith("".join(step[0] for step in steps))
    assert sum("swap" in step for step in steps) == 51
    assert sum("rejected:" in step for step in steps) == len(steps) - 51 > 0


def test_a_receipt_that_differs_is_said_to(run):
    receipt = played().whole
    receipt["hands"][0]["deck"].reverse()
    ran = run("explain", "-", stdin=json.dumps(receipt))
    assert (ran.status, "The receipt differs in the deck" in ran.out) == (1, True)


def test_a_game_or_hand_that_is_not_there_gets_one_line(run):
    one, two = played("one"), played("two")
    Path("r.json").write_text(json.dumps([one.whole, two.parts[0]]))
    for args, said in [
        ((), "several games"),
        (("--game", one.ticket["game_id"][:8], "--hand", 9), "no hand 9"),
        (("--game", two.ticket["game_id"]), "no hand yet"),
        (("--game", "zz"), "no receipt of such a game"),
    ]:
        ran = run("explain", "r.json", *args)
        assert (ran.status, said in ran.err) == (2, True)
