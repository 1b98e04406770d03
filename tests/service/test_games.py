import time
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from euchre.engine.record import CAPACITY, write_deal, write_play, write_terms
from euchre.engine.rules import PLAYS, apply, legal_actions, start, winning_side
from fairdeal import Player
from fairdeal.protocol.shuffle import digest
from fairdeal.service.games.whole_deck import writes
from fairdeal.service.games.whole_deck.operator import Operator
from fairdeal.service.problems import Problem
from fairdeal.service.store.accounts import Caller
from tests.service.calls import (
    SEED,
    WITH_PLAY,
    Game,
    enrol,
    eventually,
    ok,
    refused,
    serving,
    verdict,
)

EUCHRE = {"capacity": CAPACITY, "deal": write_deal(0), "game": write_terms(["human"] * 4)}
DAY = 24 * 60 * 60


def test_five_calls_give_receipts_that_a_player_verifies(acme):
    answer = acme.call("POST", "/v1/games", {"deck": "standard52"})
    offered = ok(answer, 201)
    assert answer.headers["location"] == f"/v1/games/{offered['game_id']}"
    assert offered["receipt"]["offer"]["capacity"] == 32
    assert offered["receipt"]["offer"]["expires"] == pytest.approx(time.time() + DAY, abs=60)

    game, player = acme.game(label="table \0 é 🂡"), Player(seat=0)
    player.accept(game.offer)
    assert game.public() == game.offer
    receipts = [game.offer, ok(game.seeds(player.seed))]
    for n in (1, 2):
        before = game.public()
        cards = ok(game.deal(n))
        assert cards.keys() == {"n", "deck", "dealer", "dealt", "turned"}
        assert game.public() == before
        player.see(n, cards["dealt"][0])
        receipts.append(ok(game.close(n)))
        (hand,) = receipts[-1]["hands"]
        assert hand.items() > cards.items() and hand["proof"]
    receipts.append(game.public())
    assert [hand["n"] for hand in receipts[-1]["hands"]] == [1, 2]
    assert verdict(receipts) == "partial"
    whole = ok(game.reveal())
    assert (whole["reveal"]["ended"], game.public()) == ("finished", whole)
    keys = ok(acme.http.get("/v1/operators/acme/keys"))["keys"]
    assert verdict([*receipts, whole], tickets=player.ticket, keys=keys) == "verified"


def test_a_repeat_gets_the_same_bytes_even_after_the_end(acme):
    game = acme.game(**WITH_PLAY)
    calls = [
        game.seeds,
        lambda: game.deal(1),
        lambda: game.close(1, play={"b": [None, True], "a": "\0é"}),
        lambda: game.deal(2),
        game.reveal,
    ]
    answers = []
    for call in calls:
        answers.append(call())
        ok(answers[-1])
        for earlier, answer in zip(calls, answers, strict=False):
            assert earlier().content == answer.content
    whole = answers[-1].json()
    assert (whole["reveal"]["ended"], whole["reveal"]["hand_count"]) == ("abandoned", 2)
    assert ["play" in hand for hand in whole["hands"]] == [True, False]


def test_a_call_out_of_turn_or_against_an_earlier_one_gets_409(acme):
    game = acme.game(capacity=2, **WITH_PLAY)

    def conflicts(*calls):
        before = game.public(), acme.listed()
        for call, *args in calls:
            refused(call(*args), 409)
        assert (game.public(), acme.listed()) == before

    conflicts((game.deal, 1), (game.close, 1))
    ok(game.seeds())
    conflicts((game.seeds, "other"), (game.close, 1), *((game.deal, n) for n in (-1, 0, 2, 10**30)))
    ok(game.deal(1))
    conflicts((game.deal, 2), (game.close, 0), (game.close, 2))
    ok(game.close(1, play={"won": 1}))
    conflicts((game.close, 1), (lambda: game.close(1, play={"won": True}),))
    game.hand(2)
    conflicts((game.deal, 3), (lambda: game.close(2, play={}),))
    ok(game.reveal())
    conflicts((game.deal, 3), (lambda: game.reveal(ended="abandoned"),))

    game = acme.game()
    ok(game.reveal(ended="abandoned"))
    conflicts((game.seeds,), (game.deal, 1), (game.reveal,))


