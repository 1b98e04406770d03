"""The JavaScript dealers and keys, held to Python's."""

import json
import re
from functools import cache
from random import Random
from unittest.mock import patch

import pytest

import fairdeal
from fairdeal import OrderError, SigningKey
from tests.games import DEAL, KEY
from tests.web.dealer_cases import damaged, open_game, private_game
from tests.web.node import ROOT, evaluate
from tests.web.private_games import HOLDEM, dealer_named

# As `play_in_python`. To restore, it takes the save that Python wrote.
PLAY = """const signingKey = await fairdeal.SigningKey.create(secret);
    const outcomeOf = async (call) => {
        try { return await call(); } catch (error) {
            const isBadValue = ["UnreadableError", "RangeError"].includes(error.name);
            return isBadValue ? "bad value" : error.name;
        }
    };
    const played = [];
    for (const { kind, terms: { deck, piles, ...terms }, calls, master, signed, saves } of games) {
        crypto.getRandomValues = (bytes) => (bytes.fill(master), bytes);
        const key = signed ? signingKey : undefined;
        const given = kind === "Dealer" ? [deck] : [deck, piles];
        let dealer = await outcomeOf(() => fairdeal[kind].create(...given, { ...terms, key }));
        if (typeof dealer === "string") { played.push([[dealer, null]]); continue; }
        const steps = [[dealer.gameId, dealer.save()]];
        for (let [name, ...args] of calls) {
            if (kind !== "Dealer" && name === "deal") {
                const { to, count, stock, face_up: faceUp } = args[0];
                args = [to, count, { stock, faceUp }];
            }
            const outcome = await outcomeOf(() => {
                if (name === "restore") {
                    dealer = fairdeal[kind].restore(saves[steps.length - 1], { key });
                    return null;
                }
                const result = dealer[name](...args);
                if (!result.forSeat) return result;
                const receipts = [result.public, result.forSeat(0), result.forSeat(1)];
                return [result.positions, result.cards, receipts];
            });
            steps.push([outcome, dealer.save()]);
        }
        played.push(steps);
    }
    return played;"""


def outcome_of(call, *args):
    try:
        return call(*args)
    except OrderError:
        return "OrderError"
    except ValueError:
        return "bad value"


def call_in_python(dealer, name, *args):
    method = getattr(dealer, re.sub("[A-Z]", lambda upper: f"_{upper[0].lower()}", name))
    result = method(**args[0]) if name in ("deal", "step") and args else method(*args)
    if name == "botSeeds":
        return {"handSeed": result.hand_seed, "playerSeed": result.player_seed}
    if name == "cards":
        return [card.json() for card in result]
    if isinstance(result, fairdeal.Step):
        receipts = [result.public, result.for_seat(0), result.for_seat(1)]
        return [result.positions, [card.json() for card in result.cards], receipts]
    return result.json() if isinstance(result, fairdeal.Cards) else result


def play_in_python(game):
    """What `create` and then each call gave, each with the save after it."""
    kind, key = getattr(fairdeal, game["kind"]), KEY if game["signed"] else None
    with patch("secrets.token_hex", lambda size: f"{game['master']:02x}" * size):
        dealer = outcome_of(lambda: kind(**game["terms"], key=key))
    if isinstance(dealer, str):
        return [[dealer, None]]
    steps = [[dealer.game_id, dealer.save()]]
    for name, *args in game["calls"]:
        if name == "restore":
            dealer, outcome = kind.restore(dealer.save(), key=key), None
        else:
            outcome = outcome_of(call_in_python, dealer, name, *args)
        steps.append([outcome, dealer.save()])
    return steps


@cache
def played(make_game):
    games = []
    for n in range(150):
        game = make_game(Random(n)) | {"master": n, "signed": n % 4 == 0}
        steps = play_in_python(game)
        games.append((game | {"saves": [json.dumps(saved) for _, saved in steps]}, steps))
    return games


