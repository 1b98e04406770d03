"""How soon a move reaches the other seats, with 200 rooms of four playing at a human pace."""

import argparse
import asyncio
import gc
import json
import random
import secrets
import sys
import time
from statistics import median, quantiles

import psutil
import uvloop

from benchmarks.load import (
    DATABASE_HELP,
    OPERATOR,
    UNLIMITED,
    Call,
    Connection,
    Server,
    scratch,
    serving,
)
from benchmarks.timing import FAIRDEAL, target
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import Json

ROOMS = 200
SECONDS = 30
THINKING = (1.5, 4.5)  # seconds for a move


async def connect(server: Server) -> Connection:
    return Connection(*await asyncio.open_connection("127.0.0.1", server.port), token="")


class Seat:
    def __init__(self, server: Server, seated: Json) -> None:
        self.server, self.seed = server, secrets.token_hex(16)
        self.path, self.token = (
            f"/euchre/rooms/{seated['code']}",
            f"X-Seat-Token: {seated['token']}\r\n",
        )

    async def do(self, connection: Connection, what: str, **more: object) -> None:
        await connection.ask(Call("POST", self.path, json.dumps({"do": what, **more}), self.token))

    async def play(self, sent: dict[tuple[int, int], float], waits: list[float]) -> None:
        """`sent` is the room's own: when each move left its seat, by the frame that shows it."""
        connection, query = await connect(self.server), "version=0"
        cursor = ""
        while True:
            scene = json.loads(
                await connection.ask(Call("GET", f"{self.path}?{query}{cursor}", "", self.token))
            )
            query, now = f"version={scene['version']}", time.perf_counter()
            for frame in scene["frames"]:
                cursor = f"&round=1&hand={frame['hand']}&step={frame['step']}"
                if frame["by"] != frame["seat"] and (
                    start := sent.get((frame["hand"], frame["step"]))
                ):
                    waits.append(now - start)
            if scene["frames"] and (frame := scene["frames"][-1])["choices"]:
                await asyncio.sleep(random.uniform(*THINKING))
                hand, step, action = frame["hand"], frame["step"], frame["choices"][0]["action"]
                sent[hand, step + 1] = time.perf_counter()
                await self.do(connection, "move", hand=hand, step=step, action=action)


async def room(server: Server, connection: Connection) -> list[Seat]:
    seated = [json.loads(await connection.ask(Call("POST", "/euchre/rooms")))]
    for _ in range(3):
        seated.append(
            json.loads(
                await connection.ask(Call("POST", f"/euchre/rooms/{seated[0]['code']}/seats"))
            )
        )
    seats = [Seat(server, one) for one in seated]
    await seats[0].do(connection, "start")
    for seat in seats:
        await seat.do(connection, "seal", hash=digest(seat.seed))
    game_id = json.loads(await connection.ask(Call("GET", seats[0].path, "", seats[0].token)))[
        "game_id"
    ]
    for seat in seats:
        await seat.do(connection, "seed", game_id=game_id, seed=seat.seed)
    return seats


async def round_trip(connection: Connection, path: str) -> float:
    """Spaced as moves are, so that the server is asleep when each call comes."""
    connection.waits.clear()
    for _ in range(200):
        await asyncio.sleep(0.015)
        await connection.ask(Call("GET", path))
    return median(connection.waits)


async def run(server: Server) -> bool:
    connection, process = await connect(server), psutil.Process(server.process.pid)
    await room(server, connection)
    idle, bare = (
        await round_trip(connection, f"/v1/operators/{OPERATOR}/keys"),
        await round_trip(connection, "/euchre/about"),
    )
    before = process.memory_info().rss

    rooms, waits = [await room(server, connection) for _ in range(ROOMS)], list[float]()
    tasks = []
    for seats in rooms:
        sent: dict[tuple[int, int], float] = {}
        tasks += [asyncio.create_task(seat.play(sent, waits)) for seat in seats]
        await asyncio.sleep(0.02)
    waits.clear()
    gc.disable()  # A pause of the clients is not the server's.
    done, playing = await asyncio.wait(tasks, timeout=SECONDS, return_when=asyncio.FIRST_EXCEPTION)
    grown = process.memory_info().rss - before
    for task in playing:
        task.cancel()
    for task in done:
        task.result()

    p99 = quantiles(waits, n=100)[98]
    print(f"idle round trip {idle * 1000:.2f} ms; {len(waits) / 3 / SECONDS:.0f} moves a second")
    print(f"with no database {bare * 1000:.2f} ms, of which p99 is {p99 / bare:.1f} times")
    print(f"a move reaches a seat in {median(waits) * 1000:.1f} ms, p99 {p99 * 1000:.1f} ms")
    print(f"memory for each room, with its four connections: {grown / ROOMS / 1000:.0f} kB")
    return target("p99 in idle round trips", p99 / idle, most=20)


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", metavar="URL", help=DATABASE_HELP)
    with scratch(parser.parse_args().database) as (settings, _, _):
        command = [
            FAIRDEAL,
            "serve",
            "--data",
            settings.data,
            "--public-rate",
            UNLIMITED,
            "--room-rate",
            UNLIMITED,
        ]
        with serving(command, settings, FAIRDEAL_DATABASE=settings.database or "") as server:
            return uvloop.run(run(server))


if __name__ == "__main__":
    sys.exit(not main())
