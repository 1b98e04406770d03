"""Opening the database: its connections, its migrations and the key to its secrets."""

import math
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
import sqlalchemy as sa
import tenacity
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from fairdeal.protocol.signing import SigningKey
from fairdeal.service import deadlines
from fairdeal.service.settings import Settings, SetupError
from fairdeal.service.store import schema, vault

_MIGRATION_LOCK = 0x66616972  # Any number will do, so long as every process takes the same.

_POOL = {"pool_size": 8, "max_overflow": 7}  # Enough stay open for the reads and the write queue.

STORAGE_ERRORS = (SQLAlchemyError, OSError, vault.VaultError)  # TimeoutError is an OSError.


def describe_error(error: BaseException) -> str:
    """One line for a log. Further lines of a database's error can quote a row."""
    cause = getattr(error, "orig", None) or error
    first_line = str(cause).partition("\n")[0]
    return f"{type(cause).__name__}: {first_line}".removesuffix(": ")


def is_disk_failure(error: DBAPIError) -> bool:
    """Whether the disk is full or broken."""
    if isinstance(error.orig, sqlite3.Error):
        name = getattr(error.orig, "sqlite_errorname", "")
        return name.startswith(("SQLITE_FULL", "SQLITE_IOERR"))
    return isinstance(error.orig, psycopg.errors.DiskFull | psycopg.errors.IoError)


def _is_busy(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY


def _use_wal(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock, which two processes that make one file both want."""
    tenacity.Retrying(
        retry=tenacity.retry_if_exception(_is_busy),
        wait=tenacity.wait_fixed(0.01),
        stop=tenacity.stop_after_delay(deadlines.WORK),
        reraise=True,
    )(connection.execute, "PRAGMA journal_mode = WAL")


def _sqlite(url: sa.URL) -> sa.Engine:
    if url.database in (None, "", ":memory:"):
        raise SetupError("a SQLite database needs a file, or no write would be durable")
    path = Path(str(url.database))
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Closing any handle on the file would drop the locks that this process holds through SQLite.
    if not path.exists():
        path.touch(mode=0o600)
    engine = sa.create_engine(
        url,
        hide_parameters=True,
        connect_args={"timeout": deadlines.WORK},
        pool_timeout=deadlines.WORK,
        **_POOL,
    )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None  # `Database.writing` begins each transaction itself.
        _use_wal(connection)
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


class _TimedConnection(psycopg.Connection[Any]):
    """No setting of PostgreSQL's or of TCP's notices a server that is running but silent."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, deadlines.WORK if timeout is None else timeout)
        except psycopg.OperationalError:
            if self.info.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                self.close()  # Its answer may still come, so it cannot be used again.
            raise


def _engine(settings: Settings, timed: bool) -> sa.Engine:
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
    seconds = math.ceil(deadlines.WORK)
    limits = f"-c lock_timeout={seconds}s -c idle_in_transaction_session_timeout=60s"
    defaults = {"connect_timeout": str(seconds), "options": limits}
    url = url.set(drivername="postgresql+psycopg", query={**defaults, **url.query})
    engine = sa.create_engine(
        url,
        hide_parameters=True,
        isolation_level="READ COMMITTED",
        pool_pre_ping=True,
        pool_timeout=deadlines.WORK,
        **_POOL,
    )

    def connect(dialect: object, record: object, args: Any, keywords: Any) -> _TimedConnection:
        return _TimedConnection.connect(*args, **keywords)

    if timed:
        sa.event.listen(engine, "do_connect", connect)
    return engine


class Database:
    """An open database, migrated and under the right key. Raises SetupError otherwise.

    `timed` gives each statement a deadline. A command has none, since a migration can be long.
    """

    def __init__(self, settings: Settings, timed: bool = False) -> None:
        self.engine = _engine(settings, timed)
        self._sqlite_writer = threading.Lock()
        self._signing_keys: dict[str, SigningKey] = {}
        try:
            with self.writing() as connection:
                self._migrate(connection)
                self.vault = self._open_vault(connection, settings.key_path)
        except BaseException as error:
            self.engine.dispose()
            if isinstance(error, SQLAlchemyError):
                raise SetupError(
                    f"the database cannot be opened: {describe_error(error)}"
                ) from None
            raise

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction. SQLite has no row locks, so there it holds the one write lock."""
        if self.engine.dialect.name != "sqlite":
            with self.engine.begin() as connection:
                yield connection
            return
        # SQLite sleeps between tries for its lock, so this process's threads queue here instead.
        if not self._sqlite_writer.acquire(timeout=deadlines.WORK):
            raise TimeoutError("another write took too long")
        try:
            with self.engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._sqlite_writer.release()

    def signing_key(self, connection: sa.Connection, public: str) -> SigningKey:
        if public not in self._signing_keys:
            query = sa.select(schema.keys.c.locked).where(schema.keys.c.public == public)
            secret = self.vault.unlock(connection.execute(query).scalar_one(), public)
            self._signing_keys[public] = SigningKey(secret)
        return self._signing_keys[public]

    def _migrate(self, connection: sa.Connection) -> None:
        if connection.dialect.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "fairdeal.service.store:migrations")
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise SetupError(f"a newer fairdeal may have written this database: {error}") from None

    def _open_vault(self, connection: sa.Connection, path: Path) -> vault.Vault:
        check = connection.scalar(sa.select(schema.key_check.c.locked))
        opened = vault.load(path, may_create=check is None)
        if check is None:
            connection.execute(schema.key_check.insert(), {"locked": opened.lock("", "key check")})
            return opened
        try:
            opened.unlock(check, "key check")
        except vault.VaultError:
            raise SetupError("this is not the key that the database's secrets are under") from None
        return opened
