"""What every WebSocket of the site does alike: limits, refusals, pings and a bounded outbox."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from cardshed.server.platform import limits, metrics
from cardshed.server.platform.garbage import Garbage
from cardshed.server.platform.http.errors import EXPECTED_ERRORS, refusal
from cardshed.server.platform.http.origins import address_of
from cardshed.server.platform.http.parts import part
from cardshed.server.platform.http.socket_protocol import EXTENSION, SendAtOnce

LARGEST_MESSAGE = 4096
MOST_UNSENT = 256
TRY_AGAIN_LATER = 1013
CLOSING_SECONDS = 2

Answer = Callable[[str | bytes], Awaitable[object]]


class Outbox:
    """What is waiting to be sent on one socket."""

    __slots__ = ("_arrival", "_at_once", "_unsent", "dropped")

    def __init__(self) -> None:
        self.dropped: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._unsent: deque[bytes] = deque()
        self._at_once: SendAtOnce | None = None
        self._arrival: asyncio.Future[None] | None = None

    def send(self, message: str | bytes) -> None:
        """Never waits: a client that doesn't read is dropped, and holds nobody up."""
        text = message.encode() if isinstance(message, str) else message
        # Nothing may follow a message that was left out.
        if self.dropped.done() or (self._at_once and not self._unsent and self._at_once(text)):
            return
        if len(self._unsent) >= MOST_UNSENT:
            self.drop()
            return
        self._unsent.append(text)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def drop(self) -> None:
        if not self.dropped.done():
            self.dropped.set_result(None)

    async def deliver(self, socket: WebSocket) -> None:
        self._at_once = socket.scope["extensions"].get(EXTENSION, {}).get("send")
        while True:
            if not self._unsent:
                self._arrival = asyncio.get_running_loop().create_future()
                await self._arrival
            with _unless_closed():
                await socket.send_text(self._unsent[0].decode())
            self._unsent.popleft()  # Only now, or a later message could overtake it.


class Sockets:
    def __init__(self, site_limits: limits.Limits, garbage: Garbage) -> None:
        self._limits = site_limits
        self._garbage = garbage
        self._receiving: set[asyncio.Task[None]] = set()

    async def serve(self, socket: WebSocket, work: Callable[[], Awaitable[None]]) -> None:
        # A browser can't read why a handshake was refused, so the refusal is the first message.
        await socket.accept()
        with suppress(WebSocketDisconnect, TimeoutError):
            try:
                with (
                    self._limits.holding(limits.SOCKETS_OF_ADDRESS, address_of(socket)),
                    metrics.SOCKETS.track_inprogress(),
                    self._garbage.of_a_socket(),
                ):
                    await work()
                last_word, code = None, TRY_AGAIN_LATER
            except EXPECTED_ERRORS as error:
                refused = refusal(error)
                last_word, code = refused.json(), 4000 + refused.status
            async with asyncio.timeout(CLOSING_SECONDS):
                with _unless_closed():
                    if last_word:
                        await socket.send_text(last_word)
                    await socket.close(code)

    async def converse(
        self, socket: WebSocket, outbox: Outbox, account: str | None, answer: Answer
    ) -> None:
        """Sends what comes into the outbox and answers the client, until the outbox is dropped."""

        async def take(content: str | bytes) -> None:
            try:
                await self._limits.spend(limits.MESSAGES, account or address_of(socket))
                if content == "ping":
                    # A browser can't send a real ping, and has no other way to notice a dead line.
                    outbox.send("pong")
                else:
                    await answer(content)
            except (*EXPECTED_ERRORS, ValidationError) as error:
                outbox.send(refusal(error).json())

        async def receive() -> None:
            while (message := await socket.receive())["type"] == "websocket.receive":
                if not outbox.dropped.done():
                    await take(message.get("text") or message.get("bytes") or "")

        sending = asyncio.create_task(outbox.deliver(socket))
        # It ends with the socket and is never cancelled: a move that has begun is stored and told.
        receiving = asyncio.create_task(receive())
        self._receiving.add(receiving)
        receiving.add_done_callback(self._receiving.discard)
        try:
            tasks = sending, receiving, outbox.dropped
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            sending.cancel()
            outbox.drop()
        for error in [task.exception() for task in ended]:
            if error:
                raise error
        if receiving in ended:
            raise WebSocketDisconnect


@contextmanager
def _unless_closed() -> Iterator[None]:
    """uvicorn closes a socket whose pings go unanswered, and takes a later send for a mistake."""
    try:
        yield
    except RuntimeError:
        raise WebSocketDisconnect from None


SocketsDep = Annotated[Sockets, part(Sockets)]
