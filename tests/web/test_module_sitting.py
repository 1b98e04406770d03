"""The JavaScript sitting, alone and beside Python's."""

import json
import re
import time
from collections import Counter

import pytest

from fairdeal import Dealer, Sitting
from tests.games import KEY, played, signed
from tests.web.cases import assert_agrees
from tests.web.node import drive, evaluate
from tests.web.private_games import HOLDEM, dealer_named
from tests.web.sitting_cases import NOW, run_in_python, sitting_case

GAMES = [played(f"game {i}", hands=1, key=KEY) for i in range(5)]
TABLE = [{"seed": g.ticket["seed"], "offer": g.parts[0], "whole": g.whole} for g in GAMES]
IDS = [game.ticket["game_id"] for game in GAMES]
JOIN = """const join = async (sitting, { seed, offer }) =>
    (await sitting.player({ seed, seat: 0 })).accept(offer);"""


@pytest.fixture
def stopped_clock(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: NOW + 0.5)


def holdem_hand(name, *deals):
    dealer, seed = dealer_named(name, key=KEY, **HOLDEM), f"a player seed of {name}"
    offer = dealer.offer()
    dealer.take_seeds([seed])
    steps = [dealer.step([deal]).for_seat(0) for deal in deals]
    dealer.end()
    return {"seed": seed, "offer": offer, "sent": [*steps, dealer.seat_receipt(0)]}


def test_both_sittings_behave_alike_and_go_on_from_each_others_saves(stopped_clock):
    cases = [sitting_case(f"sitting {number}") for number in range(40)]
    due = [run_in_python(case) for case in cases]
    for case, steps in zip(cases, due, strict=True):
        for call, step in zip(case["calls"], steps, strict=True):
            if call == ["restore"]:
                call.append(json.dumps(step["saved"]))
    met = Counter()
    for case, steps, found in zip(cases, due, drive("sitting", cases), strict=True):
        for index, (step, ours) in enumerate(zip(steps, found, strict=True)):
            assert ours == step, f"{case['name']}, call {index}: {case['calls'][index][0]}"
            met[step["error"]] += 1
        half = len(steps) // 2
        rest = [call[:1] if call[0] == "restore" else call for call in case["calls"][half + 1 :]]
        assert run_in_python({"saved": found[half]["saved"], "calls": rest}) == steps[half + 1 :]
        for game in steps[-1]["saved"].get("games", []):
            met.update([game.get("outcome"), game.get("protested"), game["ticket"]["format"]])
    kinds = ["finished", "left", "dropped", True, "fairdeal-ticket/1", "fairdeal-ticket/2"]
    kinds += ["ObjectionError", "OrderError", "GapError", "UnreadableError"]
    assert min(met[kind] for kind in kinds) >= 3, met


def test_both_verifiers_agree_on_saved_sittings_and_players(stopped_clock):
    cases = []
    for number in range(25):
        saved = run_in_python(sitting_case(f"verified {number}"))[-1]["saved"]
        for state in (saved, saved["player"]):
            text, name = json.dumps(state), f"{state['format']} {number}"
            cases.append({"name": name, "receipts": [text], "tickets": []})
            cases.append({**cases[-1], "options": {"mine": True}})
            cases.append({"name": name, "receipts": [], "tickets": [text]})
    for case, report in zip(cases, drive("verify", cases), strict=True):
        assert_agrees(case, report)


def test_a_third_dropped_deal_keeps_the_seed_back_until_a_redeal_is_allowed():
    body = """const sitting = new fairdeal.Sitting();
        for (const game of table.slice(0, 3)) await join(sitting, game);
        const asked = [sitting.needsRedeal, await failure(() => join(sitting, table[3]))];
        asked.push(await failure(() => sitting.current.seed));
        sitting.allowRedeal();
        const ticket = await sitting.current.accept(table[3].offer);
        await sitting.keep(table[3].whole);
        const next = await join(sitting, table[4]);
        await sitting.keep(table[4].whole);
        const { games } = await fairdeal.verify(sitting.receipts, sitting.tickets);
        return [asked, ticket.after, next.after, sitting.dropped, games];"""
    asked, after, next_after, dropped, games = evaluate(JOIN + body, table=TABLE)
    assert asked == [True, "ObjectionError", "OrderError"]
    assert (after, next_after, dropped) == (IDS[:3], [], IDS[:3])
    verdicts = {game["game_id"]: game["verdict"] for game in games}
    assert [verdicts[game_id] for game_id in IDS] == ["partial"] * 3 + ["consistent", "verified"]


