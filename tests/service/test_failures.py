import secrets
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import pytest
import sqlalchemy as sa

from fairdeal.service import deadlines
from fairdeal.service.http import health
from tests.euchre.rooms.guests import Guest
from tests.servers import administer
from tests.service.calls import WITH_PLAY, database_of, eventually, ok, refused, serving, verdict

PLAY = {"moves": "x" * 100_000}


def execute(engine, *statements):
    with engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


@contextmanager
def failing_commits(engine, table=None):
    def fail(connection):
        connection.connection.rollback()
        raise sa.exc.OperationalError("COMMIT", None, OSError("the disk is gone"))

    sa.event.listen(engine, "commit", fail)
    yield
    sa.event.remove(engine, "commit", fail)


@contextmanager
def refusing_writes(engine, table="games"):
    if engine.dialect.name == "sqlite":

        def read_only(connection, *_):
            connection.execute("PRAGMA query_only = ON")

        sa.event.listen(engine, "checkout", read_only)
        yield
        sa.event.remove(engine, "checkout", read_only)
        engine.dispose()
    else:
        execute(
            engine,
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql"
            " AS 'BEGIN RAISE disk_full; END'",
            f"CREATE CONSTRAINT TRIGGER no_room AFTER INSERT OR UPDATE ON {table}"
            " INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_room()",
        )
        yield
        execute(engine, "DROP FUNCTION no_room CASCADE")


@pytest.mark.parametrize("failure", [failing_commits, refusing_writes])
def test_a_write_that_is_not_stored_is_not_answered(acme, failure, caplog):
    game = acme.game(**WITH_PLAY)
    steps = [game.seeds, lambda: game.deal(1), lambda: game.close(1, play=PLAY), game.reveal]
    receipts = []
    for step in steps:
        before = game.public(), acme.listed()
        with failure(database_of(acme).engine):
            for answer in (step(), acme.offer("k")):
                assert "repeating it is safe" in refused(answer, 503)
                assert answer.headers["retry-after"]
        assert (game.public(), acme.listed()) == before
        receipts.append(ok(step()))
    ok(acme.offer("k"), 201)
    del receipts[1]
    assert verdict(receipts, shuffle_only=True) == "consistent"
    assert "storage failed" in caplog.text


def test_the_sweep_outlives_failing_storage(acme, skip_ahead, caplog):
    game = acme.game()
    with refusing_writes(database_of(acme).engine):
        skip_ahead(10**6)
        eventually(lambda: "could not be expired" in caplog.text)
        # A master that went out now would be out while the stored game is still open.
        refused(acme.http.get(game.path), 503)
    assert eventually(lambda: acme.ids(state="expired")) == [game.id]


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_it_carries_on_when_postgresql_comes_back(acme, database):
    game, name = acme.seeded(), sa.make_url(database.url).database
    administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    administer(
        f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname='{name}'"
    )
    for answer in (acme.offer(), game.deal(1), acme.http.get("/healthz")):
        refused(answer, 503)
    administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    ok(acme.http.get("/healthz"))
    assert verdict([game.hand(1), ok(game.reveal())]) == "consistent"


class Relay:
    """A port that leads to PostgreSQL. `freeze` has it act as a server that got SIGSTOP does."""

    def __init__(self, url, stack):
        self._url, self._stack = sa.make_url(url), stack
        self._listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        stack.callback(self._listener.shutdown, socket.SHUT_RDWR)
        through = self._url.set(host="127.0.0.1", port=self._listener.getsockname()[1])
        self.url, self._era, self._frozen = through.render_as_string(False), 0, False
        threading.Thread(target=self._accept, daemon=True).start()

    @contextmanager
    def freeze(self):
        """Connections from before the end stay silent for good, as after a failover."""
        self._frozen = True
        yield
        self._era, self._frozen = self._era + 1, False

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._stack.enter_context(self._listener.accept()[0])
                far = socket.create_connection((self._url.host, self._url.port or 5432))
                for ends in ((near, self._stack.enter_context(far)), (far, near)):
                    threading.Thread(target=self._copy, args=ends, daemon=True).start()

    def _copy(self, source, target):
        era = self._era
        with suppress(OSError):
            while data := source.recv(2**16):
                if era == self._era and not self._frozen:
                    target.sendall(data)


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_a_silent_postgresql_gives_503_and_is_given_up_on(database, monkeypatch):
    with ExitStack() as stack:
        relay = Relay(database.url, stack)
        monkeypatch.setattr(deadlines, "WORK", 1)
        acme = stack.enter_context(serving(database._replace(url=relay.url)))
        with monkeypatch.context() as patch:
            patch.setattr(deadlines, "WORK", 10)  # The first calls are slow on a busy machine.
            game, guest, get = acme.seeded(), Guest(acme.http), acme.http.get
        calls = [acme.offer, lambda: game.deal(1), lambda: acme.http.post("/euchre/rooms")]
        paths = ["/healthz", game.path, "/v1/operators/acme/keys", f"/euchre/rooms/{guest.code}"]
        with relay.freeze(), ThreadPoolExecutor(8) as pool:
            waiting = [*map(pool.submit, calls), *(pool.submit(get, path) for path in paths)]
            for call in waiting:
                refused(call.result(), 503)
        eventually(lambda: game.deal(1).status_code == get("/healthz").status_code == 200)
        monkeypatch.setattr(deadlines, "WORK", 10)
        assert verdict([game.hand(1), ok(game.reveal())]) == "consistent"


@pytest.mark.parametrize("failure", [failing_commits, refusing_writes])
def test_health_fails_when_nothing_can_be_stored_though_nobody_has_tried(acme, failure):
    with failure(database_of(acme).engine, "records"):
        refused(acme.http.get("/healthz"), 503)
    ok(acme.http.get("/healthz"))


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_health_fails_while_the_disk_has_room_for_the_probe_but_not_for_a_game(acme):
    with refusing_writes(database_of(acme).engine):
        refused(acme.offer(), 503)
        refused(acme.http.get("/healthz"), 503)
    acme.game()
    ok(acme.http.get("/healthz"))


def test_callers_share_one_health_check(acme, monkeypatch):
    monkeypatch.setattr(health, "_REUSE_SECONDS", 60)
    inserts = []

    @sa.event.listens_for(database_of(acme).engine, "before_cursor_execute")
    def note(connection, cursor, statement, *_):
        inserts.append(statement.startswith("INSERT"))

    for _ in range(20):
        ok(acme.http.get("/healthz"))
    assert sum(inserts) == 1


def test_without_the_systems_randomness_there_is_no_offer(acme, monkeypatch, caplog):
    game = acme.seeded()
    # These are what `os.urandom` raises. The first is asked for the master, the second its nonce.
    for source in ("token_hex", "token_bytes"):
        for error in (OSError, NotImplementedError):

            def broken(size, error=error):
                raise error("no entropy")

            with monkeypatch.context() as patch:
                patch.setattr(secrets, "token_hex", lambda size: "5a" * size)
                patch.setattr(secrets, source, broken)
                assert "randomness" in refused(acme.offer("k"), 503)
                ok(game.deal(1))
    assert acme.ids() == [game.id] and "no entropy" in caplog.text
    ok(acme.offer("k"), 201)


def test_a_master_moved_to_another_game_does_not_open(acme):
    first, second = acme.seeded(), acme.seeded()
    execute(
        database_of(acme).engine,
        f"UPDATE games SET locked_master = (SELECT locked_master FROM games WHERE id='{first.id}')",
    )
    refused(second.reveal(), 503)
    ok(first.deal(1))
