"""The JavaScript verifier on version 2 games, alone and mixed with version 1."""

import json
from collections import Counter

from fairdeal.protocol.shuffle import digest
from tests.games import played
from tests.schemas import check_schema
from tests.web.cases import assert_agrees
from tests.web.node import NOTE_HASHING, ROOT, drive, evaluate
from tests.web.private_cases import private_cases
from tests.web.private_games import dealer_named, finished_holdem
from tests.web.test_module_vectors import codes, ids, reports, vectors


def test_locked_decks_and_the_order_of_slots_match():
    known = json.loads((ROOT / "vectors/private/derivations.json").read_text())
    assert drive("lock", known["locks"]) == [
        {"commitment": lock["commitment"], "held": [True] * len(lock["opened"])}
        for lock in known["locks"]
    ]
    assert drive("slots", known["orders"]) == [order["slots"] for order in known["orders"]]


def test_every_outside_case(shared_data):
    lines = (shared_data / "private-cases.jsonl").read_text().splitlines()
    assert len(lines) >= 39
    for given, report in reports([json.loads(line) for line in lines]):
        assert report["verdict"] == given["verdict"], given["name"]
        found = {game["game_id"]: sorted(codes({"games": [game]})) for game in report["games"]}
        if given["name"] == "ticket-without-seat":
            # The case lists no game, but an unreadable ticket does not set its receipt aside.
            assert list(found.values()) == [["cards_hidden", "no_ticket", "unsigned"]]
        else:
            assert found == given["games"], given["name"]


def test_every_scenario_in_either_order():
    known = vectors("private/scenarios")
    known += [{**one, "receipts": one["receipts"][::-1]} for one in known if one["receipts"][1:]]
    for vector, report in reports(known):
        check_schema("report", report)
        found = (report["verdict"], sorted(codes(report)), ids(report))
        assert found == (vector["verdict"], vector["codes"], vector["game_ids"]), vector["name"]


def test_both_verifiers_agree_on_generated_damaged_and_mixed_receipts():
    met = Counter()
    for given, report in reports(private_cases(300)):
        assert_agrees(given, report)
        met.update([report["verdict"], *codes(report)])
    due = """failed unreadable partial consistent verified signature_invalid seal_mismatch
        commitment_reused unexpected_seed unexpected_game unexpected_key commitment_mismatch
        proof_invalid card_mismatch deal_mismatch card_beyond_end conflict unexpected_cards
        no_receipt not_ended ended_early not_revealed no_cards cards_missing card_unproven
        card_withheld play_not_checked no_ticket unsigned seed_reused cards_hidden
        seed_short after_dropped_deal"""
    assert [name for name in due.split() if not met[name]] == []


def test_the_order_of_the_input_does_not_show_in_the_report():
    given = private_cases(20, seed="order")
    backwards = [
        {**one, "receipts": one["receipts"][::-1], "tickets": one["tickets"][::-1]} for one in given
    ]
    games = [report["games"] for report in drive("verify", given + backwards)]
    assert games[:20] == games[20:]


def test_each_version_has_its_own_checkers():
    game = {"name": "shoe/1"}
    dealer = dealer_named("shoe", "euchre24", {"seats": [0], "stock": 9}, game=game, reveal=True)
    dealer.take_seeds(["seed"])
    [card] = dealer.deal(0, stock=True).cards
    body = """const asked = [];
        const checker = (version, found) => ({
            "shoe/1": (record) => (asked.push([version, record]), found) });
        const illegal = { code: "illegal_play", message: "no", hand: 3 };
        const judged = [];
        for (const options of [
            { checkers: checker(1, []) },
            { privateCheckers: checker(2, []) },
            { privateCheckers: checker(2, [illegal]) },
            { privateCheckers: { "shoe/1": () => null.x } },
        ]) judged.push((await fairdeal.verify(receipt, [], options)).games[0]);
        await fairdeal.verify(version1, [], { privateCheckers: checker(2, []) });
        const other = { ...receipt, play: {} };
        await fairdeal.verify([receipt, other], [], { privateCheckers: checker(2, []) });
        return [judged, asked];"""
    receipt = dealer.end(play={"hits": 1})
    judged, asked = evaluate(body, receipt=receipt, version1=played(game=game).whole)
    assert [one["verdict"] for one in judged] == ["partial", "consistent", "failed", "partial"]
    assert judged[2]["findings"][0]["hand"] is None
    record = {name: receipt[name] for name in ("offer", "end", "play")}
    assert asked == [[2, {**record, "cards": [{"position": 0, "to": 0, "card": card.card}]}]] * 2


def test_examine_and_the_helpers_take_both_versions():
    receipt, ticket = finished_holdem()
    version1 = played()
    body = """const { games, privateGames } = await fairdeal.examine(receipts, tickets);
        return [[...games.keys()], Object.fromEntries(privateGames),
            await Promise.all(receipts.map(({ offer }) => fairdeal.gameId(offer))),
            [receipts[0], tickets[0]].map((one) => fairdeal.kindOf(JSON.stringify(one)))];"""
    version1_ids, private, game_ids, kinds = evaluate(
        body, receipts=[receipt, version1.whole], tickets=[ticket, version1.ticket]
    )
    assert game_ids == [ticket["game_id"], version1.ticket["game_id"]] == [*private, *version1_ids]
    assert private[ticket["game_id"]]["cards"] == ticket["seen"]
    assert private[ticket["game_id"]]["compared"] == [0, 1, 4, 5, 6, 7, 8]
    assert kinds == ["receipt", "ticket"]


def test_work_grows_in_step_with_many_masters_seed_lists_and_cards():
    receipt, ticket = finished_holdem()
    offer = {name: receipt["offer"][name] for name in ("commitment", "deck", "piles")}
    lies = [
        {"format": "fairdeal/2", "offer": offer, "player_seeds": [f"{n}"], "master": digest(f"{n}")}
        | {"cards": ticket["seen"], "end": receipt["end"]}
        for n in range(300)
    ]
    body = """ticket.game_id = await fairdeal.gameId(lies[0].offer);
        const { games } = await fairdeal.verify(lies, [ticket]);
        return [hashed.length, games[0]];"""
    hashes, game = evaluate(NOTE_HASHING + body, lies=lies, ticket=ticket)
    assert {"commitment_mismatch", "card_mismatch", "unexpected_cards"} < codes({"games": [game]})
    assert hashes < 15 * len(lies) and len(game["findings"]) < 30
