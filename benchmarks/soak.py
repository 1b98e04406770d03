"""Kill the service again and again under load, then hold its export to all that it answered.

An answered call is never repeated, since that would mend a lost write unseen. A loss shows either
as a refusal of the game's next call, or as a difference in the export.
"""

import argparse
import asyncio
import json
import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress

import sqlalchemy as sa

from benchmarks import load
from benchmarks.archives import HOLDEM
from benchmarks.load import CLIENTS, OPERATOR, TERMS, UNLIMITED, Connection, Game, Holdem, Server
from benchmarks.timing import FAIRDEAL
from fairdeal import Player, verify
from fairdeal.protocol.value_types import Json
from fairdeal.service.store import accounts, schema

# A `game` gives each hand a `play`, so that those writes are put at risk too.
_GAME = {"name": "soak/1"}


def _new_game(private: bool) -> Game:
    return Holdem({**HOLDEM, "game": _GAME}) if private else Game({**TERMS, "game": _GAME})


async def _until_killed(
    server: Server, token: str, seats: Sequence[list[Game]], seconds: float
) -> None:
    async def play(connection: Connection, games: list[Game]) -> None:
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            while True:
                if games[-1].over:
                    games.append(_new_game(isinstance(games[-1], Holdem)))
                await games[-1].call_next(connection)

    async with load.connected(server, token) as connections:
        playing = asyncio.gather(*map(play, connections, seats))
        # The clock starts at the first answer, so that no kill finds the server still idle.
        while not playing.done() and not any(connection.waits for connection in connections):
            await asyncio.sleep(0.005)
        await asyncio.sleep(seconds)
        if playing.done():
            await playing
            raise RuntimeError("the server stopped before it was killed")
        server.process.kill()
        await playing


async def _finish(server: Server, token: str, seats: Sequence[list[Game]]) -> None:
    async def play(connection: Connection, games: list[Game]) -> None:
        while not games[-1].over:
            await games[-1].call_next(connection)

    async with load.connected(server, token) as connections:
        await asyncio.gather(*map(play, connections, seats))


def _private_faults(game: Holdem, exported: Json | None, key: str) -> Iterator[str]:
    offered, seeded, *steps, ended = map(json.loads, game.answers)
    if exported != ended:
        yield "the export lacks the receipt that was answered"
        return
    for seat, seed in enumerate(game.seeds):
        seen = [
            card
            if card["to"] in (seat, "table")
            else {"position": card["position"], "to": card["to"]}
            for step in steps
            for card in step["cards"]
        ]
        ticket = {
            "format": "fairdeal-ticket/2",
            "game_id": game.id,
            "seed": seed,
            "seat": seat,
            "seen": seen,
        }
        receipts = [offered["receipt"], seeded, *(step["seats"][seat] for step in steps), ended]
        report = verify(receipts, ticket, expect=game.id, keys=[key], shuffle_only=True)
        if report.verdict != "verified":
            yield json.dumps(report.json())


def _faults(game: Game, exported: Json | None, key: str) -> Iterator[str]:
    if isinstance(game, Holdem):
        yield from _private_faults(game, exported, key)
        return
    offered, seeded, *hands, revealed = map(json.loads, game.answers)
    if exported is None or exported != revealed:
        yield "the export lacks the receipt that was answered"
        return
    player = Player(game.seed, seat=0)
    player.accept(offered["receipt"], key=key)
    for cards, hand in zip(hands[::2], exported["hands"], strict=True):
        player.see(cards["n"], cards["dealt"][0])
        if (hand["deck"], hand.get("play")) != (cards["deck"], {"n": cards["n"]}):
            yield f"hand {cards['n']} is not the one that was dealt and closed"
    receipts = [offered["receipt"], seeded, *hands[1::2], exported]
    report = verify(receipts, player.ticket, expect=game.id, keys=[key], shuffle_only=True)
    if report.verdict != "verified":
        yield json.dumps(report.json())


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", metavar="URL", help=load.DATABASE_HELP)
    parser.add_argument("--kills", type=int, default=50)
    options = parser.parse_args()
    moments, seats = random.Random(0), [[_new_game(i % 2 == 1)] for i in range(CLIENTS)]
    with load.scratch(options.database) as store:
        key = accounts.known_keys(store.database, OPERATOR)[0]
        # With no connection kept here, each restart of SQLite has to recover from its log.
        store.database.engine.dispose()
        where = ["--data", store.settings.data, "--database", store.settings.database or ""]
        where += ["--key-file", str(store.settings.key_path)]
        command = [FAIRDEAL, "serve", *where, "--rate", UNLIMITED]
        for _ in range(options.kills):
            with load.serving(command, store.settings) as server:
                asyncio.run(_until_killed(server, store.token, seats, moments.uniform(0.05, 0.6)))
        with load.serving(command, store.settings) as server:
            asyncio.run(_finish(server, store.token, seats))
        lines = subprocess.check_output([FAIRDEAL, "export", OPERATOR, *where]).splitlines()
        with store.database.engine.connect() as connection:
            stored = connection.scalar(sa.select(sa.func.count()).select_from(schema.games))

    games = [game for played in seats for game in played]
    exported = {receipt["offer"]["commitment"]: receipt for receipt in map(json.loads, lines)}
    faults = []
    for game in games:
        commitment = json.loads(game.answers[0])["receipt"]["offer"]["commitment"]
        faults += [f"{game.id}: {fault}" for fault in _faults(game, exported.get(commitment), key)]
    if not stored == len(lines) == len(games):
        faults.append(f"{len(games)} games were offered, {stored} stored, {len(lines)} exported")
    writes = sum(len(game.answers) for game in games)
    print(f"{store.database.engine.dialect.name}: {options.kills} kills", end=", ")
    private = sum(isinstance(game, Holdem) for game in games)
    print(f"{writes:,} answered writes in {len(games):,} games ({private:,} private)", end=", ")
    print(f"{len(faults)} faults")
    for fault in faults[:20]:
        print(fault)
    return not faults


if __name__ == "__main__":
    sys.exit(not main())
