"""Writes one file for each euchre scenario: `python -m vectors.euchre.generate`.

Each scenario states its own verdict and codes, so the files do not merely echo the checker.
"""

import json
from collections.abc import Callable
from pathlib import Path

from euchre.engine.rules import PLAYS, State, legal_actions, winning_side
from fairdeal.protocol.value_types import Json
from vectors.euchre.games import Game

FOLDER = Path(__file__).parent
HUMANS = ("human",) * 4
CASES: dict[str, Callable[[], Json]] = {}

Scenario = Callable[[Game], list[Json]]


def scenario(verdict: str, *codes: str, **terms: object) -> Callable[[Scenario], None]:
    """Register a function from a new game to its receipts. Its docstring is the `about`."""

    def register(make: Scenario) -> None:
        name = make.__name__.replace("_", "-")

        def case() -> Json:
            game = Game(name, **terms)  # type: ignore[arg-type]
            return {
                "name": name,
                "about": make.__doc__,
                "receipts": [json.dumps(receipt, separators=(",", ":")) for receipt in make(game)],
                "tickets": [game.ticket],
                "verdict": verdict,
                "codes": sorted({*codes, "unsigned"}),
                "game_ids": [game.dealer.game_id],
            }

        CASES[name] = case

    return register


def _play(receipt: Json, n: int) -> Json:
    play: Json = receipt["hands"][n - 1]["play"]
    return play


def _replace_action(game: Game, wrong: Callable[[State], str | None]) -> list[Json]:
    """A whole game, in which the first position that `wrong` has an action for records that."""
    while True:
        for index, state in enumerate(game.play_hand()):
            if action := wrong(state):
                n = len(game.hand_receipts)
                receipt = game.finish()
                _play(receipt, n)["actions"][index] = action
                return [receipt]


def _another(state: State, action: str) -> str:
    return next((other for other in legal_actions(state) if other != action), action)


@scenario("verified")
def honest_game(game: Game) -> list[Json]:
    """A whole game: a human and the three tally bots."""
    return [game.finish()]


@scenario("partial", "hands_missing", "not_revealed")
def single_hand(game: Game) -> list[Json]:
    """The receipt of hand 3 alone. Its score cannot be checked and is not held against it."""
    game.finish()
    return [game.hand_receipts[2]]


@scenario("partial", "hands_missing")
def last_hand_missing(game: Game) -> list[Json]:
    """The winning hand is absent, which does not show that the game ended early."""
    receipt = game.finish()
    receipt["hands"].pop()
    return [receipt]


@scenario("failed", "illegal_play")
def renege(game: Game) -> list[Json]:
    """A seat that could follow suit plays another card from its hand."""

    def off_suit(state: State) -> str | None:
        held = {PLAYS[card] for card in state.hands[state.turn]} if state.trick else set()
        return min(held - set(legal_actions(state)), default=None)

    return _replace_action(game, off_suit)


@scenario("failed", "illegal_play", seats=HUMANS)
def dealer_passes_twice(game: Game) -> list[Json]:
    """A stuck dealer passes."""
    return _replace_action(game, lambda state: "pass" if state.stuck else None)


@scenario("failed", "illegal_play", seats=HUMANS)
def bad_bid(game: Game) -> list[Json]:
    """In round two a seat calls the suit that was turned down."""
    return _replace_action(
        game, lambda state: f"call {'SHDC'[state.turned % 4]}" if state.phase == "call" else None
    )


@scenario("failed", "illegal_play")
def bad_discard(game: Game) -> list[Json]:
    """The dealer discards a card that its partner holds."""

    def partners_card(state: State) -> str | None:
        card = state.hands[(state.dealer + 2) % 4][0] if state.phase == "discard" else None
        return None if card is None else PLAYS[card].replace("play", "discard")

    return _replace_action(game, partners_card)


@scenario("failed", "illegal_play")
def unreadable_action(game: Game) -> list[Json]:
    """An action has a capital letter."""
    return _replace_action(game, lambda state: "Pass")


@scenario("failed", "illegal_play")
def hand_runs_on(game: Game) -> list[Json]:
    """Hand 2 has an action after its fifth trick."""
    receipt = game.finish()
    _play(receipt, 2)["actions"].append("pass")
    return [receipt]


@scenario("failed", "illegal_play")
def short_hand(game: Game) -> list[Json]:
    """Hand 2 stops a card short, and it is not the last."""
    receipt = game.finish()
    _play(receipt, 2)["actions"].pop()
    del _play(receipt, 2)["points"]
    return [receipt]


@scenario("failed", "illegal_play")
def hand_without_play(game: Game) -> list[Json]:
    """Hand 2 has no play, and it is not the last."""
    receipt = game.finish()
    del receipt["hands"][1]["play"]
    return [receipt]


