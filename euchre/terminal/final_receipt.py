"""The end of a game: the receipt is saved, then checked as anyone else would check it."""

import json
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path

from euchre.terminal.saved_files import DATA
from fairdeal.plugin import Json
from fairdeal.plugin.console import STATUS, CommandError, Console, path_argument
from fairdeal.plugin.files import write_whole


def check_destination(path: Path | None) -> None:
    """Refuse before the game a `--receipt` that could not be written after it."""
    if path and (path.exists() or path.is_symlink()):
        raise CommandError(f"{path} exists already; move it, or give --receipt another name")
    if path and not path.parent.is_dir():
        raise CommandError(f"there is no folder {path.parent} to write the receipt in")


def _write_new(wanted: Path, text: str) -> Path:
    """Write under the wanted name, or under the first free one like it."""
    for i in count(1):
        path = wanted if i == 1 else wanted.with_stem(f"{wanted.stem}-{i}")
        if path.exists():
            continue
        try:
            with write_whole(path, replace=False) as file:
                file.write(text.encode())
        except FileExistsError:
            continue
        break
    return path


def _readable(receipt: Json) -> str:
    """JSON with one line for each field and each hand, so that a person can find a card."""
    members = {name: json.dumps(value) for name, value in receipt.items()}
    if hands := receipt.get("hands"):
        members["hands"] = "[\n  " + ",\n  ".join(map(json.dumps, hands)) + "\n ]"
    return "{\n" + ",\n".join(f' "{name}": {text}' for name, text in members.items()) + "\n}\n"


def save(out: Console, game_id: str, receipt: Json, wanted: Path | None) -> Path:
    """Keep the receipt in the data folder and where it was asked for; one of the two is enough."""
    saved = []
    for write in (
        partial(_write_new, wanted or Path("receipt.json"), _readable(receipt)),
        partial(DATA.save_receipt, game_id, receipt),
    ):
        try:
            saved.append(write())
        except OSError as error:
            out.say((f"A copy of the receipt was not saved: {error}", "bold red"))
    if not saved:
        out.whole(json.dumps(receipt))
        raise CommandError("the receipt could not be saved; copy it from the line above")
    return saved[0]


def show_ticket(out: Console, ticket_path: Path | None) -> None:
    """A game that was left before the seed was given has no ticket."""
    if ticket_path:
        out.say("Your ticket is your own note of the offer, your seed and your cards. It is at")
        out.whole(path_argument(ticket_path))


def check(out: Console, path: Path, ticket_path: Path | None, ending: Sequence[str]) -> int:
    """Show what `verify` says of the receipt and ticket on the disk. Gives the exit status.

    The report fills a screen, so the lines that say how the game ended come after it.
    """
    verdict = out.verify(path).verdict
    out.say()
    for line in ending:
        out.say((line, "bold"))
    out.say(f"The receipt is saved, and its verdict is {verdict}. To check it again:")
    out.whole((f"fairdeal verify {path_argument(path)}", "bold"))
    show_ticket(out, ticket_path)
    if ticket_path:
        out.say("To check the game in a browser, give the verifier page both files.")
    # A game that the player left is partial, which is no fault.
    return 0 if verdict == "partial" else STATUS[verdict]
