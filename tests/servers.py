"""A fresh database of each kind, and a real `fairdeal serve` on it.

A test file or its conftest takes the fixture with `from tests.servers import database  # noqa`.
"""

import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import httpx
import psycopg
import pytest
import sqlalchemy as sa

from fairdeal.service.settings import Settings
from fairdeal.service.store import accounts
from fairdeal.service.store.database import Database
from tests.forked_commands import ForkedCommand

POSTGRES_VARIABLE = "FAIRDEAL_TEST_POSTGRES"
_PATIENCE = 60


class Store(NamedTuple):
    """A service's data folder, and its PostgreSQL database unless it uses SQLite."""

    data: Path
    url: str | None = None

    @property
    def flags(self):
        return ["--data", str(self.data), *(["--database", self.url] if self.url else [])]

    def settings(self, **more):
        return Settings(data=str(self.data), database=self.url, **more)

    @contextmanager
    def opened(self):
        opened = Database(self.settings())
        try:
            yield opened
        finally:
            opened.engine.dispose()

    def token(self, operator="acme"):
        with self.opened() as opened:
            return accounts.create_token(opened, operator)


def administer(statement):
    """Run SQL on the PostgreSQL server, outside any test's database."""
    with psycopg.connect(os.environ[POSTGRES_VARIABLE], autocommit=True) as connection:
        connection.execute(statement)


@contextmanager
def fresh_store(kind, folder):
    if kind == "sqlite":
        yield Store(folder)
        return
    if not (server := os.environ.get(POSTGRES_VARIABLE)):
        pytest.skip(f"{POSTGRES_VARIABLE} does not give the URL of a PostgreSQL server to test on")
    name = f"fairdeal_test_{secrets.token_hex(8)}"
    administer(f"CREATE DATABASE {name}")
    try:
        yield Store(folder, sa.make_url(server).set(database=name).render_as_string(False))
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    with fresh_store(request.param, tmp_path / "service") as store:
        yield store


class Clock:
    """The time as some services see it, which a test can move without waiting."""

    def __init__(self, folder):
        self._file, self._ahead = folder / "seconds-ahead", 0
        self.skip_ahead(0)
        self.prelude = (
            f"import pathlib, time; ahead = pathlib.Path({str(self._file)!r})\n"
            "time.time = lambda real=time.time: real() + float(ahead.read_text())"
        )

    def time(self):
        return time.time() + self._ahead

    def skip_ahead(self, seconds):
        self._ahead += seconds
        draft = self._file.with_suffix(".draft")
        draft.write_text(str(self._ahead))
        draft.replace(self._file)


class Server:
    """`with Server(store, *flags, env=...) as server:` runs the service until the block ends.

    `prelude` is Python that runs in its process first.
    """

    def __init__(self, store, *flags, env=None, prelude=None):
        self._prelude = prelude
        self.store, self._flags, self._env = store, [str(flag) for flag in flags], env or {}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._log = store.data.with_name(f"serve-{self.port}.log")
        self._clients = []

    def __enter__(self):
        return self.start().wait()

    def __exit__(self, *_):
        self.kill()
        for client in self._clients:
            client.close()

    @property
    def log(self):
        """All that it has written to either stream, over every restart."""
        return self._log.read_text()

    def token(self, operator="acme"):
        return self.store.token(operator)

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        # Loopback needs no proxy and no certificates, and loading those is slow.
        client = httpx.Client(
            base_url=self.url, headers=headers, timeout=_PATIENCE, trust_env=False, verify=False
        )
        self._clients.append(client)
        return client

    def start(self):
        """Returns at once, so that several can start together. `wait` waits until it answers."""
        args = ["serve", "--port", str(self.port), *self.store.flags, *self._flags]
        # A killed server cannot remove its own temporary files.
        env = {**os.environ, "TMPDIR": str(self._log.parent), **self._env}
        self._log.parent.mkdir(parents=True, exist_ok=True)
        self._log.touch()
        if "--workers" not in args:
            self.process = ForkedCommand(self._prelude, args, env, self._log)
            return self
        # Workers are started from the main module, so these tests run the command as people do.
        assert not self._prelude
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "fairdeal", *args],
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def wait(self):
        client, deadline = self.client(), time.monotonic() + _PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if client.get("/healthz").status_code == 200:
                    return self
            time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"the service did not start:\n{self.log}")

    def kill(self):
        """`kill -9`, of its workers too."""
        if process := self.process:
            self.process = None
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            # A process that has only just started does not lead its group yet.
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    process.send_signal(signal.SIGKILL)
            process.wait()

    def restart(self):
        """Kill it and start it again on the same port."""
        self.kill()
        return self.start().wait()
