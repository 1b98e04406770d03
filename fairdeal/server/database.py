"""Opening the database: its connections, its migrations and the key to its secrets."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from fairdeal.core.signing import SigningKey
from fairdeal.server import tables, vault
from fairdeal.server.settings import Settings, SetupError

WAIT_SECONDS = 10
_MIGRATION_LOCK = 0x66616972  # Any number will do, so long as every process takes the same.

STORAGE_ERRORS = (SQLAlchemyError, OSError, vault.VaultError)


def trouble(error: BaseException) -> str:
    """One line for a log. Further lines of a database's error can quote a row."""
    cause = getattr(error, "orig", None) or error
    return f"{type(cause).__name__}: {str(cause).partition(chr(10))[0]}"


def _use_wal(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock, which two processes that make one file both want."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _sqlite(url: sa.URL) -> sa.Engine:
    if url.database in (None, "", ":memory:"):
        raise SetupError("a SQLite database needs a file, or no write would be durable")
    path = Path(str(url.database))
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Closing any handle on the file would drop the locks that this process holds through SQLite.
    if not path.exists():
        path.touch(mode=0o600)
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": WAIT_SECONDS})

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None  # `Database.writing` begins each transaction itself.
        _use_wal(connection)
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _engine(settings: Settings) -> sa.Engine:
    if not settings.database:
        return _sqlite(sa.URL.create("sqlite", database=str(Path(settings.data, "fairdeal.db"))))
    try:
        url = sa.make_url(settings.database)
    except (ArgumentError, ValueError):
        raise SetupError("the database's URL must look like postgresql://user@host/name") from None
    if url.get_backend_name() == "sqlite":
        return _sqlite(url)
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise SetupError("the database must be PostgreSQL or SQLite")
    # A worker that stalls with rows locked must not hold up the others for long.
    limits = f"-c lock_timeout={WAIT_SECONDS}s -c idle_in_transaction_session_timeout=60s"
    defaults = {"connect_timeout": str(WAIT_SECONDS), "options": limits}
    url = url.set(drivername="postgresql+psycopg", query={**defaults, **url.query})
    return sa.create_engine(
        url, hide_parameters=True, pool_pre_ping=True, isolation_level="READ COMMITTED"
    )


class Database:
    """An open database, migrated and under the right key. Raises SetupError otherwise."""

    def __init__(self, settings: Settings) -> None:
        self.engine = _engine(settings)
        self._signing_keys: dict[str, SigningKey] = {}
        try:
            with self.writing() as connection:
                self._migrate(connection)
                self.vault = self._open_vault(connection, settings.key_path)
        except BaseException as error:
            self.engine.dispose()
            if isinstance(error, SQLAlchemyError):
                raise SetupError(f"the database cannot be opened: {trouble(error)}") from None
            raise

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction. SQLite has no row locks, so there it holds the one write lock."""
        with self.engine.begin() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def signing_key(self, connection: sa.Connection, public: str) -> SigningKey:
        if public not in self._signing_keys:
            query = sa.select(tables.keys.c.locked).where(tables.keys.c.public == public)
            secret = self.vault.unlock(connection.execute(query).scalar_one(), public)
            self._signing_keys[public] = SigningKey(secret)
        return self._signing_keys[public]

    def _migrate(self, connection: sa.Connection) -> None:
        if connection.dialect.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "fairdeal.server:migrations")
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise SetupError(f"a newer fairdeal may have written this database: {error}") from None

    def _open_vault(self, connection: sa.Connection, path: Path) -> vault.Vault:
        check = connection.scalar(sa.select(tables.key_check.c.locked))
        opened = vault.load(path, may_create=check is None)
        if check is None:
            connection.execute(tables.key_check.insert(), {"locked": opened.lock("", "key check")})
            return opened
        try:
            opened.unlock(check, "key check")
        except vault.VaultError:
            raise SetupError("this is not the key that the database's secrets are under") from None
        return opened
