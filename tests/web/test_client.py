"""The JavaScript client at a real service, and the guide's examples."""

import re

import pytest

import fairdeal
from tests.games import DEAL, KEY, played
from tests.servers import Server, Store
from tests.web.node import ROOT, evaluate
from tests.web.npm import PACKAGE, project_with_tarball
from tests.web.private_games import HOLDEM

IMPORT = f'const {{ Client, ServiceError }} = await import("{(PACKAGE / "client.js").as_uri()}");'
# Every call reaches the service twice, and the first answer is lost. The retry does not wait.
LOSSY_CLIENT = """let sent = 0;
    const lossy = async (...request) => {
        const response = await fetch(...request);
        if (sent++ % 2) return response;
        await response.text();
        throw new TypeError("the answer was lost");
    };
    const real = setTimeout;
    globalThis.setTimeout = (run, ms, ...rest) => real(run, ms === 250 ? 0 : ms, ...rest);
    const client = new Client(url, token, { fetch: lossy });
    const listed = async (games) => {
        const all = [];
        for await (const { game_id, state } of games) all.push([game_id, state]);
        return all;
    };"""


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Server(Store(tmp_path_factory.mktemp("client") / "service"), "--no-table") as server:
        yield server


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return project_with_tarball(tmp_path_factory.mktemp("project"))


def test_a_version_1_game_is_played_once_though_every_answer_is_lost_once(service):
    body = """const player = await fairdeal.Player.create({ seat: 0 });
        const [key] = await client.keys("one");
        const { game_id: id, receipt } = await client.offer("euchre24", { deal });
        await player.accept(receipt, { key });
        await client.takeSeeds(id, [player.seed]);
        player.see(1, (await client.deal(id, 1)).dealt[0]);
        const receipts = [await client.close(id, 1), await client.reveal(id)];
        receipts.push(await client.receipt(id));
        const refusal = await client.deal(id, 2).catch((error) => error);
        return [receipts, player.ticket, await listed(client.games()), sent,
            [refusal instanceof ServiceError, refusal.status, refusal.problem.status]];"""
    receipts, ticket, games, sent, refusal = evaluate(
        IMPORT + LOSSY_CLIENT + body, url=service.url, token=service.token("one"), deal=DEAL
    )
    assert fairdeal.verify(receipts, ticket).verdict == "verified"
    assert (games, sent, refusal) == ([[ticket["game_id"], "finished"]], 18, [True, 409, 409])


def test_a_version_2_game_is_played_likewise_and_prints_no_secret(service):
    body = """const { inspect } = await import("node:util");
        const calls = client.private;
        const player = await fairdeal.PrivatePlayer.create({ seat: 0 });
        const { game_id: id, receipt } = await calls.offer(terms.deck, terms.piles, { label: "a" });
        await player.accept(receipt, { ...terms, label: "a" });
        await calls.takeSeeds(id, [player.seed]);
        const holes = await calls.step(id, 1, { deal: [{ to: 0, count: 2 }, { to: 1, count: 2 }] });
        await player.receive(holes.forSeat(0));
        await player.receive((await calls.step(id, 2, { show: [2] })).public);
        await player.receive(await calls.end(id));
        await player.receive(await calls.receipt(id));
        await player.catchUp(await calls.seatReceipt(id, 0));
        const printed = [client, holes].map((one) =>
            [JSON.stringify(one), inspect(one, { depth: null })]);
        return [player, holes.cards, holes.positions, printed,
            await listed(calls.games("finished")), await failure(() => holes.forSeat(2))];"""
    saved, cards, positions, printed, games, no_seat = evaluate(
        IMPORT + LOSSY_CLIENT + body, url=service.url, token=service.token("two"), terms=HOLDEM
    )
    player = fairdeal.PrivatePlayer.restore(saved)
    assert fairdeal.verify(player.receipts, player.ticket).verdict == "verified"
    assert list(player.cards) == [*cards[:3], {"position": 3, "to": 1}]
    assert (positions, no_seat) == ([0, 1, 2, 3], "RangeError")
    assert games == [[saved["game_id"], "finished"]]
    assert printed == [
        ['{"private":{}}', "Client { private: PrivateCalls {} }"],
        ["{}", "Step {}"],
    ]


