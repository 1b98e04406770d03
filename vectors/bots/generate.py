"""Writes each bot's pinned hands: `python -m vectors.bots.generate`. See docs/bots.md."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from euchre.bots import BOTS, dice_key
from euchre.engine.cards import LABELS
from euchre.engine.rules import apply, start
from fairdeal.plugin import Dice, dice
from fairdeal.protocol.shuffle import byte_stream, digest, draw

FOLDER = Path(__file__).parent
PLAYER_SEED = "bot vectors"
FIRST_HANDS = 16
# Every suit called and every seat alone: too rare to leave to the first few hands.
RARE = {
    *(f"call {suit}" for suit in "SHDC"),
    *(f"alone {place}" for place in range(4)),
    "call alone",
    "stuck",
}
NEVER_ALONE = {"easy/1"}
MINDS_SCORE = {"hard/1"}


def self_play(bot: str, number: int, *, scored: bool = True) -> dict[str, Any]:
    """One hand with the bot in all four seats, and every roll it made."""
    seed, n, dealer = digest(f"{bot}:{number}"), number % 19 + 1, number // 3 % 4
    # Four eager bidders almost never reach the later bids, so some passes are made for them.
    passes = number // 2 % 8 if number % 2 else 0
    stream, rest = byte_stream(seed), list(LABELS)
    cards = [rest.pop(draw(stream, len(rest))) for _ in range(21)]
    dealt = [cards[seat:20:4] for seat in range(4)]
    score = (number % 10, number * 7 // 3 % 10) if scored and bot in MINDS_SCORE else (0, 0)
    state = start(dealer, dealt, cards[20], score)
    for _ in range(passes):
        state = apply(state, "pass")
    moves: list[dict[str, Any]] = []
    while not state.over:
        rolls: list[list[int]] = []
        roll = dice(dice_key(seed, PLAYER_SEED, n, passes + len(moves)))
        action = BOTS[bot](state.view(state.turn), partial(_noted, roll, rolls)).action
        moves.append({"seat": state.turn, "rolls": rolls, "action": action})
        state = apply(state, action)
    return {
        "hand_seed": seed,
        "player_seed": PLAYER_SEED,
        "n": n,
        "first_key": dice_key(seed, PLAYER_SEED, n, passes),
        "dealer": dealer,
        "dealt": dealt,
        "turned": cards[20],
        "score": state.score,
        "passes": passes,
        "moves": moves,
    }


def files() -> dict[str, str]:
    """The text of each file by name: one file a bot, one hand a line."""
    return {
        f"{bot.replace('/', '-')}.jsonl": "".join(
            json.dumps({"bot": bot, **hand}, separators=(",", ":")) + "\n" for hand in _chosen(bot)
        )
        for bot in BOTS
    }


def _noted(roll: Dice, rolls: list[list[int]], m: int) -> int:
    rolls.append([m, roll(m)])
    return rolls[-1][1]


def _chosen(bot: str) -> Iterator[dict[str, Any]]:
    wanted = {kind for kind in RARE if bot not in NEVER_ALONE or "alone" not in kind}
    if bot in MINDS_SCORE:
        wanted.add("score matters")
    for number in count():
        hand = self_play(bot, number)
        shown = _kinds(hand) & wanted
        if (
            "score matters" in wanted
            and hand["moves"] != self_play(bot, number, scored=False)["moves"]
        ):
            shown.add("score matters")
        if number < FIRST_HANDS or shown:
            yield hand
        wanted -= shown
        if number >= FIRST_HANDS and not wanted:
            return


def _kinds(hand: dict[str, Any]) -> set[str]:
    actions = ["pass"] * hand["passes"] + [move["action"] for move in hand["moves"]]
    passes = actions.count("pass")
    bid = actions[passes]
    kinds = {bid.removesuffix(" alone")}
    if bid.endswith("alone"):
        kinds |= {f"alone {passes % 4}", f"{bid.split()[0]} alone"}
    if passes == 7:
        kinds.add("stuck")
    return kinds


if __name__ == "__main__":
    for name, text in files().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
