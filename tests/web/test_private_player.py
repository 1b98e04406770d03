"""The JavaScript private player, beside Python's, at an honest table and at a cheating one."""

from collections import Counter

from fairdeal import GapError, ObjectionError, PrivateDealer, PrivatePlayer, verify
from tests.games import KEY, played, signed
from tests.web.node import NOTE_HASHING, drive, evaluate
from tests.web.private_cases import player_case, without
from tests.web.private_games import HOLDEM, dealer_named, seated

RESTORE = "const player = fairdeal.PrivatePlayer.restore(saved);"


def in_python(case):
    """What driver.js's job `player` gives, from Python's player."""
    player = PrivatePlayer.restore(case["saved"])
    methods = {"accept": player.accept, "receive": player.receive, "catchUp": player.catch_up}
    outcomes = []
    for method, receipt, *terms in case["calls"]:
        error = None
        try:
            methods[method](receipt, **(terms[0] if terms else {}))
        except (ObjectionError, GapError) as raised:
            error = type(raised).__name__
        outcomes.append([error, list(player.cards)])
    return {"outcomes": outcomes, "saved": player.save()}


def in_both(cases):
    """Each case's results from the two players, by the case's name."""
    found = drive("player", list(cases.values()))
    return {name: (ours, in_python(cases[name])) for name, ours in zip(cases, found, strict=True)}


def errors(result):
    return [error for error, _ in result["outcomes"]]


def test_a_sealed_game_is_verified_though_the_player_changes_language_at_every_step():
    saved, seal = evaluate(
        "const player = await fairdeal.PrivatePlayer.create({ seed: 'é', seat: 1, sealed: true });"
        "return [player, player.seal()];"
    )
    assert PrivatePlayer.restore(saved).seal() == seal
    other = PrivatePlayer(seat=0, sealed=True)
    dealer = PrivateDealer(**HOLDEM, seals=[other.seal(), seal], key=KEY)
    other.accept(dealer.offer(), **HOLDEM)
    saved, seed = evaluate(
        RESTORE + "await player.accept(offer, terms); return [player, player.seed];",
        saved=PrivatePlayer.restore(saved).save(),
        offer=dealer.offer(),
        terms={**HOLDEM, "key": KEY.public},
    )
    dealer.take_seeds([other.seed, seed])
    player = PrivatePlayer.restore(saved)
    player.receive(dealer.step([{"to": 0, "count": 2}, {"to": 1, "count": 2}]).for_seat(1))
    saved, ticket, cards, receipts, seat = evaluate(
        RESTORE + "const ticket = await player.receive(flop);"
        "return [player, ticket, player.cards, player.receipts, player.seat];",
        saved=player.save(),
        flop=dealer.deal("table", 3).for_seat(1),
    )
    player = PrivatePlayer.restore(saved)
    assert (player.ticket, list(player.receipts), seat) == (ticket, receipts, 1)
    assert ["card" in card for card in cards] == [False] * 2 + [True] * 5
    player.receive(dealer.end())
    assert verify(player.receipts, player.ticket).verdict == "verified"


def test_both_players_protest_at_a_cheating_operator_and_leave_the_ticket_unchanged():
    dealer, player = seated()
    holes = dealer.step([{"to": 0, "count": 2}, {"to": 1, "count": 2}]).for_seat(0)
    player.receive(holes)
    flop = dealer.deal("table", 3).for_seat(0)
    other_game, _ = seated(label="another")
    other_seed = dealer_named("holdem", **HOLDEM, key=KEY)
    other_seed.take_seeds(["the operator's own"])
    so_far = dealer.seat_receipt(0)
    face_down = [without(card, "card", "proof") for card in flop["cards"]]
    unproven = [without(card, "proof") for card in flop["cards"]]
    skipping = [card for card in so_far["cards"] if card["position"] != 4]
    extra_pile = {**flop["offer"], "piles": {"seats": [2, 2, 2], "table": 5, "stock": 0}}
    cheats = {
        "swaps the game": ["receive", other_game.deal("table", 3).for_seat(0)],
        "swaps the seed": ["receive", other_seed.deal("table", 3).for_seat(0)],
        "skips a card": ["catchUp", signed({**so_far, "cards": skipping})],
        "deals the board face down": ["receive", signed({**flop, "cards": face_down})],
        "shows no proofs": ["receive", signed({**flop, "cards": unproven})],
        "adds a pile later": ["receive", signed({**flop, "offer": extra_pile})],
        "does not sign": ["receive", without(flop, "signature")],
        "changes the version": ["receive", played().whole],
        "sends no JSON": ["receive", "{"],
    }
    cases = {name: {"saved": player.save(), "calls": [call]} for name, call in cheats.items()}
    for name, results in in_both(cases).items():
        for result in results:
            assert errors(result) == ["ObjectionError"], name
            after = PrivatePlayer.restore(result["saved"])
            assert after.ticket == player.ticket, name
            assert len(after.receipts) == len(player.receipts) + 1, name