def test_a_short_or_reused_seed_gains_digits_only_in_a_sitting():
    body = """const sitting = new fairdeal.Sitting();
        await join(sitting, { ...table[0], seed: used });
        const seeds = [(await fairdeal.Player.create({ seed: "7" })).toJSON().seed];
        for (const seed of typed) seeds.push((await sitting.player({ seed })).toJSON().seed);
        return [seeds, await failure(() => sitting.player({ seed: "" }))];"""
    typed = ["😀" * 16, "😀" * 15, "😀" * 256]
    (alone, long, short, reused), empty = evaluate(
        JOIN + body, table=TABLE, typed=typed, used=typed[2]
    )
    assert (alone, long, empty) == ("7", typed[0], "UnreadableError")
    assert re.fullmatch("😀{15}:[0-9a-f]{32}", short)
    assert re.fullmatch("😀{223}:[0-9a-f]{32}", reused)


@pytest.mark.parametrize(
    ("offers", "errors", "afters"),
    [((0, 0), [None, "ObjectionError"], [[]]), ((0, 1), [None, None], [[], IDS[:1]])],
)
def test_of_two_accepts_that_race_the_second_knows_of_the_first(offers, errors, afters):
    body = """const sitting = new fairdeal.Sitting();
        const players = await Promise.all([sitting.player(), sitting.player()]);
        const racing = players.map((player, at) => failure(() => player.accept(offers[at])));
        return [await Promise.all(racing), sitting.tickets.map(({ after }) => after)];"""
    assert evaluate(body, offers=[TABLE[at]["offer"] for at in offers]) == [errors, afters]


@pytest.mark.parametrize(("to", "dropped"), [(0, 0), (1, 1)])
def test_an_accept_waits_for_the_last_games_receipts_which_need_a_card_for_this_seat(to, dropped):
    body = """const sitting = new fairdeal.Sitting();
        const player = await sitting.privatePlayer({ seed: hand.seed, seat: 0 });
        await player.accept(hand.offer, terms);
        const next = await sitting.player({ seat: 0 });
        for (const receipt of hand.sent) void player.receive(receipt);
        return [(await next.accept(offer)).after.length, sitting.toJSON().games[0].receipts];"""
    hand = holdem_hand("overlap", {"to": to, "count": 2}, {"to": "table", "count": 3})
    found, kept = evaluate(body, hand=hand, terms=HOLDEM, offer=TABLE[0]["offer"])
    assert (found, [json.loads(text) for text in kept]) == (dropped, hand["sent"][-1:])


def test_a_forgery_is_kept_and_a_signed_lie_undoes_a_finished_game():
    body = """const sitting = new fairdeal.Sitting();
        await join(sitting, game);
        const states = [];
        for (const receipt of receipts) {
            await sitting.keep(receipt);
            states.push([sitting.after.length, sitting.receipts.length]);
        }
        return states;"""
    whole = GAMES[0].whole
    forgery = whole | {"reveal": whole["reveal"] | {"master": "0" * 64}}
    receipts = [whole, forgery, signed(forgery)]
    assert evaluate(JOIN + body, game=TABLE[0], receipts=receipts) == [[0, 1], [0, 2], [1, 3]]


def test_the_only_receipt_that_proves_a_card_is_kept():
    body = """const sitting = new fairdeal.Sitting();
        const player = await sitting.privatePlayer({ seed: hand.seed, seat: 0 });
        await player.accept(hand.offer, terms);
        for (const receipt of hand.sent) await player.receive(receipt);
        return [sitting.receipts.length, (await fairdeal.verify([], sitting)).verdict];"""
    hand = holdem_hand("unproven", {"to": 0, "count": 2})
    del hand["sent"][-1]["cards"][0]["proof"]
    hand["sent"][-1] = signed(hand["sent"][-1])
    assert evaluate(body, hand=hand, terms=HOLDEM) == [2, "verified"]


def test_a_game_that_its_checker_says_ended_early_is_dropped():
    body = """const checkers = { "a/1": () => [{ code: "ended_early", message: "at 3 all" }] };
        const afters = [];
        for (const options of [{}, { checkers }]) {
            const sitting = fairdeal.Sitting.restore(new fairdeal.Sitting(), options);
            await join(sitting, game);
            await sitting.keep(game.whole);
            afters.push(sitting.after.length);
        }
        return afters;"""
    game = played(game={"name": "a/1"})
    given = {"seed": game.ticket["seed"], "offer": game.parts[0], "whole": game.whole}
    assert evaluate(JOIN + body, game=given) == [0, 1]


