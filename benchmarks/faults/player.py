"""A guest who plays at random, and tries again whenever the site fails it."""

import asyncio
from contextlib import suppress
from random import Random

import httpx2
import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.faults.witness import Json, Told, Turn, Witness, own_actions

PATIENCE = 6
"""Seconds of silence after which a connection is given up."""
PAUSE = 0.2
LATE = ("stale", "already_started", "too_late")
"""The refusals of a request that was repeated, or held up by a fault."""
SHARE_BY_HTTP = 0.1
SHARE_REPEATED = 0.03
SHARE_LEFT_TO_THE_CLOCK = 0.001


class Player:
    def __init__(self, http: httpx2.AsyncClient, witness: Witness, rng: Random) -> None:
        self.socket: ClientConnection | None = None
        self.id: str | None = None
        """Until it registers, it can only watch."""
        self._http, self._witness, self._rng = http, witness, rng
        self._headers: dict[str, str] = {}

    def spectator(self) -> "Player":
        return Player(self._http, self._witness, self._rng)

    async def register(self) -> None:
        guest = await self.call("POST", "/guests")
        self.id, self._headers = guest["id"], {"authorization": f"Bearer {guest['token']}"}

    async def attempt(self, method: str, path: str, body: Json | None = None) -> Json | None:
        """None if it is not known what became of the request."""
        with suppress(httpx2.TransportError):
            reply = await self._http.request(
                method, f"/api{path}", json=body, headers=self._headers, timeout=PATIENCE
            )
            self._witness.unavailable += reply.status_code == 503
            if reply.is_success or (reply.status_code == 409 and reply.json()["reason"] in LATE):
                return reply.json()
            if reply.status_code not in (502, 503, 504):
                self._witness.surprises.append(f"{method} {path}: {reply.text}")
        await asyncio.sleep(PAUSE)
        return None

    async def call(self, method: str, path: str, body: Json | None = None) -> Json:
        while (answer := await self.attempt(method, path, body)) is None:
            pass
        return answer

    async def play(self, table_id: str) -> Json:
        """Gives the table once it has ended, or has no seat for this player any more."""
        url = f"{str(self._http.base_url).replace('http', 'ws')}/api/tables/{table_id}/socket"
        options = {"proxy": None, "open_timeout": PATIENCE, "close_timeout": 0, "max_queue": None}
        moves: dict[Turn, Json] = {}
        while True:
            latest = self._witness.tables[table_id].latest
            with suppress(OSError, WebSocketException):
                async with connect(url, additional_headers=self._headers, **options) as self.socket:
                    if ended := await self._follow(self.socket, table_id, moves, latest):
                        return ended
            await asyncio.sleep(PAUSE)

    async def _follow(
        self, socket: ClientConnection, table_id: str, moves: dict[Turn, Json], latest: int
    ) -> Json | None:
        """`moves` outlasts the socket, so that an unanswered move is repeated to the letter."""
        told, taken = self._witness.tables[table_id], None
        while True:
            async with asyncio.timeout(PATIENCE):
                text = await socket.recv()
            table = orjson.loads(text)
            if reason := table.get("reason"):
                if reason == "stale":
                    continue
                self._witness.unavailable += reason == "unavailable"
                if reason != "unavailable":
                    self._witness.surprises.append(f"socket of {table_id}: {text}")
                return None

            told.saw(self.id, table, text, latest)
            view = table["view"]
            if view and taken:
                _acknowledge(told, taken, view)
            if table["status"] in ("finished", "closed") or (self.id and table["seat"] is None):
                return table
            if view and view["legal"] and (turn := _turn(view)) != taken:
                taken = turn
                action = told.sent.setdefault(turn, self._rng.choice(view["legal"]))
                move = moves.setdefault(turn, {"seq": table["seq"], "action": action})
                if not await self._send(socket, table, turn, move):
                    return None

    async def _send(self, socket: ClientConnection, table: Json, turn: Turn, move: Json) -> bool:
        if table["turn_seconds"] and self._rng.random() < SHARE_LEFT_TO_THE_CLOCK:
            return True
        for _ in range(2 if self._rng.random() < SHARE_REPEATED else 1):
            if self._rng.random() >= SHARE_BY_HTTP:
                await socket.send(orjson.dumps(move).decode())
                continue
            told = self._witness.tables[table["id"]]
            latest = told.latest
            answer = await self.attempt("POST", f"/tables/{table['id']}/actions", move)
            if answer is None:
                return False
            if "reason" not in answer:
                told.saw(self.id, answer, orjson.dumps(answer).decode(), latest)
                told.acknowledged.add(turn)
        return True


def _turn(view: Json) -> Turn:
    return Turn(view["seat"], view["match"]["deal"], len(own_actions(view)))


def _acknowledge(told: Told, turn: Turn, view: Json) -> None:
    """On a socket, the acknowledgement is a table that shows the move."""
    shown = own_actions(view)[turn.earlier : turn.earlier + 1]
    if view["match"]["deal"] == turn.deal and shown == [{"seat": turn.seat, **told.sent[turn]}]:
        told.acknowledged.add(turn)
