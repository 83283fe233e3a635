"""Real matches on cardshed."""

import asyncio
import re
from random import Random
from typing import Any

import httpx2
import orjson

from benchmarks.load.tables import LoadTable, open_socket
from tests.server.changes import AS_A_PAGE, rebuilt

# Long enough that no match ends within a run.
GAMES = [
    {"game": "larevolt", "options": {"wins": 9}},
    {"game": "bigtwo", "options": {"limit": 500}},
]
AT_ONCE = 16
_SEQ = re.compile(rb'"seq":(\d+)')


class Table(LoadTable):
    """Its sockets are sent the whole table, as a program's are."""

    def __init__(self, url: str, headers: list[dict[str, str]]) -> None:
        super().__init__(len(headers))
        self.url, self._headers = url, headers
        self._latest = [b""] * len(headers)

    async def connect(self) -> None:
        async def one(seat: int) -> None:
            self.follow(seat, await open_socket(self.url, self._headers[seat]))

        await asyncio.gather(*map(one, range(len(self._headers))))
        await self.reach(1)

    async def receive(self, seat: int, message: bytes) -> int:
        # Only the mover's message is parsed, or the generator would be slower than the server.
        assert message.startswith(b'{"id"'), message
        self._latest[seat] = message
        return int(_SEQ.search(message)[1])

    def shown(self, seat: int = 0) -> dict[str, Any]:
        return orjson.loads(self._latest[seat])

    @property
    def finished(self) -> bool:
        return b'"status":"finished"' in self._latest[0][:80]

    def next_move(self, rng: Random) -> tuple[int, str] | None:
        for seat in self.shown()["view"]["awaited"]:
            if seat < len(self._latest) and (legal := (table := self.shown(seat))["view"]["legal"]):
                move = {"seq": table["seq"], "action": rng.choice(legal)}
                return seat, orjson.dumps(move).decode()
        return None


class PagesTable(Table):
    """Its sockets ask for what has changed, as the web client's do."""

    def __init__(self, url: str, headers: list[dict[str, str]]) -> None:
        super().__init__(url + AS_A_PAGE, headers)
        self._shown: list[dict[str, Any]] = [{} for _ in headers]

    async def receive(self, seat: int, message: bytes) -> int:
        self._shown[seat] = rebuilt(self._shown[seat], orjson.loads(message))
        return self._shown[seat]["seq"]

    def shown(self, seat: int = 0) -> dict[str, Any]:
        return self._shown[seat]

    @property
    def finished(self) -> bool:
        return self._shown[0]["status"] == "finished"


async def open_tables(
    site: str, bodies: list[dict[str, Any]], kind: type[Table] = PagesTable
) -> list[Table]:
    turns = asyncio.Semaphore(AT_ONCE)

    async def open_table(body: dict[str, Any]) -> Table:
        async with turns:
            people = range(4 - len(body.get("bots", ())))
            guests = [(await http.post("/api/guests")).json() for _ in people]
            headers = [{"authorization": f"Bearer {guest['token']}"} for guest in guests]
            made = (
                await http.post("/api/tables", json=body, headers=headers[0])
            ).raise_for_status()
            path = f"/api/tables/{made.json()['id']}"
            for own in headers[1:]:
                await http.post(f"{path}/join", headers=own)
            table = kind(f"{site.replace('http', 'ws')}{path}/socket", headers)
            await table.connect()
            return table

    async with httpx2.AsyncClient(base_url=site, timeout=60) as http:
        return await asyncio.gather(*map(open_table, bodies))


def both_games(count: int, **more: object) -> list[dict[str, Any]]:
    return [GAMES[number % 2] | more for number in range(count)]
