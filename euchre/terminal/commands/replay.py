"""`fairdeal replay`: a recorded game with every hand open, and each bot's reasons."""

from typing import Annotated

import typer
from rich.text import Text

from euchre.bots import BOTS, bot_move
from euchre.engine import record, rules
from euchre.engine.cards import STRENGTH, SUIT_NAMES, SUIT_OF
from euchre.engine.recorded_hand import RecordedHand
from euchre.engine.rules import State
from euchre.terminal.ui.drawing import card_text
from fairdeal import verify
from fairdeal.plugin import Hand
from fairdeal.plugin.console import (
    STATUS,
    ChosenGame,
    CommandError,
    Console,
    GameOption,
    ReceiptPath,
    styled,
)


def _show_hands(out: Console, state: State) -> None:
    trump = state.trump
    for seat, hand in enumerate(state.hands):
        ordered = sorted(hand, key=lambda card: (card % 4, -card))
        if trump is not None:
            suit_of, strength = SUIT_OF[trump], STRENGTH[trump]
            ordered.sort(key=lambda card: (suit_of[card] != trump, suit_of[card], -strength[card]))
        cards = Text(" ").join(card_text(out, card, trump) for card in ordered)
        note = "  (sits out)" if seat == state.sitting_out else ""
        out.say(cards, note, label=(f"    seat {seat} holds  ", "dim"))


def _move(out: Console, state: State, action: str) -> Text:
    if action not in rules.CARD_OF:
        suit = rules.SUIT_CALLED.get(action)
        return styled(action if suit is None else f"call {SUIT_NAMES[suit]}{action[6:]}")
    return styled(action.split()[0], " ", card_text(out, rules.CARD_OF[action], state.trump))


def _replay(out: Console, seats: tuple[str, ...], hand: Hand, player_seed: str) -> None:
    """Raises ValueError where the record cannot be followed any further."""
    if hand.play is None:
        raise ValueError("it has no record of play")
    play = record.read_play(hand.play)
    states, error = RecordedHand.from_receipt(hand, player_seed, play).replay()
    state = states[0]
    standins = {standin.action: standin.bot for standin in play.standins}
    score = f". The score is {play.score[0]}-{play.score[1]}."
    out.say(
        f"Seat {state.dealer} deals and turns ", card_text(out, state.turned, None), score, indent=2
    )
    _show_hands(out, state)
    for index, action in enumerate(play.actions):
        if state.phase == "play" and not state.trick and state.trump is not None:
            out.say(
                (f"Trick {len(state.tricks) + 1}", "bold"),
                f", {SUIT_NAMES[state.trump]} trump",
                indent=2,
            )
            _show_hands(out, state)
        if error and state is states[-1]:
            raise error
        following = states[index + 1]
        mover, why = standins.get(index, seats[state.turn]), ""
        if mover in BOTS:
            move = bot_move(mover, state, hand.seed, player_seed, hand.n, index)
            why = move.reason if move.action == action else f"should have chosen {move.action}"
            why = f"{mover}{', standing in,' if index in standins else ''} {why}"
        label = styled(f"    seat {state.turn}  ", _move(out, state, action), " ")
        out.say((why, "dim"), label=label, indent=26)
        if len(following.tricks) > len(state.tricks):
            out.say(f"Seat {following.turn} takes it.", indent=4)
        state = following
    if not state.over:
        raise ValueError("it was not played out")
    tricks, after = state.tricks_won, state.score_after
    out.say(
        f"Seat {state.maker} made trump{' alone' if state.alone else ''}; the tricks went "
        f"{tricks[0]}-{tricks[1]}. ",
        (f"The score is {after[0]}-{after[1]}.", "bold"),
        indent=2,
    )


def replay(
    path: ReceiptPath,
    hand: Annotated[int | None, typer.Option(metavar="N", help="Only this hand.")] = None,
    game_id: GameOption = "",
) -> None:
    """Show a recorded game of euchre trick by trick, with all cards open.

    The status is 1 if the receipt fails its checks.

    \b
    Examples:
      fairdeal replay receipt.json
      fairdeal replay games.jsonl --game 3c12400f --hand 4
    """
    game, out = ChosenGame(path, game_id), Console()
    try:
        seats = record.read_terms(game.offer.game).seats
    except record.RecordError:
        raise CommandError(f"this is not a game of {record.NAME}; try `fairdeal explain`") from None
    chosen = game.hands(hand)
    out.whole(("Game ", "bold"), game.offer.game_id)
    out.say(", ".join(f"seat {seat}: {who}" for seat, who in enumerate(seats)))
    out.say("Scores give the side of seats 0 and 2 first.")
    for stated, player_seed in chosen:
        out.say()
        out.say((f"Hand {stated.n}", "bold"))
        try:
            _replay(out, seats, stated, player_seed)
        except KeyError:
            out.say(
                ("This hand cannot be shown: it has a card that euchre does not.", "yellow"),
                indent=2,
            )
        except ValueError as error:
            out.say((f"The replay of this hand stops: {error}.", "yellow"), indent=2)

    report = verify([receipt.json() for receipt in game.receipts])
    if report.verdict == "failed":
        out.say()
        out.show_failed(report)
        out.show_wrong([f for f in report.games[0].findings if f.weight == "fail"])
        raise typer.Exit(STATUS["failed"])