@scenario("failed", "illegal_play")
def hand_after_a_win(game: Game) -> list[Json]:
    """One more hand is played when a side has 10."""
    while winning_side(game.score) is None:
        game.play_hand()
    game.play_hand()
    return [game.reveal()]


@scenario("failed", "illegal_play", "hands_missing")
def hand_count_after_a_win(game: Game) -> list[Json]:
    """The reveal counts one hand more than the winning one."""
    receipt = game.finish()
    receipt["reveal"]["hand_count"] += 1
    return [receipt]


@scenario("failed", "illegal_play")
def extra_member(game: Game) -> list[Json]:
    """A play record has a member that the form does not name."""
    receipt = game.finish()
    _play(receipt, 1)["trump"] = "S"
    return [receipt]


@scenario("failed", "illegal_play", capacity=20)
def wrong_terms(game: Game) -> list[Json]:
    """The offer's capacity is not 19."""
    return [game.finish()]


@scenario("failed", "score_mismatch")
def wrong_points(game: Game) -> list[Json]:
    """Hand 2's points go to the wrong side."""
    receipt = game.finish()
    _play(receipt, 2)["points"].reverse()
    return [receipt]


@scenario("failed", "score_mismatch")
def wrong_score(game: Game) -> list[Json]:
    """The bots' side gains a point between hands 1 and 2."""
    game.play_hand()
    game.score = (game.score[0], game.score[1] + 1)
    return [game.finish()]


@scenario("failed", "score_mismatch")
def head_start(game: Game) -> list[Json]:
    """Hand 1 starts from 0-3."""
    game.score = (0, 3)
    return [game.finish()]


@scenario("failed", "bot_deviation")
def bot_deviation(game: Game) -> list[Json]:
    """In hand 1 the bot in seat 1 takes legal actions that are not its rule's."""
    game.play_hand(meddle=lambda state, own: _another(state, own) if state.turn == 1 else own)
    return [game.finish()]


@scenario("verified")
def standins(game: Game) -> list[Json]:
    """In hand 1 sharp/1 moves for the human."""
    game.play_hand(standin="sharp/1")
    return [game.finish()]


@scenario("failed", "bot_deviation")
def standin_deviation(game: Game) -> list[Json]:
    """In hand 1 the moves credited to the human's stand-in are not its rule's."""
    game.play_hand("sharp/1", lambda state, own: _another(state, own) if state.turn == 0 else own)
    return [game.finish()]


@scenario("failed", "illegal_play", seats=("loose/1", "human", "loose/1", "loose/1"))
def standin_for_a_bot(game: Game) -> list[Json]:
    """A stand-in is named for a bot seat's action."""
    receipt = game.finish()
    _play(receipt, 1)["standins"] = [{"action": 0, "bot": "sharp/1"}]
    return [receipt]


@scenario("failed", "illegal_play")
def standins_out_of_order(game: Game) -> list[Json]:
    """The stand-ins are listed in falling order."""
    game.play_hand(standin="sharp/1")
    receipt = game.finish()
    _play(receipt, 1)["standins"].reverse()
    return [receipt]


@scenario("partial", "play_not_checked")
def unknown_standin(game: Game) -> list[Json]:
    """The human's stand-in is a bot that no checker knows."""
    game.play_hand(standin="stranger/1")
    return [game.finish()]


STRANGER = ("human", "loose/1", "stranger/1", "sharp/1")


@scenario("partial", "play_not_checked", seats=STRANGER)
def unknown_bot(game: Game) -> list[Json]:
    """Seat 2 is a bot that no checker knows."""
    return [game.finish()]


@scenario("failed", "bot_deviation", "play_not_checked", seats=STRANGER)
def unknown_bot_and_deviation(game: Game) -> list[Json]:
    """An unknown bot in seat 2 does not hide that the known one in seat 1 left its rule."""
    game.play_hand(meddle=lambda state, own: _another(state, own) if state.turn == 1 else own)
    return [game.finish()]


@scenario("partial", "ended_early")
def finished_before_ten(game: Game) -> list[Json]:
    """The operator calls the game finished after one hand."""
    game.play_hand()
    return [game.reveal()]


@scenario("partial", "ended_early")
def abandoned_in_a_hand(game: Game) -> list[Json]:
    """The player leaves after three actions of hand 2."""
    game.play_hand()
    game.play_hand()
    receipt = game.reveal("abandoned")
    del _play(receipt, 2)["actions"][3:], _play(receipt, 2)["points"]
    return [receipt]


def files() -> dict[str, str]:
    """The text of each file by name."""
    return {f"{name}.json": json.dumps(case(), indent=1) + "\n" for name, case in CASES.items()}


if __name__ == "__main__":
    for file_name, text in files().items():
        (FOLDER / file_name).write_text(text, encoding="utf-8", newline="\n")
