"""Which of a file's columns, or an object's members, hold a bet's fields."""

import re
from collections.abc import Container, Mapping, Sequence
from functools import lru_cache, partial
from operator import itemgetter
from typing import Any

from msgspec.structs import replace

from fairdeal.external.sites.bets import Bet
from fairdeal.external.sites.files import links
from fairdeal.external.sites.files.card_spellings import are_coin_flips
from fairdeal.external.sites.files.column_names import (
    FIELDS,
    HANDS,
    LINKS,
    SURE_LINKS,
    name_key,
    normalized_name,
)
from fairdeal.external.sites.files.fields import OtherGame, other_game, read_bet
from fairdeal.external.sites.files.hand_columns import HandColumns
from fairdeal.external.sites.files.leftovers import Leftovers
from fairdeal.external.sites.files.unread_values import kind_of, unread_kind
from fairdeal.external.sites.files.words import WORDS
from fairdeal.external.sites.schemes import SCHEMES, Scheme
from fairdeal.protocol.errors import UnreadableError

_CARD_GAMES = {scheme.game for scheme in SCHEMES.values()}


class Reading:
    """What the user asked for, and what has been left over, while histories are read."""

    def __init__(self, scheme: Scheme | None = None, mapping: Mapping[str, str] | None = None):
        self.scheme = scheme  # for bets that name none
        self.mapping = mapping or {}  # from a column's name to its field
        self.unused_names = set(self.mapping)
        self.leftovers = Leftovers()
        self.columns = lru_cache(maxsize=256)(partial(Columns, reading=self))


