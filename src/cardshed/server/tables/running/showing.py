"""One moment of a table, written out for a viewer: whole, or as what a move has changed."""

from typing import TypeAlias

from orjson import dumps

from cardshed.rules.display import Displays
from cardshed.rules.reading import Json
from cardshed.server.tables.running.backdrop import Viewer

Seen: TypeAlias = tuple[Viewer, Displays, Json]
"""What a socket was last sent: as whom, of which moment, and the view's fields for its seat."""


class Showing:
    """What everyone is shown alike is written out only once for all of them."""

    __slots__ = ("_change", "_common", "_ticking", "_wholes", "views")

    def __init__(self, ticking: Json, views: Displays | None) -> None:
        """`ticking` holds the fields of the table that no `Viewer` has."""
        self._ticking = ticking
        self.views = views
        self._common: tuple[bytes, bytes, bytes] | None = None
        self._wholes: dict[Viewer, bytes] = {}
        self._change: tuple[Displays | None, bytes] = None, b""

    def whole(self, viewer: Viewer) -> bytes:
        if viewer not in self._wholes:
            self._wholes[viewer] = self._write(viewer)
        return self._wholes[viewer]

    def since(self, seen: Seen | None, viewer: Viewer) -> tuple[bytes, Seen | None]:
        """A list of changes for web/src/online/changes.ts, or else the whole table."""
        views = self.views
        if views is None:
            return self.whole(viewer), None
        own = views.own(viewer.seat)
        if seen and seen[0] == viewer:
            _, before, own_before = seen
            if self._change[0] is not before:
                self._change = before, self._write_change(views, before)
            if change := self._change[1]:
                if own is not own_before:
                    change = b'%b,{"view":%b}' % (change, dumps(own))
                return b"[%b]" % change, (viewer, views, own)
        return self.whole(viewer), (viewer, views, own)

    def _write_change(self, views: Displays, before: Displays) -> bytes:
        """Nothing where too much has changed, as with a new deal."""
        if added := views.added_since(before):
            return dumps({"table": self._ticking, "view": views.moving, "added": added})
        return b""

    def _write(self, viewer: Viewer) -> bytes:
        views = self.views
        if views is None:
            return b'{%b,%b,"view":null}' % (viewer.fields, dumps(self._ticking)[1:-1])
        if self._common is None:
            table, view, turns = dumps(self._ticking), dumps(views.common()), dumps(views.turns())
            self._common = table[1:-1], view[1:-1], turns[1:-1]
        table, view, log = self._common
        if exchange := views.exchange_seen(viewer.seat):
            log = b",".join(filter(None, [dumps(exchange)[1:-1], log]))
        parts = viewer.fields, table, view, dumps(views.own(viewer.seat))[1:-1], log
        return b'{%b,%b,"view":{%b,%b,"actions":[%b]}}' % parts
