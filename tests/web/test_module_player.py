"""The JavaScript player at a Python dealer's table. Each Node run is a reload of the client."""

import json
import re
from contextlib import nullcontext

import pytest

import fairdeal
from fairdeal import Dealer, Player, verify
from fairdeal.protocol.shuffle import DECKS
from tests.games import DEAL, KEY, played
from tests.web.cheats import TWOS_FOR_ACES
from tests.web.node import ROOT, evaluate

RESTORE = "const player = fairdeal.Player.restore(saved);"
TWO_CARDS_EACH = played(deal={**DEAL, "cards": 2}).parts[0]


@pytest.mark.parametrize("typed", [None, "😀" * 223])
def test_a_sealed_game_is_verified_with_a_reload_at_every_step(typed):
    saved, seal = evaluate(
        "const player = await fairdeal.Player.create({ seed: typed, seat: 2, sealed: true });"
        "return [player, player.seal()];",
        typed=typed,
    )
    other = Player(seat=0, sealed=True)
    dealer = Dealer("euchre24", deal=DEAL, seals=[other.seal(), seal], key=KEY)
    other.accept(dealer.offer())
    saved, seed = evaluate(
        RESTORE + "await player.accept(offer, { key }); return [player, player.seed];",
        saved=saved,
        offer=dealer.offer(),
        key=KEY.public,
    )
    assert re.fullmatch(f"{typed}:[0-9a-f]{{32}}" if typed else "[0-9a-f]{32}", seed)
    dealer.take_seeds([other.seed, seed])
    for n in (1, 2):
        cards = dealer.deal().dealt[2]
        saved, ticket = evaluate(
            RESTORE + "return [player, player.see(n, cards)];", saved=saved, n=n, cards=cards
        )
        dealer.close()
    assert [entry["n"] for entry in ticket["seen"]] == [1, 2]
    assert verify(dealer.reveal(), [ticket, other.ticket]).verdict == "verified"


@pytest.mark.parametrize("sealed", [False, True])
def test_a_player_saved_in_either_language_goes_on_in_the_other(sealed):
    player = Player("é😀", seat=1, sealed=sealed)
    dealer = Dealer("euchre24", deal=DEAL, seals=[player.seal()] if sealed else None)
    accept = RESTORE + "await player.accept(offer); return player;"
    saved = evaluate(accept, saved=player.save(), offer=dealer.offer())
    player.accept(dealer.offer())
    assert saved == player.save()
    dealer.take_seeds([player.seed])
    cards = dealer.deal().dealt[1]
    saved = evaluate(RESTORE + "player.see(1, cards); return player;", saved=saved, cards=cards)
    assert Player.restore(saved).ticket == player.see(1, cards)
    del saved["hand_size"]  # as release 0305858 saved it
    with pytest.raises(ValueError, match="only opening cards"):
        Player.restore(saved).see(2, cards[:3])


def test_the_players_that_a_release_saved_open_with_the_same_tickets():
    stored = json.loads((ROOT / "tests/web/stored/3bcdda4/players.json").read_text())
    body = """return [fairdeal.Player.restore(stored.player).ticket,
        fairdeal.PrivatePlayer.restore(stored.private_player).ticket];"""
    assert evaluate(body, stored=stored) == [stored["player_ticket"], stored["private_ticket"]]


def test_a_bad_offer_draws_an_objection_and_gets_no_seed():
    game = played(key=KEY)
    offer = game.parts[0]
    tries = [
        [{}, {**offer, "signature": game.whole["signature"]}, {}],
        [{}, {"format": "fairdeal/1", "offer": offer["offer"]}, {}],
        [{}, offer, {"key": "ab" * 32}],
        [{}, played().parts[0], {"key": KEY.public}],
        [{}, game.parts[1], {}],
        [{"seat": 0, "sealed": True}, offer, {}],
        [{"seat": 0}, Dealer("euchre24", seals=[Player(seat=0, sealed=True).seal()]).offer(), {}],
    ]
    body = """return Promise.all(tries.map(async ([choices, offer, expected]) => {
        const player = await fairdeal.Player.create(choices);
        const objection = await failure(() => player.accept(offer, expected));
        return [objection, await failure(() => player.seed)];
    }));"""
    assert evaluate(body, tries=tries) == [["ObjectionError", "OrderError"]] * len(tries)


