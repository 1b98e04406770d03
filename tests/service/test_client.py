"""The client against a real service, through a line that loses answers, and against mocks."""

import pickle
import traceback
from types import SimpleNamespace

import httpx
import pytest

from fairdeal import Player, verify
from fairdeal.client import Client, ServiceError
from tests.servers import Server, database  # noqa: F401

DEAL = {"seats": 2, "cards": 5, "turned": 0, "first_dealer": 0}
GAME_ID = "ab" * 32
TOKEN = "fd_" + "5e" * 32


@pytest.fixture
def server(database):  # noqa: F811
    with Server(database) as server:
        yield server


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr("tenacity.nap.time", SimpleNamespace(sleep=waits.append))
    return waits


class Lossy(httpx.HTTPTransport):
    """Every request arrives, but of each three answers one is lost and a proxy spoils one."""

    sent = 0

    def handle_request(self, request):
        response = super().handle_request(request)
        response.read()
        self.sent += 1
        if self.sent % 3 == 1:
            raise httpx.ReadError("the line dropped")
        return httpx.Response(502, text="<h1>Bad Gateway</h1>") if self.sent % 3 == 2 else response


def mocked(*answers, **options):
    """A client that gets these answers in turn, and the list of its requests."""
    requests = []

    def answer(request):
        requests.append(request)
        if isinstance(given := answers[len(requests) - 1], Exception):
            raise given
        return given

    transport = httpx.MockTransport(answer)
    return Client("http://127.0.0.1/under/", TOKEN, transport=transport, **options), requests


def test_lost_answers_make_no_second_game_and_skip_no_hand(server, waits):
    line, player = Lossy(), Player(seat=0)
    with Client(server.url, server.token() + "\n", transport=line) as service:
        offer = service.offer("standard52", deal=DEAL, game={"name": "snap/1"}, label="é")
        player.accept(offer.receipt)
        receipts = [service.take_seeds(offer.game_id, [player.seed])]
        for n in (1, 2):
            player.see(n, service.deal(offer.game_id, n).dealt[0])
            receipts.append(service.close(offer.game_id, n, {"snaps": n}))
        whole = service.reveal(offer.game_id)
        assert (line.sent, len(waits)) == (7 * 3, 7 * 2)
        assert service.receipt(offer.game_id) == whole
        listed = [(game["game_id"], game["hands"], game["label"]) for game in service.games()]
        keys = service.keys("acme")
    assert listed == [(offer.game_id, 2, "é")]
    assert [hand["play"] for hand in whole["hands"]] == [{"snaps": 1}, {"snaps": 2}]
    report = verify([*receipts, whole], player.ticket, keys=keys, shuffle_only=True)
    assert report.verdict == "verified"


def test_offers_differ_unless_they_share_a_key_and_are_listed_past_one_page(server):
    with Client(server.url, server.token()) as service:
        ids = [service.offer("euchre24").game_id for _ in range(100)]
        ids.append(service.offer("euchre24", idempotency_key="table é\n").game_id)
        assert service.offer("euchre24", idempotency_key="table é\n").game_id == ids[-1]
        assert [game["game_id"] for game in service.games()] == ids
        service.reveal(ids[3], "abandoned")
        assert [game["game_id"] for game in service.games("abandoned")] == [ids[3]]


def test_a_refusal_carries_its_problem_and_is_not_repeated(server, waits):
    with Client(server.url, server.token()) as service, Client(server.url) as anyone:
        offer = service.offer("euchre24")
        assert anyone.receipt(offer.game_id) == offer.receipt
        for call, status, field in [
            (lambda: service.offer("euchre24", capacity=0), 422, "capacity"),
            (lambda: service.take_seeds(offer.game_id, "not a list"), 422, "player_seeds"),
            (lambda: service.deal(offer.game_id, 1), 409, None),
            (lambda: service.receipt(GAME_ID), 404, None),
            (lambda: anyone.reveal(offer.game_id), 401, None),
        ]:
            with pytest.raises(ServiceError) as refused:
                call()
            assert (refused.value.status, refused.value.problem.get("field")) == (status, field)
            assert refused.value.problem["detail"] in str(refused.value)
    assert waits == []


def test_it_waits_as_long_as_it_is_asked_to(waits):
    busy = httpx.Response(429, headers={"Retry-After": "7"})
    service, requests = mocked(busy, httpx.Response(200, json={"keys": ["k"]}))
    assert (service.keys("a/b"), waits) == (["k"], [7])
    assert requests[1].url.raw_path == b"/under/v1/operators/a%2Fb/keys"


@pytest.mark.parametrize("seconds", ["3600", "9" * 10, "9" * 5000], ids=len)
def test_it_does_not_wait_an_hour(waits, seconds):
    service, _ = mocked(httpx.Response(429, headers={"Retry-After": seconds}))
    with pytest.raises(ServiceError) as refused:
        service.receipt(GAME_ID)
    assert (refused.value.status, waits) == (429, [])


@pytest.mark.parametrize(
    ("answer", "status"),
    [(httpx.ReadTimeout("slow"), None), (httpx.Response(503), 503), (httpx.Response(408), 408)],
)
def test_it_backs_off_and_then_gives_up(waits, answer, status):
    service, requests = mocked(*[answer] * 5, attempts=4)
    with pytest.raises(ServiceError) as failed:
        service.offer("euchre24")
    assert (failed.value.status, len(requests)) == (status, 4)
    assert all(
        least <= wait <= least * 1.5 for least, wait in zip([0.25, 0.5, 1], waits, strict=True)
    )
    assert pickle.loads(pickle.dumps(failed.value)).problem == failed.value.problem
    assert TOKEN not in repr(service) + "".join(traceback.format_exception(failed.value))


@pytest.mark.parametrize("status", [200, 301, 404])
@pytest.mark.parametrize("body", [b"<html>", b"[]", b'{"a": "\xff"}', b""])
def test_another_servers_answer_is_a_service_error(status, body):
    service, _ = mocked(httpx.Response(status, content=body))
    with pytest.raises(ServiceError, match="not the service's"):
        service.deal(GAME_ID, 1)


def test_cards_may_gain_members_but_not_lose_them():
    answers = [{"n": 1, "deck": ["a", "b"], "new": 0}, {"status": "ok"}]
    service, _ = mocked(*(httpx.Response(200, json=answer) for answer in answers))
    assert service.deal(GAME_ID, 1).deck == ["a", "b"]
    with pytest.raises(ServiceError, match="not the service's"):
        service.deal(GAME_ID, 1)


def test_bad_arguments_are_refused_before_anything_is_sent():
    with pytest.raises(ValueError, match="http://"):
        Client("127.0.0.1:8000")
    with pytest.raises(ValueError, match="one word") as refused:
        Client("http://127.0.0.1", f"{TOKEN}\nmore")
    assert TOKEN not in str(refused.value)
    service, requests = mocked()
    with pytest.raises(ValueError, match="64 hex digits"):
        service.receipt("../metrics")
    assert requests == []
