"""`fairdeal end-games`."""

from pathlib import Path
from typing import Annotated

import typer

from fairdeal.cli.render.output import CommandError
from fairdeal.cli.render.unread_files import warn_of_skipped
from fairdeal.cli.service_data import DatabaseOption, DataOption, KeyFileOption, opened, settings_of
from fairdeal.files.find_files import ANY_SUFFIX
from fairdeal.files.json_texts import read_paths
from fairdeal.files.unread import NotRead
from fairdeal.protocol.base_documents import BaseReceipt
from fairdeal.protocol.phrases import counted
from fairdeal.protocol.verdicts import by_game


def _later_receipts(paths: list[Path]) -> dict[str, list[BaseReceipt]]:
    """A game cannot be ended twice, so a receipt that would be left out stops the command."""
    not_read = NotRead()
    later = by_game(read_paths(BaseReceipt, paths, not_read))
    if not_read.unreadable:
        first = not_read.unreadable[0]
        raise CommandError(f"nothing was changed: {first.source}: {first.message}")
    warn_of_skipped(not_read.skipped)
    if not_read.skipped:
        under_any_name = read_paths(BaseReceipt, paths, NotRead(), ANY_SUFFIX)
        if sum(1 for _ in under_any_name) > sum(map(len, later.values())):
            raise CommandError("nothing was changed: a skipped file holds a receipt; name it too")
    return later


def end_games(
    receipts: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH...]", help="Receipts that the service issued after the backup."
        ),
    ] = None,
    reveal: Annotated[
        bool | None,
        typer.Option(
            "--reveal/--withhold", help="Whether to reveal games whose true end is unknown."
        ),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    key_file: KeyFileOption = None,
) -> None:
    """End every open game, after a restore and before the service starts.

    A game that went on after the backup may have had its master revealed, so it must never be
    dealt from again. Games whose final receipt is given end as it says. With --reveal the others
    are revealed as abandoned, which contradicts any later receipt that players hold; with
    --withhold they are closed and nothing new is signed. A private deal's master comes out only
    if its offer promised that, even if the backup shows no card dealt.

    \b
    Examples:
      fairdeal end-games --withhold later-receipts/
      fairdeal end-games --reveal
    """
    if reveal is None:
        raise CommandError(
            "choose --reveal or --withhold; `fairdeal end-games --help` explains them"
        )
    later = _later_receipts(receipts or [])
    with opened(settings_of(data, database, key_file)) as store:
        from fairdeal.service.games import restore

        ended = restore.end_open_games(store, later, "abandoned" if reveal else "withheld")
    states = "".join(f"; {count:,} {state}" for state, count in sorted(ended.items()))
    print(f"Ended {counted(ended.total(), 'game')}{states}.")
