"""An operator's games as a whole: listed, exported, and ended after a restore."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from fairdeal.core.open.checks import Merged
from fairdeal.core.open.documents import Json, Receipt
from fairdeal.server.http.problems import Problem
from fairdeal.server.store import game_rows
from fairdeal.server.store.database import Database
from fairdeal.server.store.game_rows import State, Stored, Unlocked, as_text
from fairdeal.server.store.schema import games, plays

_PAGE = 500


class Summary(msgspec.Struct, frozen=True):
    game_id: str
    state: State
    hands: int
    label: str | None
    created: int
    expires: int


class Page(msgspec.Struct, frozen=True):
    """Oldest first. `next` is the `after` of the following page, or null on the last."""

    games: list[Summary]
    next: str | None


def _page(
    connection: sa.Connection,
    wanted: Sequence[sa.ColumnElement[bool]],
    after: str | None,
    limit: int,
) -> list[Stored]:
    """One operator's games commit in serial order, so none can turn up behind `after` later."""
    query = sa.select(*game_rows.COLUMNS).where(*wanted).order_by(games.c.serial).limit(limit)
    if after:
        last = games.alias()
        query = query.where(
            games.c.serial > sa.select(last.c.serial).where(last.c.id == after).scalar_subquery()
        )
    return [Stored(*row) for row in connection.execute(query)]


def page(
    database: Database, operator: str, state: State | None, after: str | None, limit: int
) -> Page:
    wanted = [games.c.operator == operator, *([games.c.state == state] if state else [])]
    with database.engine.connect() as connection:
        if after and not _page(connection, [wanted[0], games.c.id == after], None, 1):
            raise Problem(422, "`after` is not one of this operator's games", "after")
        rows = _page(connection, wanted, after, limit + 1)
    summaries = [
        Summary(
            row.id,
            row.state,
            row.closed + row.dealing,
            msgspec.json.decode(row.offer).get("label"),
            row.created,
            row.expires,
        )
        for row in rows[:limit]
    ]
    return Page(summaries, rows[limit - 1].id if rows[limit:] else None)


def export(database: Database, operator: str) -> Iterator[Json]:
    """Every game that is over, however it ended: an audit needs the abandoned ones most."""
    wanted, after = [games.c.operator == operator, games.c.state != "open"], None
    with database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        while rows := _page(connection, wanted, after, _PAGE):
            for row in rows:
                game = Unlocked.of(database, connection, row)
                yield game.receipt(game.plays(connection))
            after = rows[-1].id


def _caught_up(
    connection: sa.Connection, row: Stored, receipts: Sequence[Receipt], state: State
) -> Stored:
    """A restored game, brought level with what the service signed after the backup."""
    if not (signed := [receipt for receipt in receipts if receipt.is_authentic()]):
        return replace(row, state="withheld" if row.known > row.closed else state)
    game = Merged(signed)
    row = replace(row, known=max(row.known, game.last))
    if game.seeds:
        row = replace(row, seeds=as_text(min(game.seeds)))
    while (n := row.closed + 1) in game.hands:
        if (play := game.hands[n][0][0].play) is not None:
            connection.execute(plays.insert(), {"game": row.id, "n": n, "play": as_text(play)})
        row = replace(row, closed=n, dealing=False)
    if row.known > row.closed:  # A hand's record is lost, so any whole receipt would differ.
        return replace(row, state="withheld")
    return replace(
        row, state=min(reveal.ended for reveal in game.reveals) if game.reveals else state
    )


def end_open_games(
    database: Database, later: Mapping[str, Sequence[Receipt]], state: State
) -> Counter[State]:
    ended: Counter[State] = Counter()
    unsettled = sa.select(*game_rows.COLUMNS).where(games.c.state.in_(["open", "withheld"]))
    with database.writing() as connection:
        for found in connection.execute(unsettled.order_by(games.c.id).with_for_update()).all():
            row = _caught_up(connection, Stored(*found), later.get(found.id, ()), state)
            connection.execute(game_rows.UPDATE, game_rows.changes(row))
            ended[row.state] += 1
    return ended
