"""A second format needs its own documents and checks, its lines in `formats.py`, and no more."""

import json
from pathlib import Path
from typing import Literal

import pytest

from fairdeal import Game, registry, verify
from fairdeal.protocol import formats
from fairdeal.protocol.base_documents import BaseOffer, BaseReceipt, BaseTicket
from fairdeal.protocol.findings import Finding
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.statements import Statements
from fairdeal.protocol.value_types import Deck, Hash, Json, Part, Seals, Text, canonical
from fairdeal.verifier import pipeline
from tests.games import KEY, codes, played, signed


class CoinOffer(BaseOffer, Part, frozen=True):
    commitment: Hash
    deck: Deck
    seals: Seals | None = None
    operator_key: Hash | None = None
    game: Json | None = None
    label: Text | None = None

    format_name = "fairdeal/coin"


class CoinReceipt(BaseReceipt, frozen=True):
    format: Literal["fairdeal/coin"]
    offer: CoinOffer
    master: Hash | None = None

    @property
    def ends_the_game(self):
        return self.master is not None


class CoinTicket(BaseTicket, frozen=True):
    format: Literal["fairdeal-ticket/coin"]


class CoinStatements(Statements):
    hand_count, ended = 1, "finished"

    def __init__(self, receipts):
        super().__init__(receipts)
        self.masters = sorted({receipt.master for receipt in receipts if receipt.master})

    def check(self, tickets):
        if [digest(master) for master in self.masters] != [self.offer.commitment]:
            yield Finding.of("commitment_mismatch", "this is another master")

    def record(self):
        return self.masters

    def compared(self, tickets):
        return {}

    def whole_decks(self):
        return {}


@pytest.fixture(autouse=True)
def coin_format(monkeypatch):
    monkeypatch.setitem(formats.DOCUMENTS, "fairdeal/coin", f"{__name__}:CoinReceipt")
    monkeypatch.setitem(formats.DOCUMENTS, "fairdeal-ticket/coin", f"{__name__}:CoinTicket")
    coin = formats.Format("fairdeal-ticket/coin", f"{__name__}:CoinStatements", "check_coin")
    monkeypatch.setitem(formats.FORMATS, "fairdeal/coin", coin)


def tossed(name="coin", **terms):
    """A receipt and its ticket."""
    offer = {"commitment": digest(digest(name)), "deck": ["heads", "tails"], **terms}
    receipt = {"format": "fairdeal/coin", "offer": offer, "player_seeds": ["a seed of my very own"]}
    game_id = digest(f"fairdeal/coin:{canonical(offer).decode()}")
    ticket = {"format": "fairdeal-ticket/coin", "game_id": game_id, "seed": "a seed of my very own"}
    return {**receipt, "master": digest(name)}, ticket


@pytest.mark.parametrize("task_bytes", [2**20, 1], ids=["in memory", "in two passes"])
def test_one_input_may_mix_formats(run, monkeypatch, task_bytes):
    monkeypatch.setattr(pipeline, "TASK_BYTES", task_bytes)
    (coin, ticket), cards = tossed(operator_key=KEY.public), played()
    Path("r.jsonl").write_text(f"{json.dumps(signed(coin))}\n{json.dumps(cards.whole)}\n")
    Path("t.json").write_text(json.dumps([ticket, cards.ticket]))
    flags = ("r.jsonl", "--ticket", "t.json", "--jobs", 1)
    shown = run("verify", *flags).out
    assert (
        shown.startswith("VERIFIED") and ticket["game_id"] in shown and "2 games, 4 hands" in shown
    )
    audit = run("audit", *flags, "--json").json
    assert (audit["hands"], audit["endings"]["finished"]) == (3, 2)


def test_the_shared_checks_apply_to_it():
    receipt, ticket = tossed()
    assert "commitment_mismatch" in codes(verify({**receipt, "master": "0" * 64}))
    assert "unexpected_seed" in codes(verify(receipt, {**ticket, "seed": "another"}))
    assert "conflict" in codes(verify([receipt, {**receipt, "player_seeds": ["other"]}]))
    assert "commitment_reused" in codes(verify([receipt, played("coin").whole]))
    assert "signature_invalid" in codes(verify(tossed(operator_key=KEY.public)[0]))


def test_a_ticket_of_another_format_is_ignored():
    receipt, ticket = tossed()
    assert verify(receipt, {**ticket, "format": "fairdeal-ticket/1"}).verdict == "consistent"


def test_a_checker_is_not_shown_a_format_that_it_was_not_written_for(monkeypatch):
    shown = []
    game = Game(name="toss/1", check=lambda record: shown.append(record) or [])
    monkeypatch.setattr(registry, "installed", lambda: {game.name: game})
    report = verify(*tossed(game={"name": "toss/1"}))
    assert (report.verdict, "play_not_checked" in codes(report), shown) == ("partial", True, [])
