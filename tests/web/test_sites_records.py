"""The page reads sites' records as `fairdeal check` does, whose own tests pin each result."""

from tests.external.sites import test_stated_cards as stated
from tests.external.sites.test_columns import FIVE, HASH
from tests.external.sites.test_shapes import Record, stake_hilo
from tests.rounds import honest
from tests.web.site_cases import assert_same_as_python, case, form_of


def verdicts(run, records):
    reports = assert_same_as_python(run, [case(record) for record in records])
    return {report["verdict"] for report in reports}


def test_each_json_input_that_a_release_got_wrong(run, shared_data):
    for name, (verdict, _) in stated.FAULTS.items():
        if name.endswith(".json"):
            assert verdicts(run, [(shared_data / "faults/sites" / name).read_text()]) == {verdict}


def test_cards_that_are_not_compared(run):
    records = [record for more in stated.CARDS for record in stated.with_members(more)]
    records += [*stated.unread_codes(), *stated.cards_beside_a_round()]
    records.append([stated.ROW | {"Player": cell} for cell in (FIVE, "A5 K5", FIVE)])
    records.append(stated.ROW | {"cards": None, "outcome": "THTHTH"})
    assert verdicts(run, records) == {"partial"}


def test_values_that_are_not_cards_and_seeds_that_are_no_round(run):
    records = [record for more in stated.NOT_CARDS for record in stated.with_members(more)]
    records += [*stated.seeds_that_are_no_round(), stake_hilo(Record("stake-hilo"), count=1)]
    assert verdicts(run, [*records, *stated.own_values_like_cards()]) == {"consistent"}


def test_a_hand_that_was_read_is_not_also_named_as_unread(run):
    row = honest(3, "duel-blackjack")
    poker = stated.RECORDS["duel-videopoker"](Record("duel-videopoker"))
    answer = poker["bets"][0]["deal"]["response"]
    answer["initial_cards"] = " ".join(answer["initial_cards"])
    assert verdicts(run, [poker, row | {"dealer": ["?", row["cards"][3]]}]) == {"consistent"}


def test_other_games(run):
    records = [record for game in stated.OTHER_GAMES for record in stated.among_hilo(game)]
    assert verdicts(run, [*records, *stated.coin_flips()]) == {"consistent"}
    assert verdicts(run, stated.other_games_in_a_gap()) == {"consistent"}
    assert verdicts(run, [stated.false_cards_around_another_game()]) == {"failed"}


def test_a_name_of_a_game_or_a_bets_number(run):
    assert verdicts(run, [stated.two_games(["Video Poker", "Hilo"])]) == {"consistent"}
    assert verdicts(run, [stated.two_games(["81723", "81724"])]) == {"partial"}


def test_an_answer_under_other_seeds_than_its_round(run):
    assert verdicts(run, [stated.duel_with_two("nonce", 5)]) == {"unreadable"}


def test_no_nonce(run):
    for given, verdict in ((HASH, "partial"), ("1" * 64, "failed")):
        assert verdicts(run, stated.with_no_nonce(given)) == {verdict}
        (typed,) = assert_same_as_python(run, [case(**form_of(stated.ROW, nonce="", hash=given))])
        assert typed["verdict"] == verdict
