"""Which private deals may have been open across a restore.

A deal that ends with no card publishes its master. A restored row may lack cards that were dealt
after the backup, and the master would show those to everyone. So a deal's `offered_on` is set when
it is offered, and is cleared if a restore may have happened while it was open. The master is
published only if it is still set at the end. It never changes after that, so neither do receipts.
"""

import sqlalchemy as sa

from fairdeal.service.store.database import Database
from fairdeal.service.store.schema import games

# A replica that takes over has its own start time, and loading a dump makes a new table.
_POSTGRESQL_SERVER = sa.text(
    "SELECT concat(extract(epoch FROM pg_postmaster_start_time()), ' ', 'games'::regclass::oid)"
)


def server_id(connection: sa.Connection) -> str:
    """The `offered_on` of a new deal. PostgreSQL can fail over while the service keeps running."""
    if connection.dialect.name == "sqlite":
        return "sqlite"
    return str(connection.scalar(_POSTGRESQL_SERVER))


def note_service_start(database: Database) -> None:
    """The service cannot tell a restart from a start on a backup, so it assumes a backup."""
    undealt = games.update().where(
        games.c.state == "open", games.c.offered_on.is_not(None), ~games.c.dealing
    )
    with database.writing() as connection:
        connection.execute(undealt, {"offered_on": None})
