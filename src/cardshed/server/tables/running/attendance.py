"""People at a table: their connections coming and going, and their moves."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from time import perf_counter

from cardshed.rules import Action
from cardshed.server.accounts.store import unknown_caller
from cardshed.server.platform import metrics
from cardshed.server.platform.denials import Denied
from cardshed.server.platform.storage.database import Database, Unavailable
from cardshed.server.platform.storage.groups import GroupWriter
from cardshed.server.tables.running.live_table import Follower, LiveTable
from cardshed.server.tables.running.rendering import Rendering
from cardshed.server.tables.running.tables import Tables
from cardshed.server.tables.state import commands
from cardshed.server.tables.state.events import Resumed
from cardshed.server.tables.state.schedule import is_resting
from cardshed.server.tables.store import presence
from cardshed.server.tables.store.presence import Sighting

RETRY_SECONDS = 1


class Attendance:
    def __init__(self, tables: Tables, database: Database, stopping: Callable[[], bool]) -> None:
        self._tables = tables
        self._database = database
        self._sightings = GroupWriter(database, presence.record, lambda seen: seen.table_id)
        self._stopping = stopping
        self._departures: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def following(self, table_id: str, follower: Follower) -> AsyncIterator[None]:
        """Sends the follower the table now, and after each change."""
        # An arrival that fails leaves a departure to retry, and those mustn't pile up.
        if follower.account:
            self._database.check_writable()
        await self._tables.check_open_to(await self._tables.cache.load(table_id), follower.account)
        live = await self._tables.cache.load(table_id)
        live.arriving.add(follower)
        try:
            async with self._tables.locked(table_id, fresh=True):
                live.check_admits(follower.account)
                await self._arrive(live, follower)
            yield
        finally:
            if follower in live.arriving:
                live.arriving.remove(follower)
            else:
                live.followers.discard(follower)
                # The socket is closed meanwhile, so that its client can try another node.
                departure = asyncio.create_task(self._depart(table_id, follower))
                self._departures.add(departure)
                departure.add_done_callback(self._departures.discard)

    async def look(self, table_id: str, account: str | None, program: bool) -> str:
        """A program that has given up its socket for HTTP wakes a table that rests for it."""

        def waking(live: LiveTable) -> commands.Events:
            seat, table = live.seat_of(account), live.table
            waits = (
                seat is not None and table.status == "playing" and not table.seats[seat].has_left
            )
            return [Resumed()] if waits and is_resting(table, self._tables.moment(live)) else []

        async with self._tables.visit(table_id, account) as live:
            if not (program and account and waking(live)):
                return self._tables.render(live).for_account(account)
            return await self.answer(live, await self._tables.change(live, waking), account, True)

    async def act(
        self, table_id: str, account: str, seen: int, action: Action, program: bool
    ) -> str:
        def decide(live: LiveTable) -> commands.Events:
            return commands.act(live.table, live.own_seat(account), seen, action)

        began = perf_counter()
        async with self._tables.locked(table_id) as live:
            await self._tables.check_open_to(live, account)
            rendering = await self._tables.change(live, decide)
            metrics.MOVES.observe(perf_counter() - began)
            return await self.answer(live, rendering, account, program)

    async def act_on_socket(
        self, table_id: str, follower: Follower, seen: int, action: Action
    ) -> None:
        """The answer is what every follower is sent."""

        def decide(live: LiveTable) -> commands.Events:
            if follower.account is None or not live.still_admits(follower):
                raise unknown_caller()
            return commands.act(live.table, live.own_seat(follower.account), seen, action)

        began = perf_counter()
        await self._tables.move(table_id, decide)
        metrics.MOVES.observe(perf_counter() - began)

    async def answer(
        self, live: LiveTable, rendering: Rendering, account: str, program: bool
    ) -> str:
        """The table, for someone who has just done something at it.

        If their socket is gone, a program counts as here from now on, while it acts in time.
        A page has to reconnect.
        """
        if live.own_seat(account) in live.away_since:
            # What they did is stored, so a failure here is none of theirs.
            with suppress(Unavailable):
                seen = None if program else self._tables.now()
                await self._record(live, Sighting(live.table.id, account, seen))
                rendering = self._tables.render(live)
        return rendering.for_account(account)

    async def _arrive(self, live: LiveTable, follower: Follower) -> None:
        account, before = follower.account, self._tables.moment(live)
        if follower in live.arriving:
            # The spectators who are waiting behind it are stored with it.
            crowd = [f for f in live.arriving if live.seat_of(f.account) is None]
            stored = {follower, *(crowd if live.admits(None) else ())}
            live.arriving -= stored
            if sightings := [
                Sighting(live.table.id, each.account, before.now, each.socket)
                for each in stored
                if each.account
            ]:
                await self._record(live, *sightings)

        def returning(live: LiveTable) -> commands.Events:
            seat = live.seat_of(account)
            return [] if seat is None else commands.arrive(live.table, seat, before)

        if returning(live):
            await self._tables.change(live, returning)
        if live.still_admits(follower):
            live.followers.add(follower)
            self._tables.render(live).send_to(follower)
        else:
            follower.drop()

    async def _depart(self, table_id: str, follower: Follower) -> None:
        # A node that stops gives up all of its sockets at once.
        while follower.account and not self._stopping():
            gone = Sighting(table_id, follower.account, self._tables.now(), closes=follower.socket)
            try:
                await self._sightings.write(gone)
                self._tables.prompt(table_id)
                async with self._tables.locked(table_id, fresh=True) as live:
                    live.led_elsewhere = False
                return
            except Denied:
                return  # The table has been cleared away.
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)

    async def _record(self, live: LiveTable, *sightings: Sighting) -> None:
        await asyncio.gather(*map(self._sightings.write, sightings))
        self._tables.prompt(live.table.id)
        await self._tables.cache.catch_up(live)
        live.led_elsewhere = False
