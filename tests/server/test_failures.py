import secrets
from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from tests.server.calls import WITH_PLAY, database_of, eventually, ok, refused, verdict
from tests.servers import administer

PLAY = {"moves": "x" * 100_000}


def execute(engine, *statements):
    with engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


@contextmanager
def failing_commits(engine):
    def fail(connection):
        connection.connection.rollback()
        raise sa.exc.OperationalError("COMMIT", None, OSError("the disk is gone"))

    sa.event.listen(engine, "commit", fail)
    yield
    sa.event.remove(engine, "commit", fail)


@contextmanager
def refusing_writes(engine):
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
            "CREATE CONSTRAINT TRIGGER no_room AFTER INSERT OR UPDATE ON games"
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
