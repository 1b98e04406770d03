"""`fairdeal blackjack`. One process plays both the house and the players."""

import shlex
import tempfile
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from fairdeal import ObjectionError, SigningKey, verify_files

from .house import DealsOutOfTurn, House, SkipsACard
from .player import BlackjackPlayer, DecisionsChanged
from .rules import NAME, Hand, Rules

RULES = Rules(NAME, cut_card=234, house_hits_soft_17=False)
SEAT_COUNT = 2


class Cheat(StrEnum):
    SKIP = "skip"
    OUT_OF_TURN = "out-of-turn"


HOUSES = {None: House, Cheat.SKIP: SkipsACard, Cheat.OUT_OF_TURN: DealsOutOfTurn}


def blackjack(
    out: Annotated[
        Path | None, typer.Option(help="A new or empty folder for the receipts and tickets.")
    ] = None,
    cheat: Annotated[Cheat | None, typer.Option(help="Make the house cheat.")] = None,
) -> None:
    """Deal a blackjack shoe to two scripted players, and check its receipts."""
    out = out or Path(tempfile.mkdtemp(prefix="fairdeal-blackjack-"))
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise typer.BadParameter(f"{out} is not a new or empty folder", param_hint="--out")
    key = SigningKey()
    players = [
        BlackjackPlayer(seat, SEAT_COUNT, RULES, key.public, out / f"seat-{seat}")
        for seat in range(SEAT_COUNT)
    ]
    protested = False
    try:
        play_shoe(HOUSES[cheat](RULES, players, key))
    except (ObjectionError, DecisionsChanged) as protest:
        print(f"A player protests: {protest}")
        protested = True
    finally:
        for player in players:
            player.save()

    receipts, ticket = players[0].receipts_file, players[0].ticket_file
    report = verify_files(receipts, ticket, keys=[key.public])
    print(f"Seat 0's receipts and ticket: {report.verdict}")
    for finding in report.games[0].findings:
        print(f"  {finding.code}: {finding.message}")
    command = ["fairdeal", "verify", str(receipts), "--ticket", str(ticket), "--key", key.public]
    print(f"To check them again:\n{shlex.join(command)}")
    raise typer.Exit(1 if protested or report.verdict != "verified" else 0)


def play_shoe(house: House) -> None:
    for number, state in enumerate(house.play_rounds(), 1):
        seats = ", ".join(f"seat {seat} {result(hand)}" for seat, hand in enumerate(state.seats))
        print(f"Round {number}: {seats}, the house {result(state.house)}")
    last_receipt = house.end()
    for player in house.players:
        house.send(player, last_receipt)
        player.compare_decisions(last_receipt)


def result(hand: Hand) -> str:
    return "busts" if hand.total > 21 else f"has {hand.total}"
