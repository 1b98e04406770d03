import importlib
import pkgutil

import msgspec
import pytest
from rich.pretty import pretty_repr

import euchre
import fairdeal
from fairdeal import Dealer
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.whole_deck.documents import Cards
from fairdeal.service.settings import Settings
from tests.games import DEAL

SECRET_FIELDS = {
    "master",
    "seed",
    "seeds",
    "token",
    "database",
    "deck",
    "card",
    "cards",
    "salt",
    "hands",
    "discard",
}
# Their fields of those names are counts or options, or come from published documents.
PUBLIC = (
    "fairdeal.audit.",
    "fairdeal.external.bridge.",
    "fairdeal.verifier.",
    "fairdeal.cli.render.shuffle_working.",
    "fairdeal.protocol.findings.",
    "fairdeal.protocol.value_types.Deal",
    "fairdeal.protocol.whole_deck.checks.GameRecord",
    "fairdeal.protocol.whole_deck.documents.Hand",
    "fairdeal.protocol.whole_deck.documents.Offer",
    "fairdeal.protocol.whole_deck.documents.Receipt",
    "fairdeal.protocol.whole_deck.documents.Reveal",
    "fairdeal.protocol.private.documents.Offer",
    "fairdeal.issue.private.player._Expected",
    "fairdeal.service.http.openapi.PrivateTerms",
    "fairdeal.service.http.openapi.Terms",
    "fairdeal.service.store.queries.Summary",
    "fairdeal.external.sites.",
    "fairdeal.external.bridge.",
)


def structs(kind=msgspec.Struct):
    for subclass in kind.__subclasses__():
        if subclass.__module__.startswith(("fairdeal.", "euchre.")):
            yield subclass
            yield from structs(subclass)


def test_every_struct_with_a_secret_field_hides_it():
    for package in (fairdeal, euchre):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if ".migrations" not in module.name:
                importlib.import_module(module.name)
    holders = [
        kind
        for kind in structs()
        if SECRET_FIELDS & set(kind.__struct_fields__)
        and not f"{kind.__module__}.{kind.__name__}".startswith(PUBLIC)
    ]
    assert {Cards, Settings} < set(holders)
    for kind in holders:
        assert kind.__repr__ is HidesSecrets.__repr__, kind
        assert kind.__rich_repr__ is HidesSecrets.__rich_repr__, kind
        assert not SECRET_FIELDS & set(kind.public_fields), kind


@pytest.mark.parametrize("show", [repr, str, pretty_repr])
def test_printing_shows_no_open_deck_and_no_password(show):
    dealer = Dealer("euchre24", deal=DEAL)
    dealer.take_seeds(["a seed"])
    shown = show([dealer.deal(), Settings(data="d", database="postgresql://u:hunter2@h/db")])
    assert ("n=1" in shown, "JS" in shown, "hunter2" in shown) == (True, False, False)