def test_a_ticket_lists_at_most_the_newest_4096_dropped_deals():
    ids = [f"{number:064x}" for number in range(4100)]
    games = [
        {"ticket": GAMES[0].ticket | {"game_id": game_id}, "receipts": [], "outcome": "dropped"}
        for game_id in ids
    ]
    saved = {"format": "fairdeal-sitting/1", "max_dropped": 5000, "games": games}
    body = "return (await join(fairdeal.Sitting.restore(saved), game)).after;"
    assert evaluate(JOIN + body, saved=saved, game=TABLE[1]) == ids[4:]


def test_a_damaged_save_is_refused_whole_by_both_languages():
    sitting = Sitting()
    for game in TABLE[:2]:
        sitting.player(game["seed"], seat=0).accept(game["offer"])
    saved = sitting.save()
    (first, last), player = saved["games"], saved["player"]
    changes = [
        {"games": [first, first, last]},
        {"games": [last, first]},
        {"games": [first]},
        {"games": [first | {"outcome": "won"}, last]},
        {"games": [first | {"ticket": first["ticket"] | {"format": "fairdeal/1"}}, last]},
        {"player": {"format": "fairdeal-player/1", "seed": "a", "after": []}},
        {"player": player | {"x": 1}},
        {"max_dropped": -1},
        {"redeal_allowed": 1},
    ]
    saves = [saved | change for change in changes]
    body = "return Promise.all(saves.map((one) => failure(() => fairdeal.Sitting.restore(one))));"
    assert evaluate(body, saves=saves) == ["UnreadableError"] * len(saves)
    saves.append(player | {"seal": "0" * 64})
    cases = [{"name": str(one), "receipts": [json.dumps(one)], "tickets": []} for one in saves]
    for case, report in zip(cases, drive("verify", cases), strict=True):
        assert (report["games"], len(report["unreadable"])) == ([], 1)
        assert_agrees(case, report)


def test_a_player_from_outside_the_sitting_is_refused():
    body = """const player = await fairdeal.Player.create();
        await player.accept(offer);
        return failure(() => new fairdeal.Sitting().restorePlayer(player));"""
    assert evaluate(body, offer=Dealer("euchre24").offer()) == "OrderError"


def test_only_a_sitting_may_be_larger_than_64_mib():
    body = """const padded = (value) => JSON.stringify(value) + " ".repeat(2 ** 26);
        const reports = [new fairdeal.Sitting(), whole].map((one) => fairdeal.verify(padded(one)));
        return (await Promise.all(reports)).map(({ unreadable }) => unreadable.length);"""
    assert evaluate(body, whole=GAMES[0].whole) == [0, 1]


def test_a_receipt_does_not_make_the_sitting_read_the_earlier_ones_again():
    game = played("long", hands=4, key=KEY)
    body = """const sitting = new fairdeal.Sitting();
        await join(sitting, { seed, offer: parts[0] });
        const [{ fromEntries }, objectsRead] = [Object, []];
        Object.fromEntries = (all) => (objectsRead[objectsRead.length - 1]++, fromEntries(all));
        for (const part of parts.slice(1)) {
            objectsRead.push(0);
            await sitting.keep(part);
        }
        return [objectsRead, sitting.toJSON().games[0].outcome];"""
    read, outcome = evaluate(JOIN + body, seed=game.ticket["seed"], parts=[*game.parts, game.whole])
    assert 0 < read[-4] == read[-2] and outcome == "finished"


def test_a_false_hand_that_comes_after_the_end_makes_the_game_unfinished():
    game = GAMES[0]
    lie = json.loads(json.dumps(game.parts[2]))
    lie["hands"][0]["deck"].reverse()
    body = """const [sitting, outcomes] = [new fairdeal.Sitting(), []];
        await join(sitting, table);
        for (const receipt of receipts) {
            await sitting.keep(receipt);
            outcomes.push(sitting.toJSON().games[0].outcome ?? null);
        }
        return outcomes;"""
    receipts = [game.parts[1], game.whole, signed(lie)]
    assert evaluate(JOIN + body, table=TABLE[0], receipts=receipts) == [None, "finished", None]


def test_a_seed_that_was_used_elsewhere_gains_random_digits():
    body = """const seedOf = async (reused) =>
            (await new fairdeal.Sitting().player({ seed, seat: 0, reused })).toJSON().seed;
        return [await seedOf(false), await seedOf(true)];"""
    new, reused = evaluate(body, seed="a seed that is long enough")
    assert new == "a seed that is long enough" and re.fullmatch(f"{new}:[0-9a-f]{{32}}", reused)
