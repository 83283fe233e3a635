"""People at a table: their connections coming and going, and their moves."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cardshed.rules import Action
from cardshed.server.tables import commands
from cardshed.server.tables.hall import Hall
from cardshed.server.tables.rendering import Rendering
from cardshed.server.tables.room import Follower, Room


class Attendance:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    @asynccontextmanager
    async def following(self, table_id: str, follower: Follower) -> AsyncIterator[None]:
        """Sends the follower the table now, and after each change."""
        room = None
        try:
            async with self._hall.visit(table_id, follower.account) as room:
                await self._arrive(room, follower)
            yield
        finally:
            if room:
                await self._depart(room, follower)

    async def act(
        self, table_id: str, account: str, seen: int, action: Action, program: bool = False
    ) -> str:
        def decide(room: Room) -> commands.Events:
            return commands.act(room.table, room.own_seat(account), seen, action)

        async with self._hall.enter(table_id) as room:
            rendering = await self._hall.change(room, decide)
            return (await self._hall.heard_from(room, account, program) or rendering).for_account(
                account
            )

    async def _arrive(self, room: Room, follower: Follower) -> None:
        before, seat = self._hall.moment(room), room.seat_of(follower.account)
        seq = room.table.seq
        if seat is not None:
            await self._hall.mark_seen(room, seat, before.now)
        room.followers.add(follower)
        if seat is not None:
            await self._hall.change(room, lambda room: commands.arrive(room.table, seat, before))

        if room.table.seq != seq:
            return
        if seat in before.away_since:
            self._hall.broadcast(room)
        else:
            follower.send(Rendering(room, self._hall.moment(room)).for_account(follower.account))

    async def _depart(self, room: Room, follower: Follower) -> None:
        async with self._hall.enter(room.table.id):
            room.followers.discard(follower)
            seat = room.seat_of(follower.account)
            if seat is not None and not room.is_connected(follower.account):
                await self._hall.mark_seen(room, seat, self._hall.uptime.now())
                self._hall.broadcast(room)
