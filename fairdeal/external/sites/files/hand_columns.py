"""The columns that hold a bet's hands."""

from collections.abc import Container, Mapping, Sequence
from typing import Any

from fairdeal.external.sites.bets import Hands
from fairdeal.external.sites.files.card_spellings import (
    BLANK,
    are_coin_flips,
    is_card,
    is_mostly_cards,
)
from fairdeal.external.sites.files.fields import read_hand, statement
from fairdeal.external.sites.files.leftovers import Leftovers
from fairdeal.external.sites.files.unread_values import unread_kind
from fairdeal.protocol.errors import UnreadableError

Fields = dict[str, Any]
"""Some of the fields of `Hands`."""


def _is_at_most_one_card(cell: Any) -> bool:
    return cell is None or (type(cell) is str and (len(cell.strip()) <= 2 or is_card(cell)))


def _sure_hand(role: str, name: str, cell: Any) -> Fields:
    try:
        return read_hand(role, cell)
    except UnreadableError as error:
        raise UnreadableError(f'in "{name[:100]}", {error}') from None


class HandColumns:
    """Under a name such as Player, a cell may also be a name or an amount, which is not read."""

    def __init__(
        self,
        header: Sequence[str],
        places: Mapping[str, Sequence[int]],
        sure: Container[int],
        leftovers: Leftovers,
    ) -> None:
        """`places` has each hand's columns, and `sure` those that hold nothing but cards."""
        self._header, self._places, self._sure = header, places, sure
        self._leftovers = leftovers
        self._with_cards: set[int] = set()
        self._first_unread: dict[int, str] = {}  # the source of a column's first other value

    def statements(self, source: str, row: Sequence[Any]) -> tuple[Hands, ...]:
        """A second column for one hand makes a second statement."""
        by_role = [hands for role in self._places if (hands := self._hands(source, role, row))]
        found: tuple[Hands, ...] = ()
        for k in range(max(map(len, by_role), default=0)):
            fields: Fields = {}
            for hands in by_role:
                fields |= hands[min(k, len(hands) - 1)]
            found += statement(fields)
        return found

    def _hands(self, source: str, role: str, row: Sequence[Any]) -> list[Fields]:
        sure = [i for i in self._places[role] if i in self._sure]
        cells = [(self._header[i], row[i]) for i in sure]
        if len(sure) > 1 and all(_is_at_most_one_card(row[i]) for i in sure):
            cells = [(self._header[sure[0]], [row[i] for i in sure])]  # a column for each card
        hands = [_sure_hand(role, name, cell) for name, cell in cells]
        for i in self._places[role]:
            if i not in self._sure:
                hands.append(self._possible_hand(source, role, i, row[i]))
        return [hand for hand in hands if hand]

    def _possible_hand(self, source: str, role: str, i: int, cell: Any) -> Fields:
        name = self._header[i]
        if role == "unnamed" and are_coin_flips(cell) and not is_card(cell):
            return {}
        try:
            hand = read_hand(role, cell)
        except UnreadableError:
            if role != "unnamed" and is_mostly_cards(cell):
                raise
            hand = {}
        if name.strip().lower() == "player" and len(hand.get("player", "")) == 1:
            hand = {}  # A player's initials, such as JD, look like one card.
        if hand:
            self._with_cards.add(i)
        elif (kind := unread_kind([name], cell)) in ("cards", "a card"):
            self._leftovers.unread(name, kind, source)
        elif type(cell) is str and cell.strip().lower() not in BLANK:
            self._first_unread.setdefault(i, source)
            if i in self._with_cards:
                self._leftovers.unread(name, "cards", source)
        if i in self._with_cards and i in self._first_unread:
            self._leftovers.name_unread(name, "cards", self._first_unread[i])
        return hand
