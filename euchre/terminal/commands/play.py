"""`fairdeal play`: a committed game against bots, from the offer to the checked receipt."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from euchre.bots import LEVELS
from euchre.engine.record import HUMAN
from euchre.match import Match
from euchre.terminal import final_receipt
from euchre.terminal.levels import bot_id
from euchre.terminal.local import wins
from euchre.terminal.local.local_game import Sitting
from euchre.terminal.local.saved_game import Save
from euchre.terminal.ui.prompts import INTERRUPTED
from euchre.terminal.ui.table import Quit
from fairdeal import Player
from fairdeal.cli.render.output import STATUS, TROUBLE, CommandError, Output, complain
from fairdeal.inputs import data_folder
from fairdeal.inputs.tickets import was_used


def _player(seed: str | None) -> Player:
    try:
        return Player(seed, seat=0)
    except ValueError:
        raise CommandError("a seed is 1 to 256 characters of valid text") from None


def _ask_player(sitting: Sitting) -> Player:
    while True:
        try:
            seed = sitting.table.ask("Type a seed, or press Enter for a random one: ") or None
            _warn_of_reuse(sitting, seed)
            return _player(seed)
        except CommandError as error:
            sitting.out.say(f"Try again: {error}.")


def _warn_of_reuse(sitting: Sitting, seed: str | None) -> None:
    if seed and was_used(seed):
        sitting.table.note(
            "You used that seed before, so the operator could have foreseen it. Neither game can "
            "be more than consistent; type a new seed next time, or none."
        )


def _resumed(out: Output, pace: float | None) -> tuple[Sitting, bool] | None:
    """The newest game that was cut short, and whether only its receipt is left to write."""
    for save in Save.unfinished():
        try:
            match, player, ended = save.read()
        except ValueError as error:
            complain(str(error))
            continue
        data_folder.save_ticket(player.ticket)
        return Sitting(out, match, pace, save, player), ended
    return None


def _sit(sitting: Sitting, player: Player | None, hands: int | None) -> int:
    """Play until the game ends or the player leaves. Gives the exit status so far."""
    at_terminal = sys.stdin.isatty()
    try:
        sitting.out.whole(f"Commitment   {sitting.match.offer.commitment}")
        sitting.out.whole(f"Game id      {sitting.match.dealer.game_id}")
        if not sitting.player:
            sitting.begin(player or _ask_player(sitting))
        sitting.play(hands)
    except Quit:
        # A closed terminal also reads as the end of input, but then the game is kept to resume.
        if at_terminal and not sys.stdin.isatty():
            raise typer.Exit(TROUBLE) from None
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def play(
    bots: Annotated[
        str | None, typer.Option(metavar="LEVEL", help=f"The bots: {', '.join(LEVELS)}.")
    ] = None,
    partner: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="Another level for your partner.")
    ] = None,
    seed: Annotated[
        str | None, typer.Option(help="Your seed, so that it is not asked for.")
    ] = None,
    hands: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop after hand N.")
    ] = None,
    receipt: Annotated[
        Path | None, typer.Option(metavar="PATH", help="A new file for the receipt.")
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Let a bot take your seat.")] = False,
    pace: Annotated[
        float | None,
        typer.Option(min=0, max=10, metavar="SECONDS", help="The pause for each bot's move."),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the last game that was cut short.")
    ] = False,
    show_results: Annotated[
        bool, typer.Option("--results", help="Show your wins and losses, and do not play.")
    ] = False,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="Play at this server's table.")
    ] = None,
    room: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="Join friends at the server; `new` makes a room."),
    ] = None,
    name: Annotated[str | None, typer.Option(help="What others in the room call you.")] = None,
) -> None:
    """Play euchre to 10 against bots or friends, and get a receipt for every shuffle.

    \b
    Examples:
      fairdeal play
      fairdeal play --bots easy --partner hard --receipt tonight.json
      fairdeal play --resume
      fairdeal play --server http://127.0.0.1:8000 --room new --name Ann
    """
    out = Output()
    if server is not None:
        if show_results:
            raise CommandError("--results counts games on this machine; leave out --server")
        from euchre.terminal.remote.join_and_leave import Wanted, Wishes, visit

        final_receipt.check_destination(receipt)
        wanted = Wanted(
            server=server, room=room, name=name, bots=bots, partner=partner, resume=resume
        )
        raise typer.Exit(visit(out, wanted, Wishes(seed, hands, auto, pace), receipt))
    if room is not None or name is not None:
        raise CommandError("--room and --name need --server URL; there is no default server")
    if show_results:
        for line in wins.summary().values() or ["You have not finished a game yet."]:
            out.say(line)
        return
    them, us = bot_id(bots or "medium"), bot_id(partner or bots or "hard")
    player = _player(seed) if auto or seed is not None else None
    final_receipt.check_destination(receipt)
    if not resume:
        if next(Save.unfinished(), None):
            out.say("An earlier game was cut short; `fairdeal play --resume` goes on with it.")
        sitting, ended = (
            Sitting(out, Match.new([us if auto else HUMAN, them, us, them]), pace),
            False,
        )
        _warn_of_reuse(sitting, seed)
    elif found := _resumed(out, pace):
        sitting, ended = found
    else:
        raise CommandError("there is no game to resume")

    try:
        status = 0 if ended else _sit(sitting, player, hands)
        whole, path = sitting.finish(receipt)
    finally:
        sitting.save.release()
    out.say()
    out.whole(f"Master       {whole['reveal']['master']}")
    out.say()
    verdict = final_receipt.check(out, path).verdict
    raise typer.Exit(status or (0 if verdict == "partial" else STATUS[verdict]))
