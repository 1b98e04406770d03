"""Each folder in `stored` is a database as a release wrote it. Add to them; never change one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from fairdeal.service.settings import SECRET_VARIABLE
from fairdeal.service.store import schema
from tests.service.backups import restore
from tests.service.calls import Game, Operator, ok, serving, verdict
from tests.service.private_calls import PrivateGame

STORED = Path(__file__).with_name("stored")


def test_the_migrations_make_the_tables_that_the_code_expects(database):
    with database.opened() as opened, opened.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, schema.metadata) == []


def test_a_database_from_a_newer_version_is_refused(database, run):
    with database.opened() as opened, opened.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    ran = run("token", "create", "acme", *database.flags)
    assert (ran.status, ran.out) == (2, "") and "newer fairdeal" in ran.err


def load(database, revision, monkeypatch):
    """Returns what was noted beside the dump."""
    kind = "postgresql" if database.url else "sqlite"
    dump = STORED / revision / f"{kind}.sql"
    known = json.loads(dump.with_suffix(".json").read_bytes())
    if database.url:
        restore(database, dump)
    else:
        database.data.mkdir()
        with closing(sqlite3.connect(database.data / "fairdeal.db")) as connection:
            connection.executescript(dump.read_text())
    monkeypatch.setenv(SECRET_VARIABLE, known["test_key"])
    return known


@pytest.mark.parametrize("revision", ["0001", "0003", "0004"])
def test_an_earlier_database_opens_and_its_games_go_on(database, revision, monkeypatch):
    known = load(database, revision, monkeypatch)
    with serving(database) as fresh:
        acme = Operator(fresh.http, known["token"])
        assert Operator(fresh.http, known["revoked_token"]).offer().status_code == 401
        assert ok(acme.http.get("/v1/operators/acme/keys"))["keys"] == known["keys"]
        assert {i: Game(acme, i).public() for i in acme.ids()} == known["public"]
        game = acme.game(key="retried", **known["terms"])
        assert game.id in known["public"]
        assert ok(game.deal(2)) == known["open_hand"]
        receipts = [known["public"][game.id], ok(game.close(2)), game.hand(3), ok(game.reveal())]
        assert verdict(receipts, shuffle_only=True) == "consistent"
        assert acme.game().offer["offer"]["operator_key"] == known["keys"][0]


def test_earlier_private_deals_keep_their_receipts_and_their_masters(database, monkeypatch):
    known = load(database, "0004", monkeypatch)
    with serving(database) as fresh:
        acme = Operator(fresh.http, known["token"])
        games = {name: PrivateGame(acme, old["game_id"]) for name, old in known["private"].items()}
        for name, game in games.items():
            assert game.public() == known["private"][name]["public"]
        assert "master" not in ok(games["open with no card"].end(ended="abandoned"))
        games["open with cards"].steps(first=2)
        assert verdict([ok(games["open with cards"].end())]) == "consistent"
