"""`fairdeal simulate`: bots against bots, each game with its receipt."""

import os
import secrets
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import typer

from euchre.match import Match
from euchre.terminal.levels import bot_id
from fairdeal.plugin.console import CommandError, Console, JobsOption, counted
from fairdeal.plugin.files import create_new

_BATCH = 20


class _Played(NamedTuple):
    winner: int  # the side
    hand_count: int
    line: bytes  # its receipt


def _play(sides: list[str]) -> _Played:
    match = Match.new(sides * 2)
    match.dealer.take_seeds([secrets.token_hex(16)])
    while (event := match.next_event()) != "reveal":
        if event == "deal":
            match.deal()
        elif event == "move":
            match.hand.act(match.bot_action(match.seats[match.hand.state.turn]))
        else:
            match.close()
    line = msgspec.json.encode(match.reveal()) + b"\n"
    return _Played(match.score.index(max(match.score)), len(match.hands), line)


def _play_batch(sides: list[str], games: int, first: int) -> list[_Played]:
    return [_play(sides) for _ in range(min(_BATCH, games - first))]


def simulate(
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 100,
    out: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A new JSON Lines file for the receipts; .gz zips it."),
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="The two sides' levels.")
    ] = "hard,medium",
    jobs: JobsOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the totals as JSON.")] = False,
) -> None:
    """Let bots play each other, with a receipt for every game.

    \b
    Examples:
      fairdeal simulate --games 1000 --out games.jsonl
      fairdeal simulate --games 200 --bots hard,easy --json
    """
    if bots.count(",") > 1:
        raise CommandError("--bots takes two levels, one for each side, as in hard,easy")
    sides = [bot_id(level) for level in (bots.split(",") * 2)[:2]]
    output, wins, hands = Console(), [0, 0], 0
    work, firsts = partial(_play_batch, sides, games), range(0, games, _BATCH)
    with (
        create_new(out, "--out") if out else Path(os.devnull).open("wb") as file,
        closing(output.in_parallel("Playing", work, firsts, jobs)) as batches,
    ):
        for played in chain.from_iterable(batches):
            file.write(played.line)
            wins[played.winner] += 1
            hands += played.hand_count
    if as_json:
        output.json({"games": games, "wins": wins, "bots": sides, "hands": hands})
        return
    output.say(f"{counted(games, 'game')}, {counted(hands, 'hand')}")
    for side, bot in enumerate(sides):
        output.say(
            f"{bot} won {wins[side]:,} ({wins[side] / games:.1%})",
            label=f"Seats {side} and {side + 2}  ",
        )
    if out:
        output.say(f"The receipts are in {out}; `fairdeal verify` checks them.")
