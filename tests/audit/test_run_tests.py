import numpy as np
import pytest
from msgspec.structs import replace
from scipy import stats

from benchmarks import audit_power as power
from euchre.statistics import figures
from fairdeal import Game, registry
from fairdeal.audit.run_tests import examine
from fairdeal.protocol.findings import Report
from fairdeal.protocol.formats import read_document
from fairdeal.protocol.shuffle import DECKS
from fairdeal.protocol.value_types import Deal
from fairdeal.protocol.whole_deck.checks import OpenStatements
from fairdeal.protocol.whole_deck.documents import Receipt
from fairdeal.verifier.deals import Deals, deals_of
from tests.games import played

REPORT = Report("consistent", (), ())


def flags(audit):
    return {test.name for test in audit.tests if test.flagged}


def custom(labels, hands, deal=None):
    places = {label: i for i, label in reversed(list(enumerate(labels)))}
    cards = np.tile(np.array([places[label] for label in labels], np.uint16), (hands, 1))
    cards = np.random.default_rng(1).permuted(cards, axis=1)
    return Deals("id", tuple(labels), deal, None, None, range(1, hands + 1), cards.tobytes())


def test_honest_deals_give_uniform_p_values():
    runs = [power.audited(power.honest, 1200, seed) for seed in range(200)]
    assert stats.binomtest(sum(run.flagged for run in runs), 200, 0.001).pvalue > 0.001
    for tests in zip(*(run.tests for run in runs), strict=True):
        # A count with few likely values has few p-values, which can only err upwards.
        coarse = "oddest" in tests[0].name or "farmer" in tests[0].name
        side = "greater" if coarse else "two-sided"
        fit = stats.kstest([test.p for test in tests], "uniform", alternative=side)
        assert fit.pvalue > 1e-4, tests[0].name


@pytest.mark.parametrize(
    ("fault", "hands", "name"),
    [
        (power.no_rejection, 20_000, "card by position"),
        (power.off_by_one, 500, "card by position"),
        (power.worse_of_two, 5000, "seat 0: jacks"),
    ],
)
def test_a_fault_is_flagged(fault, hands, name):
    assert name in flags(power.audited(fault, hands, 0))


def test_a_deck_that_is_only_cut_is_flagged_by_its_neighbours():
    cuts = np.random.default_rng(0).integers(24, size=(30, 1))
    audit = examine(REPORT, power.as_games((np.arange(24) + cuts) % 24))
    assert "neighbouring cards, oddest count" in flags(audit)


def test_a_deck_dealt_twice_is_flagged_against_the_next_hand():
    decks = power.honest(np.random.default_rng(0), 600)
    decks[1::12] = decks[::12]
    assert "one hand against the next" in flags(examine(REPORT, power.as_games(decks)))


def test_each_seat_is_credited_with_the_cards_of_its_receipts():
    whole = played(hands=8, game={"name": "euchre/1"}).whole
    hands = whole["hands"] = [hand for hand in whole["hands"] if hand["n"] != 3]
    game = OpenStatements([read_document(Receipt, whole)])
    audit = examine(REPORT, [deals_of("id", game, game.whole_decks())])
    found = {(c.seat, row.name): row.observed for c in audit.comparisons for row in c.rows}
    other = dict(zip("SHDC", "CDHS", strict=True))
    for seat in range(4):
        held = [(card, hand["turned"][0][1]) for hand in hands for card in hand["dealt"][seat]]
        assert found[seat, "aces"] == sum(card[0] == "A" for card, _ in held)
        assert found[seat, "bowers"] == sum(c in (f"J{up}", f"J{other[up]}") for c, up in held)
        trumps = sum(card[1] == up or card == f"J{other[up]}" for card, up in held)
        assert found[seat, "trumps for the turned suit"] == trumps


def test_euchres_odds_allow_for_the_turned_card():
    found = figures(DECKS["euchre24"], np.array([[0, 1, 2, 3, 4]]), np.array([[8]]))
    means = [np.arange(len(odds)) @ odds for *_, odds in found]
    assert means == pytest.approx([5 * 6 / 23, 5 * (2 - 1 / 6) / 23, 1 / 759, 7896 / 42504])


def test_odd_decks_and_deals_share_an_archive():
    archive = [
        custom([str(card) for card in range(4096)], 12, Deal(40, 100, 0, 7)),
        custom(DECKS["standard52"] * 6, 400, Deal(2, 2, 1, 1)),
        custom(DECKS["standard52"], 600, Deal(1, 52, 0, 0)),
        custom("ab", 1),
        custom("aab", 50, Deal(3, 1, 0, 0)),
        custom("aa", 5, Deal(2, 1, 0, 0)),
    ]
    for i, game in enumerate(archive):
        last_deck = game.cards[-2 * len(game.deck) :]
        archive[i] = replace(game, refused=replace(game, numbers=(1,), cards=last_deck))
    audit = examine(REPORT, archive)
    assert (audit.hands, flags(audit)) == (1068, set())
    assert all(0 < test.p <= 1 for test in audit.tests)
    assert len({test.name for test in audit.tests}) == len(audit.tests)
    assert max(len(table.cards) for table in audit.positions) == 64
    assert any("--seat" in limit for limit in audit.limits)


def test_too_few_hands_are_said_to_be_too_few():
    assert "too few deals" in power.audited(power.honest, 2, 0).limits[1]


def test_a_games_broken_statistics_accuse_no_one(monkeypatch):
    game = Game(name="euchre/1", check=lambda record: (), statistics="math:sqrt")
    monkeypatch.setattr(registry, "installed", lambda: {game.name: game})
    audit = power.audited(power.honest, 300, 0)
    assert not audit.flagged
    assert any("broke down" in limit for limit in audit.limits)
