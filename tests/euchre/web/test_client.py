"""The client with no page on it: what it catches, and that it bears with an honest server."""

import itertools
import json

import pytest
from msgspec.structs import replace

from euchre.rooms import messages, room
from fairdeal.service.games import receipts
from tests.euchre.web import cheats
from tests.euchre.web.cheats import misdraw, other_card
from tests.euchre.web.playing import SEED
from tests.servers import Clock, Server, Store

# Takes or resumes a seat, and makes the first legal move until told when to stop.
PLAY = """async ({hands = 1, moves = Infinity, seed = null, leave = false, again = false}) => {
  const { Seat } = await import("/static/euchre/web/client/index.js");
  const [frames, checks, connection] = [[], [], []];
  let seat;
  try {
    seat = window.seat = Seat.resume() ?? (await Seat.open({ solo: true, bots: "easy" }));
    if (again) for (const step of ["back", "again", "start"]) await seat.command({ do: step });
    await seat.run({
      askSeed: () => seed,
      askRedeal: () => true,
      onConnection: (ok) => connection.push(ok),
      async onFrame(frame, { catchingUp }) {
        frames.push({ ...frame, catchingUp });
        if (!frame.choices.length || frame.hand > hands) return;
        if (seat.scene.frames.at(-1) !== frame) return;
        if (moves-- <= 0) return leave ? seat.leave() : seat.stop();
        await seat.move(frame, frame.choices[0].action).catch((error) => {
          if (error.status !== 409) throw error;
        });
      },
      onCheck(check) {
        checks.push(check);
        if (!check.ok || check.final || check.hands >= hands) seat.stop();
      },
    });
  } catch (error) {
    return { error: `${error.name}: ${error.message}` };
  }
  return { frames, checks, connection, check: checks.at(-1), proof: seat.proof };
}"""


@pytest.fixture(autouse=True)
def bidding_first(monkeypatch):
    """Else a partner might go alone before the seat has made any move in hand 1."""
    start = room.Room.start
    monkeypatch.setattr(room.Room, "start", lambda self, dealer, now: start(self, 3, now))


@pytest.fixture
def blank(visit, table):
    return visit(f"{table}/healthz")


def play(page, **how):
    """Playwright would wait for ever for a client that goes on retrying."""
    give_up = "new Promise((_, fail) => setTimeout(fail, 120_000, new Error('no end')))"
    return page.evaluate(f"(how) => Promise.race([({PLAY})(how), {give_up}])", how)


def commands(page):
    sent = []
    page.on("request", lambda r: r.method == "POST" and sent.append(r.post_data_json.get("do")))
    return sent


def in_a_trick(shown):
    return not shown.choices and shown.trick


CHEATS = {
    "stand-in": (cheats.blame_a_stand_in, "records a stand-in's"),
    "bots": (cheats.break_the_bots_rules, "but the rule of easy/1 gives"),
    "unasked": (cheats.move_unasked, "you did not send it"),
    "withheld": (cheats.withhold_the_hands, "no receipt for it"),
    "turned": (misdraw(lambda f: {"turned": other_card(f.turned)}), "the turned card"),
    "dealer": (misdraw(lambda f: {"dealer": (f.dealer + 1) % 4}), "the dealer"),
    "score": (misdraw(lambda f: {"score": (0, 1)}), "the score"),
    "bids": (misdraw(lambda f: {"bids": (*f.bids, "pass")}), "the bids"),
    "flag": (misdraw(lambda f: {"stand_in": True}), "whether a bot stood in"),
    "trick": (
        misdraw(lambda f: {"trick": [((s + 1) % 4, c) for s, c in f.trick]}, in_a_trick),
        "the cards on the table",
    ),
    "skip": (misdraw(lambda f: {"hand": f.hand + 1}, lambda f: True), "hand 1 was due"),
}


def test_each_cheat_is_caught_within_a_hand(blank, monkeypatch):
    for name, (cheat, told) in CHEATS.items():
        with monkeypatch.context() as patch:
            cheat(patch)
            check = play(blank)["check"]
        assert not check["ok"] and told in " ".join(check["problems"]), (name, check)
        blank.evaluate("seat.forget()")


