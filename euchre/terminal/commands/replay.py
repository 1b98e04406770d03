"""`fairdeal replay`: a recorded game with every hand open, and a comment on each move."""

from typing import Annotated

import typer

from euchre.engine import record
from euchre.terminal.saved_files import DATA
from euchre.terminal.ui.commentary import Commentary
from fairdeal import verify
from fairdeal.plugin.console import (
    STATUS,
    ChosenGame,
    CommandError,
    Console,
    GameOption,
    ReceiptPath,
)


def replay(
    path: ReceiptPath,
    hand: Annotated[int | None, typer.Option(metavar="N", help="Only this hand.")] = None,
    game_id: GameOption = "",
    seat: Annotated[
        int | None,
        typer.Option(min=0, max=3, metavar="N", help="Your seat, if no saved ticket names it."),
    ] = None,
) -> None:
    """Show a recorded game of euchre trick by trick, with all cards open.

    Bots give their reasons, and the coach comments on people's moves. The status is 1 if the
    receipt fails its checks.

    \b
    Examples:
      fairdeal replay receipt.json
      fairdeal replay games.jsonl --game 3c12400f --hand 4
    """
    game, out = ChosenGame(path, game_id), Console()
    try:
        terms = record.read_terms(game.offer.game)
    except record.RecordError:
        raise CommandError(f"this is not a game of {record.NAME}; try `fairdeal explain`") from None
    chosen = game.hands(hand)
    if seat is None:
        on_tickets = DATA.seats_in(game.offer.game_id) & {0, 1, 2, 3}
        seat = on_tickets.pop() if len(on_tickets) == 1 else terms.only_person()
    names = record.names_from(0, "South") if seat is None else record.names_from(seat)
    commentary = Commentary(out, terms.seats, names)
    out.whole(("Game ", "bold"), game.offer.game_id)
    commentary.show_seats()
    for stated, player_seed in chosen:
        commentary.show_hand(stated, player_seed)

    report = verify([receipt.json() for receipt in game.receipts])
    if report.verdict == "failed":
        out.say()
        out.show_failed(report)
        out.show_wrong([f for f in report.games[0].findings if f.weight == "fail"])
        raise typer.Exit(STATUS["failed"])