class Columns:
    def __init__(self, header: tuple[str, ...], reading: Reading) -> None:
        self.header, self._reading = header, reading
        asked = {name_key(name): name for name in reading.mapping}
        self._mapped = {
            i: asked[key] for i, key in enumerate(map(name_key, header)) if key in asked
        }
        self._names = [
            "" if i in self._mapped else normalized_name(name) for i, name in enumerate(header)
        ]
        self.hands = {
            role: self._asked(role) + self._named(names) + self._numbered(names)
            for role, names in HANDS.items()
        }
        self.found = {
            field: self._asked(field) or self._named(names.sure) or self._named(names.vague)
            for field, names in FIELDS.items()
        }
        if self.hands["dealt"] and not (self._asked("cards") or self._named(["cards"])):
            # Beside the hand dealt, "cards drawn" may mean the replacements alone.
            self.found["cards"] = self._named(["dealtcards"])
        self.hands = {
            role: others
            for role, places in self.hands.items()
            if (others := [i for i in places if i not in self.found["cards"]])
        }
        sure = {i for i, name in enumerate(self._names) if "card" in name}.union(self._mapped)
        self._hand_columns = HandColumns(header, self.hands, sure, reading.leftovers)
        self._links = self._asked("link") or self._named(SURE_LINKS) or self._named(LINKS)
        self._each_card = [] if self.found["cards"] else self._numbered([""])
        self._game = self._named(WORDS.game)
        self._repeated = [(k, at) for k, at in enumerate(self.found.values()) if len(at) > 1]
        self._take = itemgetter(*(at[0] if at else -1 for at in self.found.values()))

        used = {*self._mapped, *self._each_card}.union(*self.found.values(), *self.hands.values())
        self._others = [i for i in range(len(header)) if i not in used]
        # In JSON, a member such as `result` may be an object with cards or bets within it.
        self.may_hold_more = sorted({*self._others}.union(*self.hands.values()) - {*self._mapped})
        self._is_plain = not (self._repeated or self._each_card or self.hands or self._links)
        self.known = sum(map(bool, self.found.values()))
        self.has_cards = bool(self.found["cards"] or self._each_card or self.hands)
        self.has_nonce = bool(self.found["nonce"] or self._asked("link") or self._named(SURE_LINKS))
        self.has_all_seeds = all(self.found[f] for f in ("server seed", "hash", "client seed"))
        self.labelled = used.union(self._named(WORDS.start_card))
        self.is_only_a_bet = self.has_nonce and not self.may_hold_more

    def _asked(self, field: str) -> list[int]:
        return [i for i, name in self._mapped.items() if self._reading.mapping[name] == field]

    def _named(self, names: Container[str]) -> list[int]:
        return [i for i, name in enumerate(self._names) if name in names]

    def _numbered(self, hands: Sequence[str]) -> list[int]:
        """Columns such as "Player card 1", in the order of their numbers."""
        matches = (re.fullmatch("(.*)card([0-9]{1,3})", name) for name in self._names)
        numbered = [(int(m[2]), i) for i, m in enumerate(matches) if m and m[1] in hands]
        return [i for _, i in sorted(numbered)]

    def missing(self) -> list[str]:
        if self._asked("link") or self._named(SURE_LINKS):
            return []
        # With neither nonces nor cards, a table is a list of seeds, whose rows need not be bets.
        if self.has_all_seeds and self.has_cards:
            return []
        needed = [field for field in ("client seed", "nonce") if not self.found[field]]
        either = self.found["server seed"] or self.found["hash"] or self._links
        return needed if either else ["server seed or its hash", *needed]

    def read(self, source: str, row: Sequence[Any]) -> Bet | OtherGame:
        """A row that is as long as the header. Raises UnreadableError."""
        fields = self._take((*row, None))
        if self._mapped:
            self._reading.unused_names.difference_update(self._mapped.values())
        scheme, leftovers = self._reading.scheme, self._reading.leftovers
        unread_before = leftovers.unread_cards
        game = ""
        if self._game and type(name := row[self._game[0]]) is str:
            name = normalized_name(name)
            if name in WORDS.other_games and not self.shows_cards(row):
                return other_game(name, fields[1:5])
            # Any other name may be a bet's number, which must not set its bet apart.
            game = name if name in _CARD_GAMES else ""
            if scheme and game not in ("", scheme.game):
                scheme = SCHEMES.get(f"{scheme.site}-{game}")
        bet: Bet | OtherGame
        if self._is_plain:
            bet = read_bet(source, fields, scheme)
        else:
            bet = self._read_in_full(source, list(fields), row, scheme)
        if isinstance(bet, OtherGame):
            return bet
        # A link's hash may yet be given by a flag.
        if bet.nonce is None and not (bet.hash or self._links):
            raise UnreadableError("it has no nonce")
        if self._others:
            self.name_the_unread(source, row, (bet.hash, bet.server_seed, bet.client_seed))
        if leftovers.unread_cards > unread_before:
            bet = replace(bet, has_unread_cards=True)
        return replace(bet, game=game) if game else bet

    def shows_cards(self, row: Sequence[Any]) -> bool:
        cells = (cell for cell in row if not are_coin_flips(cell))
        return any(kind_of(cell) in ("cards", "a card") for cell in cells)

    def _read_in_full(
        self, source: str, fields: list[Any], row: Sequence[Any], scheme: Scheme | None
    ) -> Bet | OtherGame:
        if self._each_card:
            fields[-1] = [row[i] for i in self._each_card]
        for k, places in self._repeated:
            given = [i for i in places if row[i] not in (None, "")] or places[:1]
            if other := next((i for i in given if row[i] != row[given[0]]), None):
                raise UnreadableError(
                    f"{self.header[given[0]]!r} and {self.header[other]!r} differ, "
                    "and either could be meant"
                )
            fields[k] = row[given[0]]
        has_the_links_scheme = False
        for i in self._links:
            link = links.read(row[i], scheme)
            if isinstance(link, OtherGame):
                return link
            if link:
                has_the_links_scheme = bool(link[0] and not fields[0])
                fields = links.combined(fields, link)
        # The seeds come first, so that a total or a second header is never taken for a hand.
        bet = read_bet(source, fields, scheme)
        hands = self._hand_columns.statements(source, row)
        return replace(bet, hands=hands, origin="link" if has_the_links_scheme else "file")

    def name_the_unread(
        self, source: str, row: Sequence[Any], known: Container[str | None]
    ) -> None:
        for i in self._others:
            if kind := unread_kind([self.header[i]], row[i], known):
                self._reading.leftovers.unread(self.header[i], kind, source)
