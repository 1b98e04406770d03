import fcntl
import os
import socket
import sqlite3
import subprocess
import sys
from threading import Timer
from types import SimpleNamespace

import pytest
import uvicorn

from fairdeal.service.settings import SECRET_VARIABLE
from fairdeal.service.store import vault
from tests.service.calls import ok, serving

OTHER_KEY = "ab" * 32


@pytest.fixture
def started(monkeypatch):
    """What `serve` would have run Uvicorn with."""
    calls = []
    monkeypatch.setattr(uvicorn, "run", lambda app, **options: calls.append(options))
    monkeypatch.setenv("_FAIRDEAL_SETTINGS", "")
    monkeypatch.setenv("FAIRDEAL_PORT", "0")
    return calls


@pytest.fixture
def refusal(run, started):
    def refusal(*flags):
        ran = run("serve", *flags)
        assert (ran.status, started) == (2, [])
        return " ".join(ran.err.split())

    return refusal


def test_it_needs_no_set_up_and_listens_on_loopback(run, started, home):
    assert run("serve").status == 0
    assert started[0]["host"] == "127.0.0.1"
    assert started[0]["forwarded_allow_ips"].split(",") == ["127.0.0.1", "::1"]
    files = [home / "service" / name for name in ("secret.key", "fairdeal.db")]
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600, 0o600]


def test_two_commands_may_make_a_new_sqlite_database_at_once(sqlite):
    sqlite.data.mkdir()
    other = sqlite3.connect(sqlite.data / "fairdeal.db", check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")
    Timer(0.2, other.close).start()
    assert sqlite.token().startswith("fd_")


def test_it_starts_only_with_the_databases_own_key(database, refusal, monkeypatch):
    with serving(database) as acme:
        game = acme.seeded()
        cards = ok(game.deal(1))
    file = database.data / "secret.key"
    key = file.read_text()

    file.chmod(0o644)
    assert "mode 600" in refusal(*database.flags)
    file.chmod(0o600)
    for text, cause in ((OTHER_KEY, "not the key"), ("", "64 hex digits")):
        file.write_text(text)
        assert cause in refusal(*database.flags)
    file.unlink()
    assert "put it back" in refusal(*database.flags)
    monkeypatch.setenv(SECRET_VARIABLE, OTHER_KEY)
    said = refusal(*database.flags)
    assert "not the key" in said and OTHER_KEY not in said

    monkeypatch.setenv(SECRET_VARIABLE, key.upper())
    with serving(database) as acme:
        assert ok(game.by(acme).deal(1)) == cards
    assert not file.exists()


def test_bad_settings_are_said_plainly(sqlite, refusal, tmp_path):
    for flags, cause in [
        (["--rate", "fast"], "200/second"),
        (["--room-rate", "often"], "200/second"),
        (["--seat-wait", "0"], "--seat-wait"),
        (["--public-rate", "0"], "every call"),
        (["--rate", "5/second;0/hour"], "every call"),
        (["--database", "nonsense"], "postgresql://"),
        (["--database", "mysql:///x"], "PostgreSQL or SQLite"),
        (["--database", "sqlite://"], "durable"),
    ]:
        assert cause in refusal(*sqlite.flags, *flags)
    said = refusal(*sqlite.flags, "--database", f"postgresql://me:hunter2@/x?host={tmp_path}")
    assert "cannot be opened" in said and "hunter2" not in said
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "cannot listen" in refusal(*sqlite.flags, "--port", taken.getsockname()[1])
    (sqlite.data / "fairdeal.db").write_text("not a database" * 100)
    assert "cannot be opened" in refusal(*sqlite.flags)


def test_a_mistyped_folder_is_not_made_into_a_new_service(sqlite, run):
    for command in ("token list", "key list acme", "export acme", "end-games --withhold"):
        ran = run(*command.split(), *sqlite.flags)
        assert ran.status == 2 and "no service" in ran.err
    assert not sqlite.data.exists()


def test_without_the_extra_each_command_says_how_to_install_it():
    script = """
import sys
for name in ("alembic", "fastapi", "limits", "psycopg", "sqlalchemy", "starlette", "uvicorn"):
    sys.modules[name] = None
from fairdeal.cli import main
for command in sys.argv[1:]:
    try:
        main(command.split())
    except SystemExit as leaving:
        print(leaving.code)
"""
    commands = ["serve", "token create a", "key list a", "export a", "end-games --withhold"]
    ran = subprocess.run([sys.executable, "-c", script, *commands], capture_output=True, text=True)
    assert ran.stdout.split() == ["2"] * 5
    assert ran.stderr.count("[server]") == 5 and "Traceback" not in ran.stderr


def test_on_macos_the_key_and_its_folder_get_a_full_sync(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr("fairdeal.files.whole_files.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda fd, what: synced.append((os.fstat(fd).st_ino, what)))
    vault.load(tmp_path / "secret.key", may_create=True)
    assert synced == [(path.stat().st_ino, 51) for path in (tmp_path / "secret.key", tmp_path)]
