"""`fairdeal explain`."""

from typing import Annotated

import typer

from fairdeal.cli.game_choice import receipts_of_one_game
from fairdeal.cli.options import GameOption, ReceiptPath
from fairdeal.cli.render.formats import explainer_of
from fairdeal.cli.render.output import STATUS, CommandError
from fairdeal.cli.render.working import Choice, Working
from fairdeal.protocol.base_documents import Verifiable


def explain(
    path: ReceiptPath,
    hand: Annotated[
        int | None, typer.Option(metavar="N", help="The hand to explain; the first if left out.")
    ] = None,
    position: Annotated[
        int | None,
        typer.Option(metavar="N", help="In a private deal, the position of the card to explain."),
    ] = None,
    card: Annotated[
        str | None, typer.Option(metavar="LABEL", help="Or that card's label, such as AS.")
    ] = None,
    game_id: GameOption = "",
) -> None:
    """Show every hash, byte and swap of one hand, of one card of a private deal, or of a draw.

    Each `printf` line can be pasted into a shell, and prints the hash below it.
    The status is 1 if the working differs from the receipt.

    \b
    Examples:
      fairdeal explain receipt.json
      fairdeal explain receipt.json --hand 3
      fairdeal explain holdem.json --card AS
    """
    if position is not None and card is not None:
        raise CommandError("give --position or --card, not both")
    documents = receipts_of_one_game(Verifiable, path, game_id)
    working: Working = explainer_of(documents[0].format)(documents, Choice(hand, position, card))
    working.show()
    raise typer.Exit(STATUS["failed"] if working.differs else 0)
