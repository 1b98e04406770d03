"""`fairdeal page`."""

from pathlib import Path
from typing import Annotated

import typer

from fairdeal.cli.render.output import CommandError, Output
from fairdeal.files.whole_files import write_whole
from fairdeal.web.verifier_page import OPENING, render


def _is_earlier_copy(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(len(OPENING)) == OPENING


def page(
    out: Annotated[
        Path, typer.Option(metavar="PATH", readable=False, help="The file to write.")
    ] = Path("verify.html"),
) -> None:
    """Write the verifier as one web page that works offline.

    An earlier copy of the page is replaced. Any other file is left alone.

    \b
    Examples:
      fairdeal page --out verify.html
    """
    if out.is_dir():
        raise CommandError(f"{out} is a folder; name a file, such as {out / 'verify.html'}")
    html = render().encode()
    try:
        with write_whole(out, replace=_is_earlier_copy(out)) as file:
            file.write(html)
    except FileExistsError:
        raise CommandError(
            f"{out} exists and is not a copy of this page; move it, or choose another --out"
        ) from None
    Output().say(f"Wrote {out}. Open it in a browser; it needs no network.")
