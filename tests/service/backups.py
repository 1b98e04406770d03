"""Backups as an operator makes them: SQLite's own backup call, or pg_dump."""

import sqlite3
import subprocess
from contextlib import closing

import sqlalchemy as sa

from tests.servers import administer


def _copy(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def back_up(store, path):
    if store.url:
        subprocess.run(["pg_dump", "--file", path, store.url], check=True)
    else:
        _copy(store.data / "fairdeal.db", path)
    return path


def restore(store, path):
    if store.url:
        name = sa.make_url(store.url).database
        administer(f"DROP DATABASE {name} WITH (FORCE)")
        administer(f"CREATE DATABASE {name}")
        load = ["psql", "-Xq", "-v", "ON_ERROR_STOP=1", "--file", path, store.url]
        subprocess.run(load, check=True, stdout=subprocess.DEVNULL)
    else:
        _copy(path, store.data / "fairdeal.db")
