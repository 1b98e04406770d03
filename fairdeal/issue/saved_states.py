"""Saved players and sittings: their form, and the tickets and receipts that they stand for."""

from collections.abc import Iterator
from typing import Final, Literal

from msgspec import field

from fairdeal.issue.private import player as private_player
from fairdeal.issue.sitting_games import KeptGame, Outcome
from fairdeal.issue.whole_deck import player as open_player
from fairdeal.protocol.base_documents import BaseTicket
from fairdeal.protocol.errors import JsonPath, UnreadableError
from fairdeal.protocol.formats import read_document
from fairdeal.protocol.reading import read_value
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.value_types import Hash, Json, Natural, Part, require

SITTING_FORMAT: Final = "fairdeal-sitting/1"

SavedPlayer = open_player.SavedPlayer | private_player.SavedPlayer


class SavedGame(HidesSecrets, Part, frozen=True):
    ticket: Json
    receipts: list[str]
    outcome: Outcome | None = None
    protested: bool = False


class SavedSitting(HidesSecrets, Part, frozen=True):
    """The JavaScript module saves the same members."""

    format: Literal["fairdeal-sitting/1"]
    max_dropped: Natural
    keys: list[Hash] = field(default_factory=list)
    games: list[SavedGame] = field(default_factory=list)
    redeal_allowed: bool = False
    player: Json | None = None

    def kept_games(self) -> dict[str, KeptGame]:
        """By game id. This checks the rules that the types above cannot state."""
        games = {}
        for i, game in enumerate(self.games):
            ticket = _read_ticket(game.ticket, ("games", i, "ticket"))
            require(ticket.game_id not in games, "games", "`games` has a game twice")
            is_settled = game.outcome or i == len(self.games) - 1
            require(is_settled, "games", "every game but the last needs an `outcome`")
            games[ticket.game_id] = KeptGame(ticket, game.receipts, game.outcome, game.protested)
        if self.player is not None:
            game_id = read_player(self.player, ("player",)).game_id
            require(game_id is None or game_id in games, "player", "`games` lacks `player`'s game")
        return games


def _read_ticket(value: Json, path: JsonPath) -> BaseTicket:
    try:
        return read_document(BaseTicket, value)
    except UnreadableError as error:
        raise UnreadableError(error.cause, path=(*path, *error.path)) from None


def read_player(value: object, path: JsonPath = ()) -> SavedPlayer:
    if isinstance(value, dict) and value.get("format") == private_player.PLAYER_FORMAT:
        return read_value(private_player.SavedPlayer, value, path)
    return read_value(open_player.SavedPlayer, value, path)


def contents(value: Json) -> Iterator[tuple[JsonPath, BaseTicket | str]]:
    """Each ticket and each receipt's text, with its place. `value` has one of `SAVED_FORMATS`."""
    if value["format"] == SITTING_FORMAT:
        for i, game in enumerate(read_value(SavedSitting, value).kept_games().values()):
            yield ("games", i, "ticket"), game.ticket
            yield from ((("games", i, "receipts", j), text) for j, text in enumerate(game.receipts))
        return
    player = read_player(value)
    if player.game_id:
        yield (), player.ticket()
    if isinstance(player, private_player.SavedPlayer):
        yield from ((("receipts", j), text) for j, text in enumerate(player.receipts))