def test_both_players_hold_an_offer_to_the_same_deck_and_deal():
    whole, small = list(DECKS["standard52"]), list(DECKS["euchre24"])
    respelled = [card.replace("T", "10").lower() for card in whole]
    tries = [
        (TWOS_FOR_ACES, {}, "ObjectionError"),
        (TWOS_FOR_ACES, {"deck": TWOS_FOR_ACES}, None),
        (respelled[1:], {}, "ObjectionError"),
        ([*respelled, "joker", "joker"], {}, None),
        (whole * 6, {}, None),
        (small * 2, {}, None),
        (whole + small, {}, "ObjectionError"),
        (whole[:11] + ["x"] * 11, {}, None),
        (whole[:12] + ["x"] * 11, {}, "ObjectionError"),
        ("standard52", {"deck": "euchre24"}, "ObjectionError"),
        ("standard52", {"deck": "poker"}, "UnreadableError"),
        ("standard52", {"deck": "standard52", "deal": DEAL}, None),
        ("standard52", {"deal": DEAL | {"first_dealer": 0}}, "ObjectionError"),
        ("standard52", {"deal": {"seats": 4}}, "UnreadableError"),
    ]
    offers = [[Dealer(deck, deal=DEAL, capacity=1).offer(), terms] for deck, terms, _ in tries]
    body = """return Promise.all(offers.map(([offer, terms]) =>
        failure(async () => (await fairdeal.Player.create()).accept(offer, terms))));"""
    due = [error for _, _, error in tries]
    assert evaluate(body, offers=offers) == due
    for (offer, terms), error in zip(offers, due, strict=True):
        with pytest.raises(getattr(fairdeal, error)) if error else nullcontext():
            Player().accept(offer, **terms)


def test_one_seed_goes_to_one_offer_even_when_two_race():
    body = """const player = await fairdeal.Player.create();
        return Promise.all(offers.map((offer) => failure(() => player.accept(offer))));"""
    outcomes = evaluate(body, offers=[played(name).parts[0] for name in "ab"])
    assert set(outcomes) == {None, "ObjectionError"}


def test_hands_are_seen_in_order_and_once():
    body = """const player = await fairdeal.Player.create({ seat: 0 });
        await player.accept(offer);
        const outcomes = [];
        for (const [n, cards] of shown) outcomes.push(await failure(() => player.see(n, cards)));
        return [outcomes, player.ticket.seen];"""
    shown = [[1, "BA"], [1, "AB"], [1, "AC"], [3, "DE"], [0, "DE"], [2, "FG"]]
    shown = [[n, list(cards)] for n, cards in shown]
    assert evaluate(body, offer=TWO_CARDS_EACH, shown=shown) == [
        [None, None, "ObjectionError", "ObjectionError", "UnreadableError", None],
        [{"n": 1, "cards": ["B", "A"]}, {"n": 2, "cards": ["F", "G"]}],
    ]


@pytest.mark.parametrize("saved_without_size", [False, True])
def test_a_board_or_a_later_card_is_the_callers_mistake_and_blames_no_one(saved_without_size):
    body = """const first = await fairdeal.Player.create({ seat: 0 });
        await first.accept(offer);
        const saved = JSON.parse(JSON.stringify(first));
        if (without) delete saved.hand_size;
        const player = fairdeal.Player.restore(saved);
        player.see(1, ["A", "B"]);
        return [[1, ["C"]], [2, ["C", "D", "E"]]].map(([n, cards]) => {
            try { player.see(n, cards); } catch (error) { return [error.name, error.message]; }
        });"""
    for name, message in evaluate(body, offer=TWO_CARDS_EACH, without=saved_without_size):
        assert name == "UnreadableError"
        assert message.startswith("only opening cards can be noted")


def test_bad_choices_and_saves_are_refused():
    choices = [{"seed": ""}, {"seed": "\ud800"}, {"seed": 7}, {"seat": -1}, {"sealed": True}]
    choices.append({"seed": "x" * 224, "seat": 0, "sealed": True})
    saves = [None, "{", played().ticket, {"format": "fairdeal-player/1"}]
    body = """return Promise.all([
        ...choices.map((one) => failure(() => fairdeal.Player.create(one))),
        ...saves.map((one) => failure(() => fairdeal.Player.restore(one)))]);"""
    assert evaluate(body, choices=choices, saves=saves) == ["UnreadableError"] * 10
