"""uvicorn's WebSocket, which here opens in its turn and does less for each message."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache
from struct import pack
from typing import ClassVar

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

EXTENSION = "cardshed.send_at_once"
SendAtOnce = Callable[[bytes], bool]
"""Takes text as UTF-8, and says whether the line had room for it.

ASGI's way takes a task's turn and two conversions of the text, for each seat and each move.
"""

_OPENED_AT_ONCE = 2
"""In one turn of the event loop. Each takes a millisecond, and moves go on in between."""


class SocketProtocol(WebSocketsSansIOProtocol):
    _queue: ClassVar[deque["SocketProtocol"]] = deque()
    _handshake: bytes | None = None
    """While it is in the queue, and empty afterwards."""

    def data_received(self, data: bytes) -> None:
        if self._handshake is None:
            self._handshake = data
            if not self._queue:
                self.loop.call_soon(self._open_some)
            self._queue.append(self)
        else:
            if self._handshake:
                self._open()
            super().data_received(data)

    def _open_some(self) -> None:
        some = [self._queue.popleft() for _ in range(min(_OPENED_AT_ONCE, len(self._queue)))]
        if self._queue:
            self.loop.call_soon(self._open_some)
        for each in some:
            each._open()

    def _open(self) -> None:
        handshake, self._handshake = self._handshake, b""
        if handshake and not self.transport.is_closing():
            super().data_received(handshake)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = {"send": self._send_at_once}

    def send_receive_event_to_app(self) -> None:
        """Reading pauses only once messages pile up, since each pause costs two system calls."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True  # So that uvicorn doesn't do it.
            super().send_receive_event_to_app()
            self.read_paused = False

    def connection_lost(self, exc: Exception | None) -> None:
        """Its cycles are cut, since the full collection that would free them stops every table."""
        super().connection_lost(exc)
        getattr(self, "scope", {}).get("extensions", {}).pop(EXTENSION, None)
        self.conn.parser.close()
        self.conn.parser_exc = None

    def _send_at_once(self, text: bytes) -> bool:
        if self.close_sent or self.transport.is_closing() or not self.writable.is_set():
            return False
        self.transport.write(_head_of_text(len(text)) + text)
        return True


@lru_cache(maxsize=4096)
def _head_of_text(length: int) -> bytes:
    """That of a server's frame which holds a whole text: RFC 6455, section 5.2."""
    if length < 126:
        return pack("!BB", 0x81, length)
    return pack("!BBH", 0x81, 126, length) if length < 2**16 else pack("!BBQ", 0x81, 127, length)