def test_honest_bots_are_replayed_and_not_accused(blank):
    check = play(blank, hands=2)["check"]
    assert check["ok"] and "Every move by a bot follows its published rule." in check["summary"]


def test_a_bot_that_the_page_does_not_know_is_neither_accused_nor_passed(blank):
    def without_easy(route):
        source = route.fetch().text().replace('"easy/1"', '"easy/0"')
        route.fulfill(body=source, content_type="text/javascript")

    blank.route("**/bots/index.js", without_easy)
    check = play(blank)["check"]
    assert check["ok"] and check["verdict"] == "partial"
    assert "Not all of the play was checked: seat 1 has" in check["summary"]
    assert "published rule" not in check["summary"]


def test_a_lie_is_not_wiped_out_by_a_reload_or_a_new_game(blank, monkeypatch):
    with monkeypatch.context() as patch:
        misdraw(lambda f: {"score": (0, 1)}, lambda f: True)(patch)
        assert play(blank, moves=0)["checks"] == []
    blank.reload()
    (problem,) = play(blank)["check"]["problems"]
    blank.reload()
    assert play(blank)["check"]["problems"] == [problem]
    blank.evaluate("seat.leave()")
    assert play(blank, again=True)["check"]["problems"][0].endswith(problem)


def test_a_game_that_is_called_over_owes_its_open_hand(blank, monkeypatch):
    monkeypatch.setattr(room.Room, "move", lambda self, *_: self.finish("Closing time."))
    assert "no receipt for it" in play(blank)["check"]["problems"][0]


def test_no_seed_is_sent_for_an_offer_with_other_seats(blank, monkeypatch):
    seats = messages._seats
    monkeypatch.setattr(
        messages, "_seats", lambda *a: [replace(s, bot=s.bot and "hard/1") for s in seats(*a)]
    )
    sent, played = commands(blank), play(blank)
    assert "other people and bots" in played["check"]["problems"][0]
    assert "seed" not in sent and played["proof"]["ticket"] is None


def test_no_seed_is_sent_for_a_forged_offer(blank, monkeypatch):
    receipt = receipts.public_receipt

    async def forged(*args):
        return replace(await receipt(*args), signature="0" * 128)

    monkeypatch.setattr(receipts, "public_receipt", forged)
    sent = commands(blank)
    assert "signature" in play(blank)["check"]["problems"][0]
    assert "seed" not in sent


def test_no_seed_is_sent_for_a_servers_unsigned_offer(blank):
    def unsign(route):
        receipt = route.fetch().json()
        del receipt["signature"], receipt["offer"]["operator_key"]
        route.fulfill(json=receipt)

    blank.route("**/v1/games/*", unsign)
    sent = commands(blank)
    assert "not signed" in play(blank)["check"]["problems"][0]
    assert "seed" not in sent


def test_no_seed_is_sent_for_a_deck_with_twos_for_aces(blank, monkeypatch):
    cheats.put_twos_for_aces(monkeypatch)
    sent = commands(blank)
    (problem,) = play(blank)["check"]["problems"]
    assert problem.startswith("No seed was sent") and "deck" in problem
    assert "seed" not in sent


def test_no_second_seed_is_sent_for_an_offer_that_is_made_again(blank, monkeypatch):
    cheats.stall_before_dealing(monkeypatch)
    with blank.expect_request(lambda sent: "seed" in (sent.post_data or "")):
        blank.evaluate(f"() => void ({PLAY})({{}})")
    game_id = blank.evaluate("seat.stop(), seat.forget(), seat.proof.gameId")
    offered = room.Room.offered
    monkeypatch.setattr(room.Room, "offered", lambda self, _, now: offered(self, game_id, now))
    sent = commands(blank)
    assert "has had a seed already" in play(blank)["check"]["problems"][0]
    assert "seed" not in sent


FULL_DISK = """{
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    if (value.games?.[1]?.offer) queueMicrotask(() => this.transaction.abort());
    return put.call(this, value, key);
  };
}"""


