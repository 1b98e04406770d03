"""A lock, a slow checker or a slow bot delays its own game and no other, and never a read."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from euchre.rooms import frames, room
from fairdeal import registry
from fairdeal.protocol.findings import Finding
from fairdeal.service import deadlines
from fairdeal.service.games.whole_deck.operator import Operator
from fairdeal.service.store import schema
from fairdeal.service.store.accounts import Caller
from fairdeal.service.store.transaction import Transaction
from tests.euchre.rooms.guests import Guest
from tests.service.calls import WITH_PLAY, database_of, enrol, eventually, ok, refused, serving

postgresql_only = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


@pytest.fixture
def pool():
    with ThreadPoolExecutor(80) as pool:
        yield pool


class Pause:
    """Stops the first thread that calls it, until it is told to go on."""

    def __init__(self):
        self.reached, self.go_on = threading.Event(), threading.Event()

    def __call__(self, *_):
        if not self.reached.is_set():
            self.reached.set()
            assert self.go_on.wait(30)

    def before(self, function):
        return lambda *args: self() or function(*args)


@pytest.fixture
def pause():
    pause = Pause()
    yield pause
    pause.go_on.set()


@contextmanager
def locked(database):
    """Another process's write. It holds all of SQLite, or PostgreSQL's games and rooms so far."""
    with database.opened() as opened, opened.writing() as connection:
        for table in (schema.games, schema.records):
            connection.execute(table.select().with_for_update())
        yield


def install_checker(monkeypatch, check):
    game = registry.Game(name=WITH_PLAY["game"]["name"], check=check)
    monkeypatch.setitem(registry.installed(), game.name, game)


def test_reads_wait_for_no_lock(acme, database):
    game, guest = acme.seeded(**WITH_PLAY), Guest(acme.http, solo=True)
    guest.seed()
    game.hand(1, play={})
    reads = [game.public, acme.listed, guest.look, guest.receipt]
    before = [read() for read in reads]
    with locked(database):
        assert [read() for read in reads[:2]] == before[:2]
        assert (guest.look()["version"], guest.receipt()) == (before[2]["version"], before[3])
        ok(acme.http.get("/v1/operators/acme/keys"))
        ok(acme.http.get("/healthz"))


def test_a_due_game_that_is_locked_is_shown_without_its_master(acme, database, skip_ahead):
    game = acme.game()
    with locked(database):
        skip_ahead(10**6)
        assert game.public() == game.offer
    assert game.public()["reveal"]["ended"] == "expired"


def test_a_write_waits_for_a_lock_until_its_deadline(acme, database, monkeypatch, pool):
    game, guest = acme.seeded(), Guest(acme.http)
    with locked(database):
        with monkeypatch.context() as patch:
            patch.setattr(deadlines, "WORK", 0.3)
            assert "too long" in refused(game.deal(1), 503)
            assert "too long" in guest.do("sit", 503, seat=1)["detail"]
        waiting = [pool.submit(game.deal, 1), pool.submit(guest.do, "sit", seat=2)]
        assert not wait(waiting, timeout=0.2).done
    ok(waiting[0].result())
    waiting[1].result()
    assert guest.look()["seat"] == 2


@postgresql_only
def test_a_locked_game_or_room_delays_no_other(acme, database, pool):
    stuck, stuck_guest, rival = acme.seeded(), Guest(acme.http), enrol(acme.http, "rival")
    with locked(database):
        waiting = [pool.submit(stuck.deal, 1), pool.submit(stuck_guest.do, "sit", seat=1)]
        for operator in (acme, rival):
            operator.seeded().hand(1)
        Guest(acme.http).do("sit", seat=1)
        refused(stuck.by(rival).deal(1), 404)
        assert not any(call.done() for call in waiting)
    ok(waiting[0].result())
    waiting[1].result()


def test_a_write_that_storage_refuses_fails_no_other_in_its_batch(acme):
    bad, good, storage = acme.seeded(), acme.seeded(), acme.http.app.state.storage
    with storage.database.writing() as connection:
        connection.exec_driver_sql(
            f"CREATE TRIGGER bad BEFORE UPDATE ON games WHEN NEW.id = '{bad.id}'"
            " BEGIN SELECT RAISE(ABORT, 'no'); END"
            if connection.dialect.name == "sqlite"
            else f"ALTER TABLE games ADD CHECK (NOT (id = '{bad.id}' AND dealing))"
        )

    async def together():
        deals = [Operator(storage, Caller("acme")).deal(game.id, 1) for game in (bad, good)]
        return await asyncio.gather(*deals, return_exceptions=True)

    failure, cards = acme.http.portal.call(together)
    assert isinstance(failure, sa.exc.DBAPIError) and cards.deck == ok(good.deal(1))["deck"]
    assert [game["hands"] for game in acme.listed()["games"]] == [0, 1]
    ok(acme.http.get("/healthz"))


def test_a_slow_checker_delays_only_its_own_game(acme, monkeypatch, pool, pause):
    slow, other = acme.seeded(**WITH_PLAY), acme.seeded(**WITH_PLAY)
    install_checker(monkeypatch, pause.before(lambda record: ()))
    # More repeats than there are threads for checkers.
    deals = [pool.submit(slow.deal, 1) for _ in range(70)]
    assert pause.reached.wait(30)
    other.hand(1, play={})
    acme.seeded().hand(1)
    Guest(acme.http, solo=True).seed()
    assert "hands" not in slow.public() and not any(deal.done() for deal in deals)
    pause.go_on.set()
    assert len({ok(deal.result())["n"] for deal in deals}) == 1


def test_a_checker_that_passes_the_deadline_stores_nothing(acme, monkeypatch, pause):
    game = acme.seeded(**WITH_PLAY)
    install_checker(monkeypatch, pause.before(lambda record: ()))
    with monkeypatch.context() as patch:
        patch.setattr(deadlines, "WORK", 0.3)
        refused(game.deal(1), 503)
    pause.go_on.set()
    assert ok(game.reveal())["reveal"]["hand_count"] == 0


def test_a_game_that_changed_during_its_check_is_checked_again(
    acme, database, monkeypatch, pool, pause
):
    def check(record):
        if record.revealed:
            pause()
            if record.last:
                yield Finding.of("illegal_play", "no ending after a deal")

    game = acme.seeded(**WITH_PLAY)
    install_checker(monkeypatch, check)
    with serving(database) as other_worker:
        revealing = pool.submit(game.reveal)
        assert pause.reached.wait(30)
        ok(game.by(other_worker).deal(1))
    pause.go_on.set()
    assert "no ending" in refused(revealing.result(), 422, "ended")
    assert [(found["state"], found["hands"]) for found in acme.listed()["games"]] == [("open", 1)]


@pytest.mark.parametrize("bot", ["move", "hint"])
def test_a_slow_bot_delays_only_its_own_room(acme, monkeypatch, pool, pause, bot):
    slow = Guest(acme.http, solo=True, bots="easy")
    slow.seed()
    monkeypatch.setattr(room.Room, "move", pause.before(room.Room.move))
    monkeypatch.setattr(frames, "hint", pause.before(frames.hint))
    assert slow.on_turn()
    path = f"/euchre/rooms/{slow.code}/hint"
    calls = {"move": slow.move, "hint": lambda: ok(acme.http.get(path, headers=slow.headers))}
    waiting = pool.submit(calls[bot])
    assert pause.reached.wait(30)

    other = Guest(acme.http, solo=True)
    other.seed()
    assert other.on_turn() and other.move() and slow.look()
    acme.seeded().hand(1)
    assert not waiting.done()
    pause.go_on.set()
    assert waiting.result()


def test_a_room_that_changed_during_an_edit_keeps_both_changes(
    acme, database, monkeypatch, pool, pause
):
    ann = Guest(acme.http, name="Ann")
    monkeypatch.setattr(room.Room, "sit", pause.before(room.Room.sit))
    with serving(database) as other_worker:
        sitting = pool.submit(ann.do, "sit", seat=3)
        assert pause.reached.wait(30)
        Guest(other_worker.http, ann.code, name="Bo", seat=1)
    pause.go_on.set()
    sitting.result()
    names = [seat["name"] for seat in ann.look()["seats"]]
    assert (names[1], names[3]) == ("Bo", "Ann")


def test_a_worker_acts_on_the_stored_room_and_not_on_its_own_last_change(acme, database):
    ann = Guest(acme.http)
    ann.do("sit", seat=1)
    with serving(database) as other_worker:
        # To this worker's last change, the first is no change and the second is refused.
        ann.http = other_worker.http
        ann.do("sit", seat=2)
        ann.http = acme.http
        ann.do("sit", seat=1)
        assert ann.look()["seat"] == 1
        bo = Guest(other_worker.http, ann.code)
        bo.http = acme.http
        bo.do("sit", seat=3)
    assert (ann.look()["seat"], bo.look()["seat"]) == (1, 3)


def test_paging_misses_no_game_whose_commit_was_late(acme, database, monkeypatch, pool, pause):
    first, write = acme.game().id, Transaction.write

    def write_then_pause(transaction):
        wrote = write(transaction)
        pause()
        return wrote

    with serving(database) as other_worker:
        monkeypatch.setattr(Transaction, "write", write_then_pause)
        offers = [pool.submit(acme.game)]
        assert pause.reached.wait(30)
        offers += [pool.submit(other_worker.game) for _ in range(2)]
        wait(offers, timeout=0.3)
        seen = other_worker.ids()
        pause.go_on.set()
        made = [offer.result().id for offer in offers]
    assert sorted(seen + acme.ids(after=seen[-1])) == sorted([first, *made])


def test_health_fails_once_no_write_gets_through_in_time(acme, monkeypatch):
    monkeypatch.setattr(deadlines, "OPTIONAL_WRITE", 0.05)
    monkeypatch.setattr(deadlines, "WORK", 0.3)
    with database_of(acme).writing() as connection:
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("LOCK records IN SHARE MODE")
        eventually(lambda: acme.http.get("/healthz").status_code == 503)
    eventually(lambda: acme.http.get("/healthz").status_code == 200)
