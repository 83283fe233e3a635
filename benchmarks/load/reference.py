"""The same load on boardgame.io, over the socket.io messages that its client sends."""

import asyncio
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import orjson

from benchmarks.load.ours import AT_ONCE
from benchmarks.load.tables import LoadTable, open_socket
from tests.services import free_port

FOLDER = Path(__file__).with_name("boardgame")


@contextmanager
def server() -> Iterator[tuple[int, int]]:
    """Gives its process's id and its port."""
    if not (FOLDER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--include=dev", "--silent"], cwd=FOLDER, check=True)
    port = free_port()
    with subprocess.Popen(
        ["node", "server.cjs", str(port)],
        cwd=FOLDER,
        env=os.environ | {"NODE_ENV": "production"},
        stdout=subprocess.PIPE,
    ) as process:
        try:
            assert process.stdout.readline() == b"ready\n"
            yield process.pid, port
        finally:
            process.kill()


def _event(*arguments: object) -> str:
    return f"42/counter,{orjson.dumps(arguments).decode()}"


class Table(LoadTable):
    def __init__(self, name: str) -> None:
        super().__init__(4)
        self._name = name

    async def receive(self, seat: int, message: bytes) -> int | None:
        if message == b"2":
            await self.sockets[seat].send("3")
        elif message.startswith(b"0"):
            await self.sockets[seat].send("40/counter,")
        elif message.startswith(b"40"):
            await self.sockets[seat].send(_event("sync", self._name, str(seat), None, 4))
        elif version := message.partition(b'"_stateID":')[2]:
            return int(version.partition(b",")[0].partition(b"}")[0])
        return None

    def next_move(self, rng: Random) -> tuple[int, str]:
        version = self.versions[0]
        player = str(version % 4)
        move = {"type": "MAKE_MOVE", "payload": {"type": "add", "args": [], "playerID": player}}
        return version % 4, _event("update", move, version, self._name, player)


async def open_tables(port: int, count: int) -> list[Table]:
    turns = asyncio.Semaphore(AT_ONCE)

    async def open_table(number: int) -> Table:
        table = Table(f"match-{number}")
        async with turns:
            for seat in range(4):
                url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
                table.follow(seat, await open_socket(url))
            await table.reach(0)
        return table

    return await asyncio.gather(*map(open_table, range(count)))
