"""`fairdeal explain`."""

from typing import Annotated

import typer

from fairdeal.cli.game_choice import hands_of, receipts_of_one_game
from fairdeal.cli.options import GameOption, ReceiptPath
from fairdeal.cli.render.draw_working import DrawWorking
from fairdeal.cli.render.open_working import HandWorking
from fairdeal.cli.render.output import STATUS, CommandError
from fairdeal.cli.render.private_working import CardWorking
from fairdeal.protocol.base_documents import BaseReceipt, Verifiable
from fairdeal.protocol.draw.checks import DrawStatements
from fairdeal.protocol.draw.documents import Draw
from fairdeal.protocol.formats import statements_of
from fairdeal.protocol.phrases import ranges
from fairdeal.protocol.private.checks import PrivateStatements
from fairdeal.protocol.whole_deck.checks import OpenStatements


def _positions_of(game: PrivateStatements, typed: str) -> list[int]:
    # The named decks are spelled in capitals, with T for the ten.
    is_named = isinstance(game.offer.deck, str)
    label = typed.strip().upper().replace("10", "T") if is_named else typed
    if not (positions := [p for p in game.stated if game.label_at(p) == label]):
        raise CommandError(f"these receipts show no card {typed[:64]!r}")
    return positions


def _card_working(game: PrivateStatements, position: int | None, label: str | None) -> CardWorking:
    if not game.stated:
        raise CommandError("this receipt shows no card yet")
    if position is not None and position not in game.stated:
        raise CommandError(
            f"position {position} is not listed here; these have {ranges(game.stated)}"
        )
    wanted = game.stated if label is None else _positions_of(game, label)
    if position is not None:
        wanted = [position]
    for at in wanted:
        if at not in game.with_proof and not game.masters:
            continue
        statements = [
            (card, receipt.player_seeds or ())
            for receipt in game.receipts
            for card in receipt.cards or ()
            if card.position == at
        ]
        # Of one position's statements, take one with a proof, or failing that a label.
        card, seeds = max(statements, key=lambda s: (bool(s[0].proof), s[0].card is not None))
        return CardWorking(game, card, seeds)
    which = "any card" if wanted == game.stated else game.place(wanted[0])
    raise CommandError(
        f"these receipts have no proof for {which}; a hidden card's is only in that seat's receipts"
    )


def _working(
    documents: list[Verifiable], hand: int | None, position: int | None, card: str | None
) -> CardWorking | DrawWorking | HandWorking:
    names_a_card = position is not None or card is not None
    if draws := [document for document in documents if isinstance(document, Draw)]:
        if names_a_card or hand not in (None, 1):
            raise CommandError("a draw has no hands or cards; `verify --name` finds an entry")
        return DrawWorking(DrawStatements(draws))
    game = statements_of([document for document in documents if isinstance(document, BaseReceipt)])
    if isinstance(game, PrivateStatements):
        if hand not in (None, 1):
            raise CommandError(
                "a private deal is one hand; choose a card with --position or --card"
            )
        return _card_working(game, position, card)
    assert isinstance(game, OpenStatements)
    if names_a_card:
        raise CommandError("this receipt shows whole decks; choose a hand with --hand")
    return HandWorking(game, *hands_of(game, hand)[0])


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
    working = _working(receipts_of_one_game(Verifiable, path, game_id), hand, position, card)
    working.show()
    raise typer.Exit(STATUS["failed"] if working.differs else 0)