@pytest.mark.parametrize("make_game", [open_game, private_game])
def test_any_run_of_calls_gives_the_same_receipts_errors_and_saves(make_game):
    games = played(make_game)
    found = evaluate(PLAY, games=[game for game, _ in games], secret=KEY.secret())
    succeeded, refused = set(), set()
    for (game, expected), steps in zip(games, found, strict=True):
        calls = [["create", game["terms"]], *game["calls"]]
        before = None
        for call, step, (outcome, saved) in zip(calls, steps, expected, strict=False):
            assert step == [outcome, saved], (game["master"], call)
            is_error = outcome in ("OrderError", "bad value")
            assert saved == before or not is_error
            (refused if is_error else succeeded).add(call[0])
            before = saved
        assert len(steps) == len(expected)
    assert succeeded - refused <= {"offer", "receipt", "restore", "cards"} and refused < succeeded


@pytest.mark.parametrize("make_game", [open_game, private_game])
def test_damaged_saves_are_refused_alike_and_no_message_quotes_a_master(make_game):
    random, cases, expected = Random(1), [], []
    for game, steps in played(make_game):
        if game["signed"] or len(steps) == 1:
            continue
        kind = getattr(fairdeal, game["kind"])
        for _, saved in random.choices(steps[4:], k=16):
            text = json.dumps(damaged(random, saved))
            cases.append([game["kind"], text, saved["master"][:16]])
            restored = outcome_of(kind.restore, text)
            is_refused = isinstance(restored, str)
            expected.append(restored if is_refused else [restored.save(), restored.receipt()])
    body = """return cases.map(([kind, text, master]) => {
        try {
            const dealer = fairdeal[kind].restore(text);
            return [dealer.save(), dealer.receipt()];
        } catch (error) {
            const isQuiet = error.name === "UnreadableError" && !error.message.includes(master);
            return isQuiet ? "bad value" : String(error);
        }
    });"""
    for case, found, outcome in zip(cases, evaluate(body, cases=cases), expected, strict=True):
        assert found == outcome, case
    assert 50 < expected.count("bad value") < len(expected) - 50


def test_a_saved_card_must_lie_where_a_dealer_could_have_put_it():
    dealer = dealer_named("saved", "euchre24", {"seats": [2, 0], "table": 1, "stock": 1})
    dealer.take_seeds(["a seed"])
    first = [{"position": 0, "to": 0}, {"position": 1, "to": 0}]
    faults = {
        "listed twice": [*first, first[0]],
        "in no pile": [{"position": 4, "to": 0}],
        "skipped": first[1:],
        "does not allow": [{"position": 0, "to": 1}],
        "allow this recipient": [{"position": 3, "to": 2}],
        "is face up": [{"position": 2, "to": "table"}],
    }
    saves = [dealer.save() | {"cards": cards} for cards in faults.values()]
    saves.append(dealer.save() | {"cards": first, "ended": "finished", "ended_undealt": True})
    body = """return saves.map((saved) => {
        try { fairdeal.PrivateDealer.restore(saved); } catch (error) { return error.message; }
    });"""
    messages = evaluate(body, saves=saves)
    for saved, cause, message in zip(saves, [*faults, "no cards"], messages, strict=True):
        assert cause in message
        assert outcome_of(fairdeal.PrivateDealer.restore, saved) == "bad value"


def test_a_saved_play_needs_a_game_in_the_offer():
    seeded = {"player_seeds": ["a seed"]}
    whole = fairdeal.Dealer("euchre24").save() | seeded | {"hands": [{"play": {}}]}
    private = fairdeal.PrivateDealer(**HOLDEM).save() | {"ended": "finished", "play": {}}
    body = """return [await failure(() => fairdeal.Dealer.restore(whole)),
        await failure(() => fairdeal.PrivateDealer.restore(hidden))];"""
    assert evaluate(body, whole=whole, hidden=private) == ["UnreadableError"] * 2
    assert outcome_of(fairdeal.Dealer.restore, whole) == "bad value"
    assert outcome_of(fairdeal.PrivateDealer.restore, private) == "bad value"


