"""Real matches over sockets on loopback: how soon the other seats see a move, and at what cost.

With `--expert-tables`, further tables of one person and three experts play beside them, with no
pause between the bots' moves.
"""

import argparse
import asyncio
import gc
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import httpx2
import orjson
import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from tests.servers import Server

# Long enough that no match ends within a run.
GAMES = [
    {"game": "larevolt", "options": {"wins": 9}},
    {"game": "bigtwo", "options": {"limit": 500}},
]
WARM_UP_SECONDS = 5


@dataclass
class Seat:
    socket: ClientConnection
    table: dict[str, Any] = field(default_factory=dict)

    async def reach(self, seq: int) -> None:
        while self.table.get("seq", 0) < seq:
            self.table = orjson.loads(await self.socket.recv(decode=False))
            assert "reason" not in self.table, self.table


async def sit_down(
    http: httpx2.AsyncClient, stack: AsyncExitStack, number: int, bots: list[str]
) -> list[Seat]:
    guests = [(await http.post("/api/guests")).json() for _ in range(4 - len(bots))]
    headers = [{"authorization": f"Bearer {guest['token']}"} for guest in guests]
    body = GAMES[number % 2] | {"bots": bots}
    table = (await http.post("/api/tables", json=body, headers=headers[0])).json()
    for own in headers[1:]:
        await http.post(f"/api/tables/{table['id']}/join", headers=own)

    url = f"ws://{http.base_url.netloc.decode()}/api/tables/{table['id']}/socket"
    connections = (connect(url, additional_headers=own, proxy=None) for own in headers)
    return [Seat(await stack.enter_async_context(connection)) for connection in connections]


async def play(seats: list[Seat], interval: float, rng: Random, delays: list[float]) -> None:
    seq, due = 1, time.perf_counter() + rng.random() * interval
    while True:
        for seat in seats:
            await seat.reach(seq)
        seq = max(seat.table["seq"] for seat in seats)
        mover = next((s for s in seats if s.table["seq"] == seq and s.table["view"]["legal"]), None)
        if seats[0].table["status"] == "finished":
            return
        if mover is None:
            seq += all(seat.table["seq"] == seq for seat in seats)
            continue

        await asyncio.sleep(due - time.perf_counter())
        due += interval
        move = {"seq": seq, "action": rng.choice(mover.table["view"]["legal"])}
        sent = time.perf_counter()
        await mover.socket.send(orjson.dumps(move).decode())
        seq += 1
        for seat in seats:
            await seat.reach(seq)
        delays.append(time.perf_counter() - sent)


async def measure(server: Server, options: argparse.Namespace) -> None:
    process = psutil.Process(server.process.pid)
    delays: list[float] = []
    async with httpx2.AsyncClient(base_url=server.url) as http, AsyncExitStack() as stack:
        idle_memory = process.memory_info().rss
        kinds = [[]] * options.tables + [["expert"] * 3] * options.expert_tables
        tables = [await sit_down(http, stack, number, bots) for number, bots in enumerate(kinds)]
        interval = options.tables / options.rate
        playing = [
            asyncio.create_task(play(seats, interval, Random(n), delays if len(seats) == 4 else []))
            for n, seats in enumerate(tables)
        ]
        await asyncio.sleep(WARM_UP_SECONDS)
        delays.clear()
        cpu = sum(process.cpu_times()[:2])
        await asyncio.sleep(options.seconds)
        cpu = sum(process.cpu_times()[:2]) - cpu
        memory = process.memory_info().rss - idle_memory
        for task in playing:
            if task.done():
                task.result()
            task.cancel()

    percentiles = statistics.quantiles(delays, n=100)
    print(f"{options.tables} tables, {len(delays) / options.seconds:.0f} moves/s")
    print(f"Seen by all: p50 {percentiles[49] * 1000:.1f} ms, p99 {percentiles[98] * 1000:.1f} ms")
    if not options.expert_tables:
        print(f"Server: {cpu / len(delays) * 1000:.2f} ms of CPU a move")
        print(f"Server: {memory / len(tables) / 1000:.0f} KB a table")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--rate", type=float, default=450, help="moves a second, over all tables")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--expert-tables", type=int, default=0)
    options = parser.parse_args()
    gc.disable()  # Its pauses here would be counted against the server.
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        uvloop.run(measure(server, options))


if __name__ == "__main__":
    main()
