"""An operator's calls and checks on their answers, for a real service or one in this process."""

import json
import time
from contextlib import contextmanager

from starlette.testclient import TestClient

import fairdeal
from fairdeal.service.http.app import create_app
from fairdeal.service.store import accounts
from tests.games import DEAL
from tests.schemas import check_schema

TERMS = {"deck": "euchre24", "capacity": 8, "deal": DEAL}
WITH_PLAY = {"game": {"name": "patience/1"}}
SEED = "a player's own seed"


def ok(answer, status=200):
    assert answer.status_code == status, answer.text
    return answer.json()


def refused(answer, status, field=None):
    """The problem's detail."""
    problem = ok(answer, status)
    assert answer.headers["content-type"] == "application/problem+json"
    assert problem.keys() - {"field"} == {"type", "title", "status", "detail"}
    assert (problem["status"], problem.get("field")) == (status, field), problem
    return problem["detail"]


def verdict(receipts, **more):
    for receipt in receipts:
        check_schema("receipt", receipt)
    return fairdeal.verify(receipts, **more).verdict


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class Operator:
    def __init__(self, http, token=None):
        self.http, self.token = http, token

    def call(self, method, path, body=None, headers=None, **more):
        shown = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if body is not None:
            more["content"] = json.dumps(body)
        return self.http.request(method, path, headers=shown | (headers or {}), **more)

    def offer(self, key=None, **terms):
        return self.call("POST", "/v1/games", TERMS | terms, key and {"Idempotency-Key": key})

    def game(self, **terms):
        offered = ok(self.offer(**terms), 201)
        return Game(self, offered["game_id"], offered["receipt"])

    def seeded(self, **terms):
        game = self.game(**terms)
        ok(game.seeds())
        return game

    def listed(self, **query):
        return ok(self.call("GET", "/v1/games", params=query))

    def ids(self, **query):
        return [game["game_id"] for game in self.listed(**query)["games"]]


class Game:
    def __init__(self, operator, game_id, offer=None):
        self.operator, self.id, self.offer = operator, game_id, offer
        self.path = f"/v1/games/{game_id}"

    def by(self, operator):
        return type(self)(operator, self.id, self.offer)

    def seeds(self, *seeds):
        return self.operator.call("PUT", f"{self.path}/seeds", {"player_seeds": seeds or [SEED]})

    def deal(self, n):
        return self.operator.call("PUT", f"{self.path}/hands/{n}")

    def close(self, n, **body):
        return self.operator.call("PUT", f"{self.path}/hands/{n}/close", body)

    def reveal(self, **body):
        return self.operator.call("PUT", f"{self.path}/reveal", body)

    def hand(self, n, **body):
        ok(self.deal(n))
        return ok(self.close(n, **body))

    def public(self):
        return ok(self.operator.http.get(self.path))


@contextmanager
def serving(store, **settings):
    """The service in this process, as the operator acme."""
    with TestClient(create_app(store.settings(**settings))) as http:
        yield enrol(http, "acme")


def enrol(http, name):
    return Operator(http, accounts.create_token(http.app.state.storage.database, name))


def database_of(operator):
    return operator.http.app.state.storage.database
