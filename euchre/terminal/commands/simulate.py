"""`fairdeal simulate`: bots against bots, each game with its receipt."""

import os
import secrets
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from euchre.match import Match
from euchre.terminal.levels import bot_id
from fairdeal.bulk.pipeline import JobsOption
from fairdeal.bulk.pool import spread
from fairdeal.cli.new_files import create_new
from fairdeal.cli.render.output import CommandError, Output, counted, print_json
from fairdeal.cli.render.progress import progress

_BATCH = 20


def _play_batch(sides: list[str], games: int) -> list[tuple[int, int, bytes]]:
    """For each game the winning side, its number of hands and its receipt as a line."""
    results = []
    for _ in range(games):
        match = Match.new(sides * 2)
        match.begin(secrets.token_hex(16))
        while not match.won:
            match.deal()
            while not match.state.over:
                match.act(match.bot_move().action)
            match.close()
        line = msgspec.json.encode(match.reveal()) + b"\n"
        results.append((match.score.index(max(match.score)), match.n, line))
    return results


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
    batches = (min(_BATCH, games - done) for done in range(0, games, _BATCH))
    wins, hands = [0, 0], 0
    with (
        create_new(out, "--out") if out else Path(os.devnull).open("wb") as file,
        progress("Playing", games) as show,
    ):
        for batch in spread(partial(_play_batch, sides), batches, jobs):
            for winner, count, line in batch:
                file.write(line)
                wins[winner] += 1
                hands += count
            show(sum(wins))
    if as_json:
        print_json({"games": games, "wins": wins, "bots": sides, "hands": hands})
        return
    output = Output()
    output.say(f"{counted(games, 'game')}, {counted(hands, 'hand')}")
    for side, bot in enumerate(sides):
        output.say(
            f"{bot} won {wins[side]:,} ({wins[side] / games:.1%})",
            label=f"Seats {side} and {side + 2}  ",
        )
    if out:
        output.say(f"The receipts are in {out}; `fairdeal verify` checks them.")