@pytest.mark.parametrize(
    ("script", "told"),
    [
        (FULL_DISK.replace("value.games?.[1]?.offer", 'key === "site-sitting"'), "cannot save"),
        (FULL_DISK, "cannot save your ticket"),
        ("Storage.prototype.setItem = () => { throw new Error() }", "cannot save your ticket"),
    ],
    ids=["no room for the sitting", "full disk", "no storage"],
)
def test_without_a_saved_ticket_no_seed_is_sent(visit, table, script, told):
    page = visit(f"{table}/healthz", script)
    sent, error = commands(page), play(page)["error"]
    assert error.startswith("RoomError") and told in error
    assert "seed" not in sent


def test_a_typed_seed_goes_to_one_game_only(blank):
    first = play(blank, seed=SEED, moves=0, leave=True)["proof"]
    second = play(blank, seed=SEED, moves=0, leave=True, again=True)["proof"]
    assert first["seed"] == SEED
    assert second["seed"].startswith(f"{SEED}:") and second["gameId"] != first["gameId"]
    assert json.loads(second["receipt"])["player_seeds"] == [second["seed"]]


def test_an_abandoned_game_is_checked_and_not_held_against_the_operator(blank):
    check = play(blank, moves=1, leave=True, hands=19)["check"]
    assert check["ok"] and check["final"] and "ended early" in check["summary"]


def test_an_expired_game_is_not_held_against_the_operator(visit, tmp_path):
    clock = Clock(tmp_path)
    with Server(Store(tmp_path / "service"), prelude=clock.prelude) as server:
        page = visit(f"{server.url}/healthz")
        play(page, moves=0)
        clock.skip_ahead(room.GAME_SECONDS + 1)
        check = play(page, hands=0.5)["check"]
    assert check["ok"] and check["final"] and "not all recorded" in check["summary"]


def test_a_reload_at_every_move_redraws_the_hand_and_accuses_no_one(blank):
    play(blank, moves=0)
    while True:
        blank.reload()
        played = play(blank, moves=1)
        assert (played["frames"][0]["step"], played["frames"][0]["catchingUp"]) == (0, True)
        if check := played.get("check"):
            break
    assert check["ok"] and check["hands"] >= 1


def test_lost_answers_and_refusals_are_ridden_out(blank):
    play(blank, moves=0)
    turns = {}

    def unreliable(route):
        kind = (route.request.method, "/v1/" in route.request.url)
        match next(turns.setdefault(kind, itertools.count())):
            case 0:
                route.fetch()
                route.abort()
            case 2:
                route.fulfill(status=503, json={"detail": "storage is unavailable"})
            case 4:
                route.fulfill(status=429, json={"detail": "slow down"})
            case _:
                route.continue_()

    blank.route("**/{euchre/rooms,v1/games}/*", unreliable)
    played = play(blank)
    assert all(check["ok"] for check in played["checks"]) and played["check"]["hands"] >= 1
    assert played["checks"][0]["hands"] == 0
    assert played["connection"][:2] == [False, True]


def test_a_message_whose_body_came_too_slowly_is_sent_again(blank):
    def late_once(route):
        if route.request.method == "POST" and not refused:
            refused.append(route.request.post_data_json["do"])
            route.fulfill(status=408, json={"detail": "the body did not arrive"})
        else:
            route.continue_()

    refused, sent = [], commands(blank)
    blank.route("**/euchre/rooms/*", late_once)
    assert play(blank)["check"]["ok"]
    assert refused == ["seed"] and sent.count("seed") == 2


def test_two_tabs_on_one_seat_share_one_seed_and_accuse_no_one(blank):
    blank.evaluate(
        "import('/static/euchre/web/client/index.js').then((c) => c.Seat.open({solo: true}))"
    )
    tabs = [blank, blank.context.new_page()]
    tabs[1].goto(blank.url)
    for tab, move in zip(tabs, ["choices[0]", "choices.at(-1)"], strict=True):
        tab.evaluate(
            f"() => void (window.done = ({PLAY.replace('choices[0]', move)})({{hands: 2}}))"
        )
    one, other = (tab.evaluate("window.done") for tab in tabs)
    assert one["check"]["ok"] and other["check"]["ok"]
    assert one["proof"]["seed"] == other["proof"]["seed"]