def test_what_is_tried_again_and_after_how_long():
    body = """let waits;
        const real = setTimeout;
        globalThis.setTimeout = (run, ms) => (waits.push(ms), real(run, 0));
        const outcomes = [];
        for (const answers of scripts) {
            waits = [];
            const keys = new Set();
            const fetch = async (_, { headers }) => {
                keys.add(headers.get("Idempotency-Key"));
                const [status, text, after] = answers.shift();
                return new Response(text, { status, headers: { "Retry-After": after ?? "" } });
            };
            const client = new Client(url, "t", { fetch, attempts: 4 });
            const error = await client.offer("euchre24").then(() => null, (error) => error.message);
            outcomes.push([error, waits, keys.size]);
        }
        return outcomes;"""
    scripts = [
        [[408, "{}"], [429, "{}", "7"], [503, "{}", "61"], [201, "{}"]],
        [[502, "<html>"]] * 4,
        [[422, '{"detail": "no such deck"}']],
        [[307, ""]],
    ]
    assert evaluate(IMPORT + body, url="http://127.0.0.1", scripts=scripts) == [
        [None, [250, 7000, 1000], 1],
        ["502: the answer is not the service's JSON", [250, 500, 1000], 1],
        ["422: no such deck", [], 1],
        ["307: the answer is not the service's JSON", [], 1],
    ]


def test_a_stalled_answer_times_out_pages_are_followed_and_a_bad_token_is_not_quoted():
    body = """const { createServer } = await import("node:http");
        const pages = {
            "/base/v1/games?state=open": { games: [1, 2], next: "b" },
            "/base/v1/games?state=open&after=b": { games: [3], next: null } };
        const server = createServer(({ url }, response) =>
            url in pages ? response.end(JSON.stringify(pages[url])) : response.write("{"));
        await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
        const url = `http://127.0.0.1:${server.address().port}/base/`;
        const games = [];
        for await (const game of new Client(url).games("open")) games.push(game);
        const impatient = new Client(url, null, { attempts: 1, timeout: 0.05 });
        const late = await impatient.keys("acme").catch((error) => error);
        server.close().closeAllConnections();
        try { new Client(url, "secret\\n"); } catch (error) {
            return [games, late.name, late.status, error.message];
        }"""
    *found, message = evaluate(IMPORT + body)
    assert found == [[1, 2, 3], "ServiceError", None]
    assert "line break" in message and "secret" not in message


def test_the_guides_examples_run(project):
    examples = re.findall(r"```js\n(.*?)```", (ROOT / "docs/javascript.md").read_text(), re.S)
    files = {}
    for name in ("host", "play", "holdem"):
        [example] = [text for text in examples if f"function {name}(" in text]
        (project / f"{name}.js").write_text(example)
        files[name] = (project / f"{name}.js").as_uri()
    game = played(hands=1, seed="07" * 16, key=KEY)
    body = """const { SigningKey } = await import(installed);
        const verdicts = await (await import(holdem)).holdem(await SigningKey.create());
        const player = await fairdeal.Player.create({ seat: 0 });
        const receipt = await (await import(host)).host({
            seedFor: async (offer) => (await player.accept(offer, { key: publicKey })).seed,
            playHand: (n, cards) => player.see(n, cards) }, secret);
        verdicts.push((await fairdeal.verify([receipt], [player.ticket])).verdict);
        crypto.getRandomValues = (bytes) => bytes.fill(7);
        const sitting = new fairdeal.Sitting({ keys: [publicKey] });
        return [...verdicts, await (await import(play)).play({
            offer: () => offer, sendSeed() {}, receipt: () => whole,
            myCards: () => ({ n: 1, cards: whole.hands[0].dealt[0] }) }, sitting, () => {})];"""
    table = {"publicKey": KEY.public, "offer": game.parts[0], "whole": game.whole}
    files["installed"] = (project / "node_modules/fairdeal/index.js").as_uri()
    verdicts = evaluate(body, secret=KEY.secret(), **files, **table)
    assert verdicts == ["verified"] * 4
