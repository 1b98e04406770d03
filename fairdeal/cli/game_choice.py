"""Picking the one game, and hand, that a command such as `explain` is about."""

from pathlib import Path

from fairdeal.cli.render.output import CommandError, complain
from fairdeal.cli.render.unread_files import unreadable_lines, warn_of_skipped
from fairdeal.files.json_texts import read_paths
from fairdeal.files.unread import NotRead
from fairdeal.protocol.formats import Document
from fairdeal.protocol.whole_deck.checks import OpenStatements, StatedHand
from fairdeal.protocol.whole_deck.documents import Receipt

_MAX_COMPLAINTS = 10


def receipts_of_one_game(kind: type[Document], path: Path, prefix: str) -> list[Document]:
    """The receipts of the only game whose id starts with `prefix`."""
    not_read = NotRead()
    chosen: list[Document] = []
    for receipt in read_paths(kind, [path], not_read):
        if (game_id := receipt.game_id).startswith(prefix.strip().lower()):
            if chosen and (other := chosen[0].game_id) != game_id:
                raise CommandError(
                    f"there are several games; choose one, as in --game {other[:12]} "
                    f"or --game {game_id[:12]}"
                )
            chosen.append(receipt)
    warn_of_skipped(not_read.skipped)
    lines = unreadable_lines(list(dict.fromkeys(not_read.unreadable)))
    complaints = [f"{source}: {message}" for source, message in lines]
    if not chosen:
        raise CommandError(complaints[0] if complaints else f"{path} has no receipt of such a game")
    for complaint in complaints[:_MAX_COMPLAINTS]:
        complain(complaint)
    if rest := complaints[_MAX_COMPLAINTS:]:
        complain(f"and {len(rest):,} more that could not be read")
    return chosen


def hands_of(game: OpenStatements, n: int | None) -> list[StatedHand]:
    if not game.hands:
        raise CommandError("this receipt shows no hand yet")
    if n is not None and n not in game.hands:
        raise CommandError(f"there is no hand {n} here; the last is hand {max(game.hands)}")
    return game.stated_hands if n is None else game.hands[n]


class ChosenGame:
    """The only `fairdeal/1` game under `path` whose id starts with `prefix`, not yet verified."""

    def __init__(self, path: Path, prefix: str) -> None:
        self.receipts = receipts_of_one_game(Receipt, path, prefix)
        self.stated = OpenStatements(self.receipts)
        self.offer = self.stated.offer

    def hands(self, n: int | None) -> list[StatedHand]:
        """Hand `n`, or every hand, each with its player seed."""
        return hands_of(self.stated, n)