def test_seeds_must_match_their_seals(acme):
    game = acme.game(seals=[{"seat": 0, "hash": digest("a")}, {"seat": 2, "hash": digest("b")}])
    for seeds in (["a"], ["b", "a"], ["a", "b", "c"]):
        refused(game.seeds(*seeds), 422, "player_seeds")
    assert verdict([ok(game.seeds("a", "b")), game.hand(1), ok(game.reveal())]) == "consistent"


def test_an_idempotency_key_names_one_game_of_one_operator(acme, skip_ahead):
    first = acme.offer("k")
    game = Game(acme, ok(first, 201)["game_id"])
    ok(game.seeds())
    ok(game.reveal())
    skip_ahead(2 * DAY)
    assert acme.offer("k").content == first.content
    refused(acme.offer("k", capacity=9), 409)
    assert acme.ids() == [game.id]
    refused(acme.offer("new", capacity=0), 422, "capacity")
    others = [acme.game(key="new"), acme.game(), enrol(acme.http, "rival").game(key="k")]
    assert len({game.id, *(other.id for other in others)}) == 4


def test_games_are_listed_in_pages_and_by_state(acme):
    games = [acme.seeded(label=str(i)) for i in range(5)]
    ids = [game.id for game in games]
    games[1].hand(1)
    ok(games[1].reveal())
    ok(games[3].reveal(ended="abandoned"))
    for limit in (1, 2, 5):
        pages = [acme.listed(limit=limit)]
        while after := pages[-1]["next"]:
            pages.append(acme.listed(limit=limit, after=after))
        assert [game["game_id"] for page in pages for game in page["games"]] == ids
        assert len(pages) == -(-5 // limit)
    assert acme.ids(state="open", after=ids[0]) == [ids[2], ids[4]]
    (done,) = acme.listed(state="finished")["games"]
    assert (done["game_id"], done["hands"], done["label"]) == (ids[1], 1, "1")
    # An empty page would read as the end of the list.
    for stranger in ("0" * 64, enrol(acme.http, "rival").game().id):
        refused(acme.call("GET", "/v1/games", params={"after": stranger}), 422, "after")


def test_a_game_expires_with_nobody_asking_and_once(acme, skip_ahead):
    game, done, later = acme.seeded(), acme.seeded(), acme.game(expires=int(time.time()) + 9 * DAY)
    receipts, cards, finished = [game.hand(1)], ok(game.deal(2)), ok(done.reveal())
    skip_ahead(DAY + 1)
    assert eventually(lambda: acme.ids(state="expired")) == [game.id]  # A list changes nothing.
    assert acme.http.app.state.storage.writes.expire() == 0
    whole = game.public()
    assert (whole["reveal"]["ended"], whole["hands"][1]["deck"]) == ("expired", cards["deck"])
    assert verdict([*receipts, whole]) == "partial"
    skip_ahead(-DAY)  # A clock that is set back does not open it again.
    for answer in (game.close(2), game.deal(3), game.reveal()):
        refused(answer, 409)
    assert (game.public(), done.public(), later.public()) == (whole, finished, later.offer)


def test_no_hand_is_dealt_between_the_time_and_the_sweep(acme, skip_ahead, monkeypatch):
    monkeypatch.setattr(acme.http.app.state.storage.writes, "expire", lambda: 0)
    game = acme.seeded()
    skip_ahead(DAY + 1)
    assert "expired" in refused(game.deal(1), 409)
    assert acme.ids(state="expired") == [game.id]


def test_expiry_waits_for_a_deal_that_is_under_way(acme, database, skip_ahead, monkeypatch):
    game, deal, asked = acme.seeded(), writes.deal, []

    def slow_deal(*args):
        skip_ahead(DAY + 1)
        asked.append(pool.submit(other.http.app.state.storage.writes.expire))
        asked.append(pool.submit(game.by(other).public))
        wait(asked, timeout=0.3)
        return deal(*args)

    monkeypatch.setattr(writes, "deal", slow_deal)
    with serving(database) as other, ThreadPoolExecutor() as pool:
        cards = ok(game.deal(1))
        seen = asked[1].result()
    assert (seen["reveal"]["ended"], seen["reveal"]["hand_count"]) == ("expired", 1)
    assert (seen["hands"][0]["deck"], game.public()) == (cards["deck"], seen)


def positions(cards, score=(0, 0)):
    states = [start(cards["dealer"], cards["dealt"], cards["turned"][0], score)]
    while not states[-1].over:
        states.append(apply(states[-1], legal_actions(states[-1])[0]))
    return states


def test_euchre_on_other_terms_is_refused(acme):
    for wrong in ({"capacity": 20}, {"deck": "standard52"}, {"game": {"name": "euchre/1"}}):
        assert "illegal_play" in refused(acme.offer(**EUCHRE | wrong), 422, "game")
    assert acme.ids() == []


def test_euchre_is_checked_hand_by_hand_and_stops_at_the_win(acme):
    game, score, receipts, reneges = acme.seeded(**EUCHRE), (0, 0), [], 0
    while winning_side(score) is None:
        n = len(receipts) + 1
        cards = ok(game.deal(n))
        states, before = positions(cards, score), game.public()
        play = write_play(states[-1])
        for state in states[:-1]:
            barred = {PLAYS[card] for card in state.hands[state.turn]} - set(legal_actions(state))
            if state.phase == "play" and barred:
                renege = {"score": score, "actions": [*state.actions, min(barred)]}
                detail = refused(game.close(n, play=renege), 422, "play")
                assert detail.startswith(f"illegal_play: hand {n}, seat {state.turn}'s ")
                assert "must follow suit" in detail
                reneges += 1
                break
        for wrong in ({"points": [4, 4]}, {"score": [score[0], score[1] + 1]}):
            assert "score_mismatch" in refused(game.close(n, play=play | wrong), 422, "play")
        assert game.public() == before
        receipts.append(ok(game.close(n, play=play)))
        score = states[-1].score_after
    assert reneges
    assert "won the game" in refused(game.deal(n + 1), 422, "n")
    ticket = {"format": "fairdeal-ticket/1", "game_id": game.id, "seed": SEED, "seat": 0}
    assert verdict([*receipts, ok(game.reveal())], tickets=ticket) == "verified"


def test_no_hand_of_euchre_follows_an_unfinished_one(acme):
    for recorded in (True, False):
        game = acme.seeded(**EUCHRE)
        cut_short = write_play(positions(ok(game.deal(1)))[3])
        receipt = ok(game.close(1, play=cut_short if recorded else None))
        assert "illegal_play" in refused(game.deal(2), 422, "n")
        whole = ok(game.reveal())
        assert (whole["reveal"]["hand_count"], verdict([receipt, whole])) == (1, "partial")


def test_a_hands_seed_goes_only_to_its_operators_bots_once_it_is_dealt(acme):
    game, storage = acme.seeded(), acme.http.app.state.storage
    ok(game.deal(1))
    for operator, n, status in (("rival", 1, 404), ("acme", 2, 409), ("acme", 0, 409)):
        with pytest.raises(Problem) as refusal:
            acme.http.portal.call(Operator(storage, Caller(operator)).bot_seeds, game.id, n)
        assert refusal.value.status == status
    seeds = acme.http.portal.call(Operator(storage, Caller("acme")).bot_seeds, game.id, 1)
    assert seeds.hand_seed == ok(game.close(1))["hands"][0]["seed"]
