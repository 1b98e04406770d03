"""What histories hold besides rounds. Anything that could matter is named in a note."""

from collections import Counter
from collections.abc import Iterator

from fairdeal.external.sites.files.fields import OtherGame
from fairdeal.external.sites.nonces import Nonces
from fairdeal.external.sites.remarks import Remark
from fairdeal.protocol.phrases import counted

MAX_NAMED = 50
UNREAD_COLUMN = "unread_column"

_MAX_SHOWN = 8


class Leftovers:
    def __init__(self) -> None:
        self.seeds: set[str] = set()  # any text that may be a revealed seed
        self.other_games: Counter[str] = Counter()
        self.nonces = Nonces()  # Bets on other games use them up, and the rounds add their own.
        self.unread_cards = 0  # If this grows while a round is read, that round is partial.
        self._unread: dict[tuple[str, bool], tuple[str, str]] = {}
        self._rows: list[str] = []
        self._row_count = 0

    def unread(self, name: str, kind: str, source: str) -> None:
        """A value of the record that is being read."""
        self.unread_cards += kind == "cards"
        self.name_unread(name, kind, source)

    def name_unread(self, name: str, kind: str, source: str) -> None:
        # Neither an earlier note nor the limit may hide that some cards were not read.
        are_cards = kind == "cards"
        if len(self._unread) < (2 * MAX_NAMED if are_cards else MAX_NAMED):
            self._unread.setdefault((name[:100], are_cards), (kind, source))

    def other_game(self, found: OtherGame) -> None:
        if found.bet:
            self.nonces.add_other_game(found.bet)
        name = found.name
        is_listed = name in self.other_games or len(self.other_games) < MAX_NAMED
        self.other_games[name[:40] if is_listed else "others"] += 1

    def not_a_round(self, source: str) -> None:
        self._row_count += 1
        if len(self._rows) < _MAX_SHOWN:
            self._rows.append(source)

    def notes(self) -> Iterator[Remark]:
        for (name, are_cards), (kind, source) in self._unread.items():
            fields = "hash or server-seed" if kind == "a hash" else "cards, player, dealer or final"
            message = (
                f'"{name}" looks like {kind} at {source}, and was not read. To check it, add '
                f"--column FIELD=NAME with this name and a field such as {fields}; or the field "
                "ignore, if it is something else"
            )
            yield Remark(UNREAD_COLUMN, "partial" if are_cards else "note", message)
        if self.other_games:
            games = ", ".join(f"{n:,} {name}" for name, n in self.other_games.most_common())
            count = counted(self.other_games.total(), "bet")
            yield Remark("other_games", "note", f"skipped {count} on other games: {games}")
        if self._rows:
            more = " and more" if self._row_count > len(self._rows) else ""
            message = (
                f"skipped {counted(self._row_count, 'row')} with no round, such as a total or a "
                f"footer: {', '.join(self._rows)}{more}"
            )
            yield Remark("rows_skipped", "note", message)