def test_both_players_refuse_an_offer_for_another_table_and_stay_as_they_were():
    def offer(**terms):
        return PrivateDealer(**HOLDEM | terms).offer()

    offers = {
        "adds a pile": (offer(piles={"seats": [2, 2, 2], "table": 5}), {}),
        "adds a stock": (offer(piles={**HOLDEM["piles"], "stock": 1}), {}),
        "another deck": (offer(deck="euchre24"), {}),
        "will reveal": (offer(reveal=True), {}),
        "will not reveal": (offer(), {"reveal": True}),
        "another label": (offer(label="button 1"), {"label": "button 0"}),
        "no game": (offer(), {"game": {"name": "holdem/1"}}),
        "no such seat": (offer(piles={"seats": [2]}), {"piles": {"seats": [2]}}),
        "no key": (offer(), {"key": KEY.public}),
        "no seal": (offer(seals=[PrivatePlayer(seat=1, sealed=True).seal()]), {}),
        "has seeds": (PrivateDealer(**HOLDEM).take_seeds(["theirs"]), {}),
        "has ended": (PrivateDealer(**HOLDEM).end("abandoned"), {}),
    }
    saved = PrivatePlayer(seat=1).save()
    cases = {
        name: {"saved": saved, "calls": [["accept", receipt, HOLDEM | expected]]}
        for name, (receipt, expected) in offers.items()
    }
    for name, results in in_both(cases).items():
        for result in results:
            assert (errors(result), result["saved"]) == (["ObjectionError"], saved), name


def test_both_players_agree_on_generated_lies_and_lost_messages():
    cases = {name: player_case(name) for name in (f"player {n}" for n in range(70))}
    met = Counter()
    for name, (ours, theirs) in in_both(cases).items():
        assert ours == theirs, name
        met.update(errors(ours))
    assert set(met) == {None, "ObjectionError", "GapError"}, met


def test_a_lost_message_is_a_gap_that_catching_up_closes():
    dealer, player = seated()
    dealer.deal("table", 3)
    body = """const turn = await player.receive(steps[0]).catch((error) => error);
        const noted = player.cards.length;
        await player.catchUp(steps[1]);
        return [turn instanceof fairdeal.GapError, turn instanceof fairdeal.ObjectionError,
            noted, player.cards.length];"""
    steps = [dealer.deal("table").for_seat(0), dealer.seat_receipt(0)]
    assert evaluate(RESTORE + body, saved=player.save(), steps=steps) == [True, False, 1, 4]


def test_a_long_shoe_applies_overlapping_calls_in_order_and_checks_each_receipt_once():
    terms = {"deck": [str(n % 13) for n in range(312)], "piles": {"seats": [0], "stock": 300}}
    dealer, player = PrivateDealer(**terms, key=KEY), PrivatePlayer(seat=0)
    player.accept(dealer.offer(), **terms)
    dealer.take_seeds([player.seed])
    steps = [dealer.deal(0, stock=True).for_seat(0) for _ in range(300)]
    body = """const tickets = await Promise.all(steps.map((step) => player.receive(step)));
        return [tickets.map((ticket) => ticket.seen.length), hashed];"""
    noted, hashed = evaluate(RESTORE + NOTE_HASHING + body, saved=player.save(), steps=steps)
    assert noted == list(range(1, 301))
    assert 300 <= sum(text.startswith("{") for text in hashed) < 310
    assert sum(text.startswith("\0slot:") for text in hashed) == 300


