"""The tables that are in use, and the one way in which a table is changed."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from sqlalchemy import Connection

from cardshed.rules import Refused
from cardshed.server.http.errors import Denied
from cardshed.server.storage.database import Database, GroupWriter
from cardshed.server.tables import seating, store
from cardshed.server.tables.commands import Events
from cardshed.server.tables.events import Vacated
from cardshed.server.tables.rendering import Rendering
from cardshed.server.tables.room import Room
from cardshed.server.tables.schedule import Moment, next_chore
from cardshed.server.tables.state import Table
from cardshed.server.tables.uptime import Uptime

IDLE_ROOM_KEPT = 120

Decision = Callable[[Room], Events]
Alongside = Callable[[Connection, Events], None]
Settlement = Callable[[Connection, Table], None]


class Hall:
    def __init__(self, database: Database, uptime: Uptime, pace: float, settle: Settlement) -> None:
        self.uptime = uptime
        self.on_deadline: Callable[[str, float | None], None] = lambda _table, _when: None
        """Told, after every use of a table, when it next has something to do."""
        self._database = database
        self._moves = GroupWriter(database, store.append)
        self._sightings = GroupWriter(database, seating.mark_seen)
        self._pace = pace
        self._settle = settle
        self._rooms: dict[str, Room] = {}

    def moment(self, room: Room) -> Moment:
        return Moment(self.uptime.now(), self.uptime.up_since, room.away_since, self._pace)

    def deadline(self, room: Room) -> float | None:
        chore = next_chore(room.table, self.moment(room))
        return chore.at if chore else None

    @asynccontextmanager
    async def enter(self, table_id: str) -> AsyncIterator[Room]:
        """The table, locked, and holding nothing that is not stored."""
        room = self._rooms.get(table_id)
        if room is None:
            loaded = await self._database.read(lambda db: Room(*_load(db, table_id)))
            room = self._rooms.setdefault(table_id, loaded)
        room.last_used = self.uptime.now()
        async with room.lock:
            if room.spoiled:
                await self._reload(room)
            try:
                yield room
            finally:
                if not room.spoiled:
                    self.on_deadline(table_id, self.deadline(room))

    @asynccontextmanager
    async def visit(self, table_id: str, account: str | None) -> AsyncIterator[Room]:
        """Like `enter`, for reading: checked against the database, and that the caller may look."""
        async with self.enter(table_id) as room:
            await self._catch_up(room)
            room.check_admits(account)
            yield room

    async def show(self, table_id: str, account: str | None) -> str:
        async with self.visit(table_id, account) as room:
            return Rendering(room, self.moment(room)).for_account(account)

    async def change(
        self, room: Room, decide: Decision, alongside: Alongside | None = None
    ) -> Rendering:
        """Check, store, and only then tell: nobody ever sees what a crash could take back.

        `alongside` runs in the transaction of the events, and may refuse them by raising.
        """
        while True:
            try:
                events = decide(room)
            except (Denied, Refused):
                if await self._catch_up(room):
                    continue
                raise
            if events and await self._store(room, events, alongside):
                return self.broadcast(room)
            if not await self._catch_up(room):
                return Rendering(room, self.moment(room))

    def broadcast(self, room: Room) -> Rendering:
        rendering = Rendering(room, self.moment(room))
        for follower in room.followers:
            if room.admits(follower.account):
                follower.send(rendering.for_account(follower.account))
            else:
                follower.dropped.set()
        return rendering

    async def store_deadline(self, room: Room) -> None:
        """It moves without an event when someone comes or goes, or the server was down."""
        await self._moves.write(store.Change(room.table, [], self.deadline(room)))

    async def mark_seen(self, room: Room, seat: int, when: float | None) -> None:
        room.people[seat].seen = when
        await self._sightings.write((room.table.id, seat, when))

    async def heard_from(self, room: Room, account: str, program: bool) -> Rendering | None:
        """Someone whose socket is gone has acted by HTTP.

        A program counts as here from now on, while it acts in time. A page has to reconnect.
        """
        seat = room.own_seat(account)
        if seat not in room.away_since:
            return None
        await self.mark_seen(room, seat, None if program else self.uptime.now())
        return self.broadcast(room)

    async def account_changed(self, account: str, disconnect: bool = False) -> None:
        """After a new name; or, with `disconnect`, once a token of the account has ended."""
        for table_id, room in list(self._rooms.items()):
            for follower in room.followers:
                if disconnect and follower.account == account:
                    follower.dropped.set()
            if room.seat_of(account) is not None:
                async with self.enter(table_id) as entered:
                    await self._reload(entered)

    def forget_idle_rooms(self) -> None:
        oldest = self.uptime.now() - IDLE_ROOM_KEPT
        for table_id, room in list(self._rooms.items()):
            if room.last_used < oldest and not room.followers and not room.lock.locked():
                del self._rooms[table_id]

    async def _store(self, room: Room, events: Events, alongside: Alongside | None) -> bool:
        table, now = room.table, self.uptime.now()
        was_playing = table.status == "playing"
        room.spoiled = True
        for event in events:
            table.apply(event, now)
        # A rated match that everyone has walked out of still counts against them.
        ends = was_playing and (
            table.status == "finished" or (table.status == "closed" and table.setup.public)
        )
        vacated = [event.seat for event in events if isinstance(event, Vacated)]
        for seat in vacated:
            room.people.pop(seat, None)
        change = store.Change(table, events, self.deadline(room))

        def with_seats(db: Connection) -> bool:
            if store.append(db, [change]) != [True]:
                return False
            for seat in vacated:
                seating.unlink(db, table.id, seat)
            if alongside:
                alongside(db, events)
            if ends:
                self._settle(db, table)
            room.people = seating.people_at(db, table.id)
            return True

        if alongside or vacated or ends:
            stored = await self._database.write(with_seats)
        else:
            stored = await self._moves.write(change)
        room.spoiled = not stored
        return stored

    async def _catch_up(self, room: Room) -> bool:
        """Load the table again if the database knows better, and say whether it did."""
        table = room.table
        if not room.spoiled:
            seq = await self._database.read(lambda db: store.stored_seq(db, table.id))
            if seq == table.seq:
                return False
        await self._reload(room)
        return True

    async def _reload(self, room: Room) -> None:
        room.table, room.people = await self._database.read(lambda db: _load(db, room.table.id))
        room.spoiled = False
        self.broadcast(room)


def _load(db: Connection, table_id: str) -> tuple[Table, dict[int, seating.Person]]:
    return store.load(db, table_id), seating.people_at(db, table_id)
