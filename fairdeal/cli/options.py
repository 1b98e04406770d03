"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

JobsOption = Annotated[
    int | None,
    typer.Option(
        min=1, max=256, metavar="N", help="Processes to use; one for each core if left out."
    ),
]
ReceiptPath = Annotated[
    Path,
    typer.Argument(metavar="PATH", readable=False, help="A receipt, or - for standard input."),
]
GameOption = Annotated[
    str,
    typer.Option(
        "--game",
        metavar="ID",
        show_default=False,
        help="The start of a game id, if there are several.",
    ),
]

SchemeOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="A site's scheme, for rounds that name none."),
]
SeedsOption = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="PATH", readable=False, help="Revealed seeds, joined by hashing. Repeatable."
    ),
]
ColumnOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="FIELD=NAME", help="Read a column as a field: 'player=My cards'. Repeatable."
    ),
]