def test_a_receipt_that_is_no_text_is_kept_and_spoils_neither_the_save_nor_later_receipts():
    dealer, player = seated()
    body = """const outcomes = [];
        for (const bad of ['"\\ud800"', Uint8Array.of(255), NaN]) {
            outcomes.push(await failure(() => player.receive(bad)));
        }
        const again = fairdeal.PrivatePlayer.restore(JSON.stringify(player));
        await again.receive(step);
        return [outcomes, again];"""
    step = dealer.deal(0, 2).for_seat(0)
    outcomes, saved = evaluate(RESTORE + body, saved=player.save(), step=step)
    assert outcomes == ["ObjectionError"] * 3
    after = PrivatePlayer.restore(saved)
    assert (len(after.receipts), len(after.cards)) == (4, 2)


def test_the_games_checker_can_make_the_player_protest():
    dealer, player = seated(game={"name": "strict/1"})
    body = """const privateCheckers = { "strict/1": ({ cards }) =>
            cards.length > 2 ? [{ code: "illegal_play", message: "too many" }] : [] };
        const player = fairdeal.PrivatePlayer.restore(saved, { privateCheckers });
        return Promise.all(steps.map((step) => failure(() => player.receive(step))));"""
    steps = [dealer.deal(seat, 2).for_seat(0) for seat in (0, 1)]
    assert evaluate(body, saved=player.save(), steps=steps) == [None, "ObjectionError"]


def test_a_receipt_waits_for_a_slow_checker_of_the_one_before_it():
    dealer, player = seated(game={"name": "slow/1"})
    body = """const check = ({ cards }) =>
            new Promise((resolve) => setTimeout(resolve, cards.length === 2 ? 50 : 0, []));
        const privateCheckers = { "slow/1": check };
        const player = fairdeal.PrivatePlayer.restore(saved, { privateCheckers });
        await Promise.all(steps.map((step) => player.receive(step)));
        return player.cards.length;"""
    steps = [dealer.deal(seat, 2).for_seat(0) for seat in (0, 1)]
    assert evaluate(body, saved=player.save(), steps=steps) == 4


def test_an_offer_of_the_other_version_is_refused_with_the_class_that_it_needs():
    body = """const { Player, PrivatePlayer } = fairdeal;
        return Promise.all([Player, PrivatePlayer].map(async (kind, at) =>
            (await kind.create({ seat: 0 })).accept(offers[at], terms[at]).catch(String)));"""
    offers = [PrivateDealer(**HOLDEM).offer(), played().parts[0]]
    assert evaluate(body, offers=offers, terms=[{}, HOLDEM]) == [
        "UnreadableError: this is a fairdeal/2 offer, which needs a PrivatePlayer, not a Player",
        "UnreadableError: this is a fairdeal/1 offer, which needs a Player, not a PrivatePlayer",
    ]


def test_the_callers_mistakes_blame_no_operator():
    dealer, player = seated()
    saved = player.save()
    card = {"position": 0, "to": 0}
    saves = [None, player.ticket, without(saved, "seat"), without(saved, "game_id")]
    saves += [saved | bad for bad in ({"receipts": [{}]}, {"seen": [card, card]}, {"x": 1})]
    terms = [{}, {"deck": "standard52"}, HOLDEM | {"piles": [2, 2]}, HOLDEM | {"deck": "tarot"}]
    body = """const { PrivatePlayer } = fairdeal;
        const player = await PrivatePlayer.create({ seat: 0 });
        const all = (steps) => Promise.all(steps.map(failure));
        return [
            await all([() => PrivatePlayer.create(),
                ...saves.map((one) => () => PrivatePlayer.restore(one)),
                ...terms.map((one) => () => player.accept(offer, one))]),
            await all([() => player.seed, () => player.seal(), () => player.receive(offer)])];"""
    unreadable, out_of_turn = evaluate(body, saves=saves, terms=terms, offer=dealer.offer())
    assert (unreadable, out_of_turn) == (["UnreadableError"] * 12, ["OrderError"] * 3)