def test_an_earlier_releases_saves_give_the_receipts_that_they_gave():
    stored = json.loads((ROOT / "tests/issue/stored/3bcdda4/private-dealers.json").read_text())
    body = """const { PrivateDealer } = fairdeal;
        const receipts = Object.values(stored).map(({ save }) => {
            const dealer = PrivateDealer.restore(save);
            return [dealer.receipt(), dealer.seatReceipt(0)];
        });
        return [receipts, PrivateDealer.restore(stored["open with no card"].save).end()];"""
    receipts, ended = evaluate(body, stored=stored)
    assert receipts == [[sample["public"], sample["seat_0"]] for sample in stored.values()]
    assert "end" in ended and "master" not in ended


def test_a_key_comes_back_from_its_secret_and_only_the_games_own_key_restores_it():
    body = """const { Dealer, PrivateDealer, SigningKey } = fairdeal;
        const [key, fresh] = [await SigningKey.create(secret), await SigningKey.create()];
        const signed = (await Dealer.create("euchre24", { key })).save();
        const unsigned = (await PrivateDealer.create(terms.deck, terms.piles)).save();
        const errors = await Promise.all([
            async () => Dealer.restore(signed),
            async () => Dealer.restore(signed, { key: fresh }),
            async () => PrivateDealer.restore(unsigned, { key }),
            async () => Dealer.create("euchre24", { key: secret }),
            async () => Dealer.create("euchre24", { key: SigningKey.create(secret) }),
            async () => SigningKey.create(`${secret}0`),
            async () => SigningKey.create(""),
            async () => SigningKey.create([secret]),
        ].map((call) => call().then(() => "", String)));
        const another = await SigningKey.create();
        return [key.public, key.secret(), fresh.public, fresh.secret(), another.public, errors];"""
    public, secret, fresh, fresh_secret, another, errors = evaluate(
        body, secret=KEY.secret().upper(), terms=HOLDEM
    )
    assert (public, secret) == (KEY.public, KEY.secret())
    assert SigningKey(fresh_secret).public == fresh != another
    causes = ["not the signing key"] * 3 + ["must be what"] * 2 + ["64 hex digits"] * 3
    for cause, error in zip(causes, errors, strict=True):
        assert error.startswith("UnreadableError") and cause in error
        assert secret[:16] not in error.lower()


def test_a_dealer_a_key_and_a_step_print_no_secret():
    body = """const { inspect } = await import("node:util");
        const key = await fairdeal.SigningKey.create(secret);
        const dealer = await fairdeal.Dealer.create("euchre24", { key });
        const room = await fairdeal.PrivateDealer.create(terms.deck, terms.piles, { key });
        for (const one of [dealer, room]) one.takeSeeds(["a seed"]);
        dealer.deal();
        return [key, dealer, room, room.deal(0, 2)].map((one) =>
            [JSON.stringify(one), inspect(one, { depth: null, breakLength: Infinity })]);"""
    assert evaluate(body, secret=KEY.secret(), terms=HOLDEM) == [
        [f'{{"public":"{KEY.public}"}}', f"SigningKey {{ public: '{KEY.public}' }}"],
        ["{}", "Dealer {}"],
        ["{}", "PrivateDealer {}"],
        ["{}", "Step {}"],
    ]


def test_a_dealer_shares_nothing_with_what_it_was_given_or_gave():
    body = """const spoil = (value) => {
            if (typeof value !== "object") return;
            for (const name of Object.keys(value)) { spoil(value[name]); delete value[name]; }
        };
        const [game, seeds, play] = [{ name: "a/1" }, ["a seed"], { pot: [1] }];
        const dealer = await fairdeal.Dealer.create("euchre24", { deal, game });
        const room = await fairdeal.PrivateDealer.create(terms.deck, terms.piles, { game });
        const shared = [deal, terms, game, seeds, play, dealer.offer(), dealer.takeSeeds(seeds),
            dealer.deal(), dealer.close(play), dealer.save(), room.takeSeeds(seeds)];
        const step = room.deal(0, 2);
        shared.push(step.cards, step.forSeat(0), room.cards(), room.end("finished", play));
        const state = () => JSON.stringify([dealer.receipt(), room.seatReceipt(0), step.public]);
        const before = state();
        spoil([...shared, room.save()]);
        return [before, state()];"""
    before, after = evaluate(body, deal=DEAL, terms=HOLDEM)
    assert before == after
