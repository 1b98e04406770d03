"""No public call ignores an option, and `accept` takes several keys in both languages."""

import pytest

from fairdeal import (
    Dealer,
    ObjectionError,
    Player,
    PrivateDealer,
    PrivatePlayer,
    SigningKey,
    UnreadableError,
)
from tests.games import KEY
from tests.web.node import evaluate
from tests.web.npm import PACKAGE
from tests.web.private_games import HOLDEM

SETUP = """const { Client } = await import(clientFile);
    const { Dealer, Player, PrivateDealer, PrivatePlayer, Sitting, examine, verify } = fairdeal;
    const client = new Client("http://localhost", null, { fetch: async () => new Response("{}") });
    const { deck, piles } = terms;
    const [dealer, room] = [await Dealer.create(deck), await PrivateDealer.create(deck, piles)];
    room.takeSeeds(["a seed"]);
    const [player, hidden] = [await Player.create(), await PrivatePlayer.create({ seat: 0 })];
    const sitting = new Sitting();"""
# Each call, with one of the options that it knows.
CALLS = {
    "Player.create(options)": "sealed",
    "player.accept(dealer.offer(), options)": "key",
    "PrivatePlayer.create(options)": "privateCheckers",
    "PrivatePlayer.restore(hidden, options)": "privateCheckers",
    "hidden.accept(room.offer(), options)": "piles",
    "new Sitting(options)": "maxDropped",
    "Sitting.restore(sitting, options)": "checkers",
    "sitting.player(options)": "reused",
    "sitting.privatePlayer(options)": "reused",
    "verify([], [], options)": "shuffleOnly",
    "examine([], [], options)": "onProgress",
    "Dealer.create(deck, options)": "capacity",
    "Dealer.restore(dealer.save(), options)": "key",
    "PrivateDealer.create(deck, piles, options)": "reveal",
    "PrivateDealer.restore(room.save(), options)": "key",
    "room.deal(0, 1, options)": "faceUp",
    "room.step(options)": "show",
    "new Client('http://localhost', null, options)": "timeout",
    "client.offer(deck, options)": "idempotencyKey",
    "client.private.offer(deck, piles, options)": "reveal",
    "client.private.step(room.gameId, 1, options)": "show",
}


def errors_with(options, calls=CALLS):
    listed = ", ".join(f"async () => {call}" for call in calls)
    body = f"""{SETUP} const options = {options};
        return Promise.all([{listed}].map((call) => call().then(() => "", String)));"""
    found = evaluate(body, clientFile=(PACKAGE / "client.js").as_uri(), terms=HOLDEM)
    return dict(zip(calls, found, strict=True))


def test_an_unknown_option_is_named_with_the_known_ones():
    for call, error in errors_with("{ kyes: undefined }").items():
        cause, _, known = error.partition("; the options are ")
        assert cause == "UnreadableError: an unknown option kyes", call
        assert CALLS[call] in known.split(", ")


@pytest.mark.parametrize("options", ['"a key"', "[]", "new Map()", "Promise.resolve({})", "true"])
def test_options_must_be_an_object(options):
    for call, error in errors_with(options).items():
        assert error.startswith("UnreadableError: expected an object of options"), call


def test_a_misspelt_field_of_a_deal_is_named_too():
    [error] = errors_with("{ to: 0, faceUp: true }", ["room.step({ deal: [options] })"]).values()
    assert error.endswith("unknown option faceUp; the options are to, count, stock, face_up")


def test_accept_takes_any_of_several_keys_and_never_an_empty_list():
    other = SigningKey().public
    cases = [
        (KEY, [other, KEY.public.upper()], None),
        (KEY, KEY.public, None),
        (KEY, [other], "ObjectionError"),
        (None, [other, KEY.public], "ObjectionError"),
        (KEY, [], "UnreadableError"),
        (None, [], "UnreadableError"),
        (KEY, "", "UnreadableError"),
        (KEY, [KEY.public, "a slip"], "UnreadableError"),
    ]
    calls, expected = [], []
    for signer, key, error in cases:
        for player, offer, terms in [
            (Player(), Dealer("euchre24", key=signer).offer(), {}),
            (PrivatePlayer(seat=0), PrivateDealer(**HOLDEM, key=signer).offer(), HOLDEM),
        ]:
            calls.append([type(player).__name__, offer, terms | {"key": key}])
            expected.append(error)
            try:
                player.accept(offer, **terms, key=key)
            except (ObjectionError, UnreadableError) as raised:
                assert type(raised).__name__ == error
            else:
                assert error is None
    body = """return Promise.all(calls.map(async ([kind, offer, expected]) => {
        const player = await fairdeal[kind].create({ seat: 0 });
        const error = await failure(() => player.accept(offer, expected));
        return [error, player.gameId === (error ? undefined : await fairdeal.gameId(offer.offer))];
    }));"""
    assert evaluate(body, calls=calls) == [[error, True] for error in expected]
