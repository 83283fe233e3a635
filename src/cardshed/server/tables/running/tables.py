"""The one way in which a table is changed."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Connection

from cardshed.rules import Refused
from cardshed.server.clubs.store import not_a_member
from cardshed.server.platform.clock import Clock
from cardshed.server.platform.cluster import news
from cardshed.server.platform.cluster.heartbeat import Heartbeat
from cardshed.server.platform.denials import Denied
from cardshed.server.platform.http.clients import Client
from cardshed.server.platform.storage.database import Database, Unavailable
from cardshed.server.platform.storage.groups import GroupWriter
from cardshed.server.tables.running.cache import Cache
from cardshed.server.tables.running.live_table import LiveTable
from cardshed.server.tables.running.rendering import Rendering
from cardshed.server.tables.running.timers import Timers
from cardshed.server.tables.state import commands
from cardshed.server.tables.state.commands import Events
from cardshed.server.tables.state.events import Vacated
from cardshed.server.tables.state.schedule import Moment
from cardshed.server.tables.state.table import Table
from cardshed.server.tables.store import finding, log, seating

IDLE_KEPT = 120
"""How many seconds a table that nobody follows stays in this node's memory."""
DESERTED_KEPT = 2
"""Once its match has ended, or all of its people are away."""

Decision = Callable[[LiveTable], Events]
Alongside = Callable[[Connection, Events], None]


class Tables:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        heartbeat: Heartbeat,
        pace: float,
        settle: Callable[[Connection, Table], None],
        prompt: Callable[[str], None],
    ) -> None:
        """`settle` runs with a match's last event. `prompt` tells other nodes of a change."""
        self.now = clock.now
        self.cache = Cache(database, self.broadcast)
        self.timers = Timers(clock)
        self.prompt = prompt
        self._database = database
        self._heartbeat = heartbeat
        self._moves = GroupWriter(database, log.append, lambda change: change.table.id)
        self._pace = pace
        self._settle = settle

    def moment(self, live: LiveTable) -> Moment:
        now = self.now()
        return Moment(now, self._heartbeat.up_since(now), live.away_since, self._pace)

    def deadline(self, live: LiveTable) -> float | None:
        due = live.chores(self.moment(live))
        return min(due).at if due else None

    def render(self, live: LiveTable) -> Rendering:
        return Rendering(live, self.moment(live))

    @asynccontextmanager
    async def locked(self, table_id: str, fresh: bool = False) -> AsyncIterator[LiveTable]:
        """The table, holding nothing that is not stored.

        Another node may have stored more. `change` notices that; whoever only reads needs `fresh`.
        """
        live = self.cache.held.get(table_id) or await self.cache.load(table_id)
        live.kept_until = self.now() + IDLE_KEPT
        async with live.held_for_a_look() if fresh else live.lock as is_stale:
            if is_stale or live.needs_reload:
                await self.cache.catch_up(live)
            try:
                yield live
            finally:
                self._after_use(live)

    async def move(self, table_id: str, decide: Decision) -> None:
        """`change` within `locked`, without a context manager, for the sake of speed."""
        live = self.cache.held.get(table_id) or await self.cache.load(table_id)
        live.kept_until = self.now() + IDLE_KEPT
        async with live.lock:
            if live.needs_reload:
                await self.cache.catch_up(live)
            try:
                await self.change(live, decide)
            finally:
                self._after_use(live)

    @asynccontextmanager
    async def visit(self, table_id: str, account: str | None) -> AsyncIterator[LiveTable]:
        """Like `locked`, for someone who wants to look."""
        await self.check_open_to(await self.cache.load(table_id), account)
        async with self.locked(table_id, fresh=True) as live:
            live.check_admits(account)
            yield live

    async def check_open_to(self, live: LiveTable, account: str | None) -> None:
        """For each request. An open socket is dropped once its account may not stay."""
        table = live.table
        if table.setup.club and not await self._database.read(
            lambda db: finding.lets_in(db, table.id, account)
        ):
            raise not_a_member()

    async def check_shown_by(self, table_id: str, client: Client) -> None:
        if client.is_old:
            async with self.locked(table_id, fresh=True) as live:
                client.check_can_show(live.table.setup.game, live.table.setup.options)

    async def change(
        self, live: LiveTable, decide: Decision, alongside: Alongside | None = None
    ) -> Rendering:
        """Check, store, and only then tell: nobody ever sees what a crash could take back.

        `alongside` runs in the transaction of the events, and may refuse them by raising.
        """
        while True:
            was_waiting = live.table.status == "waiting"
            try:
                events = decide(live)
            except (Denied, Refused):
                if await self.cache.catch_up(live):
                    continue
                raise
            if events and await self._store(live, events, alongside):
                self.prompt(live.table.id)
                rendering = self.broadcast(live)
                if was_waiting:
                    await self.end_offer_of(live.table)
                return rendering
            if not await self.cache.catch_up(live):
                return self.render(live)

    async def end_offer_of(self, rematch: Table) -> None:
        """A rematch that has begun or closed is no longer offered at the table before it."""
        if rematch.setup.rematch_of and rematch.status != "waiting":
            with suppress(Unavailable):  # Whoever then takes the offer up is told that it is over.
                async with self.locked(rematch.setup.rematch_of) as before:
                    await self.change(before, lambda live: commands.end_offer(live.table, rematch))

    def broadcast(self, live: LiveTable) -> Rendering:
        rendering = self.render(live)
        for follower in live.followers:
            if follower.admitted_to is rendering.backdrop or live.still_admits(follower):
                follower.admitted_to = rendering.backdrop
                rendering.send_to(follower)
            else:
                follower.drop()
        return rendering

    async def store_deadline(self, live: LiveTable) -> None:
        """It moves without an event when someone comes or goes, or the site was down."""
        await self._moves.write(log.Change(live.table, live.revision, [], self.deadline(live)))

    def _after_use(self, live: LiveTable) -> None:
        if live.needs_reload:
            return
        self.timers.set(live.table.id, None if live.led_elsewhere else self.deadline(live))
        if not live.followers and (
            not live.table.is_unfinished or len(live.away_since) == len(live.people)
        ):
            live.kept_until = self.now() + DESERTED_KEPT

    async def _store(self, live: LiveTable, events: Events, alongside: Alongside | None) -> bool:
        table, now = live.table, self.now()
        before, setup, moves_people = table.status, table.setup, False
        live.needs_reload = True
        for event in events:
            table.apply(event, now)
            moves_people |= isinstance(event, seating.FOLLOWED)
            if isinstance(event, Vacated):
                live.vacate(event.seat)
        # A rated match that everyone has walked out of still counts against them.
        ends = before == "playing" and (
            table.status == "finished" or (table.status == "closed" and table.setup.public)
        )
        lists_change = before == "waiting" or before != table.status
        change = log.Change(table, live.revision, events, self.deadline(live), not lists_change)
        topics = [*log.lists_of(setup), *log.lists_of(table.setup)] if lists_change else []

        def with_seats(db: Connection) -> seating.Roster | None:
            if log.append(db, [change]) != [True]:
                return None
            seating.follow(db, table, events)
            if alongside:
                alongside(db, events)
            if ends:
                self._settle(db, table)
            news.tell(db, topics)
            return seating.roster(db, table.id)

        if alongside or ends or topics or moves_people:
            roster = await self._database.write(with_seats)
        else:
            roster = live.roster if await self._moves.write(change) else None
        if roster:
            live.needs_reload = live.led_elsewhere = False
            if roster is not live.roster:
                live.set_company(roster, live.sockets)
        return roster is not None
