"""One moment of a table, written out for a viewer: whole, or as what a move has changed."""

from typing import TypeAlias

from orjson import dumps

from cardshed.rules.display import Displays
from cardshed.rules.reading import Json
from cardshed.server.tables.running.backdrop import Viewer

Seats: TypeAlias = list[Json | None]
Sent: TypeAlias = tuple[Viewer, Seats, Displays, Json]
"""What a socket was last sent: as whom, the idle seats, the moment, and its own part of that."""


class Showing:
    """What everyone is shown alike is written out only once for all of them."""

    __slots__ = ("_change", "_common", "_seats", "_ticking", "_timed", "_views", "_wholes")

    def __init__(self, ticking: Json, seats: Seats, timed: Seats, views: Displays | None) -> None:
        """`ticking` holds what no `Viewer` has, but for the seats. `timed` has their clocks."""
        self._ticking, self._seats, self._timed, self._views = ticking, seats, timed, views
        self._common: tuple[bytes, bytes, bytes] | None = None
        self._wholes: dict[Viewer, bytes] = {}
        self._change: tuple[Displays | None, bytes] = None, b""

    def whole(self, viewer: Viewer) -> bytes:
        if viewer not in self._wholes:
            self._wholes[viewer] = self._write(viewer)
        return self._wholes[viewer]

    def since(self, sent: Sent | None, viewer: Viewer) -> tuple[bytes, Sent | None]:
        """A list of changes for web/src/online/changes.ts, or else the whole table."""
        views = self._views
        if views is None:
            return self.whole(viewer), None
        own = views.own(viewer.seat)
        if sent and sent[0] == viewer:
            _, seats, before, own_before = sent
            if self._change[0] is not before:
                self._change = before, self._write_change(views.added_since(before), seats)
            if change := self._change[1]:
                if own is not own_before:
                    change = b'%b,{"view":%b}' % (change, dumps(own))
                return b"[%b]" % change, (viewer, self._seats, views, own)
        return self.whole(viewer), (viewer, self._seats, views, own)

    def _write_change(self, added: Json | None, seats: Seats) -> bytes:
        """Nothing where too much has changed, as with a new deal."""
        if not (added and self._views):
            return b""
        table = self._ticking if seats is self._seats else {**self._ticking, "seats": self._seats}
        view = self._views.moving
        return dumps({"table": table, "timed": self._timed, "view": view, "added": added})

    def _write(self, viewer: Viewer) -> bytes:
        views = self._views
        if views is None:
            return b'{%b,%b,"view":null}' % (viewer.fields, self._write_table())
        if self._common is None:
            view, turns = dumps(views.common()), dumps(views.turns())
            self._common = self._write_table(), view[1:-1], turns[1:-1]
        table, view, log = self._common
        own = dumps(views.own(viewer.seat))[1:-1]
        if exchange := views.exchange_seen(viewer.seat):
            log = b",".join(filter(None, [dumps(exchange)[1:-1], log]))
        parts = viewer.fields, table, view, own, log
        return b'{%b,%b,"view":{%b,%b,"actions":[%b]}}' % parts

    def _write_table(self) -> bytes:
        both = zip(self._seats, self._timed, strict=True)
        seats = [seat | clocks if seat and clocks else seat for seat, clocks in both]
        return dumps({**self._ticking, "seats": seats})[1:-1]
