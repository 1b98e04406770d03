from fairdeal.protocol.shuffle import digest
from tests.service.calls import Game, Operator, enrol, ok, refused, verdict


def writes(game):
    return [game.seeds(), game.deal(1), game.deal(2), game.close(1), game.reveal()]


def test_one_operator_is_told_nothing_of_anothers_games(acme):
    game, rival = acme.seeded(), enrol(acme.http, "rival")
    ok(game.deal(1))
    before = game.public(), acme.listed()
    for theirs, none in zip(writes(game.by(rival)), writes(Game(rival, "0" * 64)), strict=True):
        assert refused(theirs, 404) == refused(none, 404)
    assert rival.ids() == []
    assert "hands" not in ok(rival.call("GET", game.path))
    assert (game.public(), acme.listed()) == before
    assert rival.game().offer["offer"]["operator_key"] != game.offer["offer"]["operator_key"]


def test_a_token_works_until_it_is_revoked(acme, database, run):
    def command(*args):
        return run("token", *args, *database.flags)

    made = [command("create", name) for name in ("acme", "acme", "rival")]
    assert [(ran.status, ran.out.count("\n"), ran.err) for ran in made] == [(0, 1, "")] * 3
    first, second, rival = (Operator(acme.http, ran.out.strip()) for ran in made)
    game = first.seeded()
    assert second.ids() == [game.id] and rival.ids() == []
    listing = command("list").out
    assert first.token not in listing and listing.count("active") == 4

    names = [digest(first.token)[:12], second.token, "rival"]
    assert names[0] in listing
    assert [command("revoke", name).out for name in names] == ["Revoked 1 token.\n"] * 3
    assert command("revoke", "rival").status == 2
    strangers = [Operator(acme.http, token) for token in (None, "fd_0", digest(acme.token))]
    for caller in (first, second, rival, *strangers):
        for answer in (caller.offer(), caller.call("GET", "/v1/games"), *writes(game.by(caller))):
            refused(answer, 401)
            assert answer.headers["www-authenticate"] == "Bearer"
    assert [(found["state"], found["hands"]) for found in acme.listed()["games"]] == [("open", 0)]
    assert command("list").out.count("revoked") == 3


def test_a_game_keeps_its_key_through_a_rotation(acme, database, run):
    old = acme.seeded()
    receipts = [old.offer, old.hand(1)]
    keys = [run("key", "rotate", "acme", *database.flags).out.strip()]
    keys.append(old.offer["offer"]["operator_key"])
    assert keys[0] != keys[1]
    assert ok(acme.http.get("/v1/operators/acme/keys")) == {"keys": keys}
    assert run("key", "list", "acme", *database.flags).out.split() == keys
    new = acme.seeded()
    assert verdict([*receipts, old.hand(2), ok(old.reveal())], keys=keys[1]) == "consistent"
    assert verdict([new.hand(1), ok(new.reveal())], keys=keys[0]) == "consistent"
    ran = run("key", "rotate", "nobody", *database.flags)
    assert ran.status == 2 and "no operator" in ran.err
