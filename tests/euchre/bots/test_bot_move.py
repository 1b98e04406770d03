import hashlib
import random

import pytest
from msgspec.structs import replace

from euchre.bots import BOTS, bot_move, dice_key
from euchre.engine.cards import LABELS
from euchre.engine.rules import apply, start
from fairdeal.plugin import dice
from vectors.bots import generate

# Regenerating the vectors must not be enough to change a released bot. Never edit a line here.
RELEASED = {
    "loose/1": "db753869d29f92d1",
    "steady/1": "beb8e415a6592aef",
    "sharp/1": "6714317b25fc9aee",
    "easy/1": "adba4013c7100eef",
    "medium/1": "53534645fff863ee",
    "hard/1": "557caf996e263e56",
}


def with_unseen_cards_moved(state, rng):
    seat = state.turn
    played = [
        card for plays in [state.trick, *(t.plays for t in state.tricks)] for _, card in plays
    ]
    seen = {*state.hands[seat], *played, state.turned}
    if seat == state.dealer:
        seen.add(state.discard)
    unseen = [card for card in range(24) if card not in seen]
    moved = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    hands = tuple(tuple(sorted(moved.get(card, card) for card in hand)) for hand in state.hands)
    return replace(state, hands=hands, discard=moved.get(state.discard, state.discard))


@pytest.mark.parametrize("bot", BOTS)
def test_moving_the_cards_a_bot_cannot_see_never_changes_its_move(bot):
    rng = random.Random(bot)
    for n in range(100):
        deck = rng.sample(LABELS, 24)
        state = start(n % 4, [deck[seat:20:4] for seat in range(4)], deck[20])
        while not state.over:
            seeds = ("hand seed", "player seed", n, len(state.actions))
            move, other = bot_move(bot, state, *seeds), with_unseen_cards_moved(state, rng)
            assert other.view(state.turn) == state.view(state.turn)
            assert bot_move(bot, other, *seeds) == move
            assert move.reason
            state = apply(state, move.action)


def test_the_dice_are_the_bytes_of_the_keys_hashes():
    key = hashlib.sha256("ab:é:3:bot:7".encode()).hexdigest()
    stream = b"".join(hashlib.sha256(f"{key}:{i}".encode()).digest() for i in (0, 1))
    roll = dice(dice_key("ab", "é", 3, 7))
    assert bytes(roll(256) for _ in range(64)) == stream


@pytest.mark.parametrize("bot", sorted({*BOTS, *RELEASED}))
def test_a_released_bot_never_changes_its_play(bot):
    moves = [move for number in range(300) for move in generate.self_play(bot, number)["moves"]]
    text = ",".join(move["action"] for move in moves)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == RELEASED[bot]


def test_the_vectors_are_what_the_generator_writes():
    pinned = {path.name: path.read_text("utf-8") for path in generate.FOLDER.glob("*.jsonl")}
    assert pinned == generate.files()
