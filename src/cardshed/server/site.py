"""Builds the parts of a running site, and keeps its background work going."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from typing import TYPE_CHECKING

from cardshed.server.accounts.google import Google
from cardshed.server.clubs.tallies import Tallies
from cardshed.server.clubs.visits import STORING_SECONDS, Visits
from cardshed.server.platform import metrics
from cardshed.server.platform.background import every
from cardshed.server.platform.clock import Clock
from cardshed.server.platform.cluster import news
from cardshed.server.platform.cluster.crier import Crier
from cardshed.server.platform.cluster.heartbeat import BEAT_SECONDS, Heartbeat
from cardshed.server.platform.garbage import CHECK_SECONDS, Garbage
from cardshed.server.platform.http.sockets import Sockets
from cardshed.server.platform.limits import FORGETTING_SECONDS, Limits
from cardshed.server.platform.settings import Settings
from cardshed.server.platform.storage.database import Database, Unavailable
from cardshed.server.platform.storage.engines import file_of
from cardshed.server.platform.workers import Workers
from cardshed.server.tables.running.attendance import Attendance
from cardshed.server.tables.running.lobby import Lobby
from cardshed.server.tables.running.relay import Relay
from cardshed.server.tables.running.tables import Tables
from cardshed.server.tables.running.timekeeper import SWEEP_SECONDS, Timekeeper
from cardshed.server.tables.store import presence
from cardshed.server.tournaments.audiences import Audiences
from cardshed.server.tournaments.boards import Boards
from cardshed.server.tournaments.director import TICK_SECONDS, Director
from cardshed.server.workflows import janitor, leftovers
from cardshed.server.workflows.downloading import Downloads
from cardshed.server.workflows.settlement import settle
from cardshed.solo.step import answer

if TYPE_CHECKING:
    from cardshed.server.platform.cluster.redis_link import RedisLink

FAREWELL_SECONDS = 3
POLL_SECONDS = 1.0
POLL_SECONDS_WITHOUT_PROMPTS = 0.2
POLL_SECONDS_ALONE = 4.0
"""On SQLite, only the operator's commands change a table behind the node's back."""


@asynccontextmanager
async def running_site(
    settings: Settings, clock: Clock, redis: "RedisLink | None", stopping: Callable[[], bool]
) -> AsyncIterator[dict[type, object]]:
    """Gives the parts that routes may ask for, by their types."""
    with (
        closing(Database(settings.database_url)) as database,
        closing(Workers(settings.bot_workers)) as workers,
    ):
        await workers.run(answer, "")  # So that the first visitor doesn't wait for a worker.
        heartbeat = Heartbeat(database, clock, on_lost=presence.close_those_of_lost_nodes)
        with suppress(Unavailable):
            await heartbeat.beat()
        limits = Limits(settings.rate_limits, redis.count if redis else None)
        garbage, site_news = Garbage(), news.News(database)
        settling = partial(settle, clock=clock, pace=settings.pace)
        prompt = redis.prompt if redis else lambda _table: None
        tables = Tables(database, clock, heartbeat, settings.pace, settling, prompt)
        attendance = Attendance(tables, database, stopping)
        lobby = Lobby(tables, attendance, database, limits, settings.most_tables)
        relay, timekeeper = Relay(tables), Timekeeper(tables, database, workers)
        visits = Visits(database, heartbeat.node)
        director, boards = Director(database, clock, settings.tournaments), Boards(database)
        crier = Crier()
        metrics.TABLES.set_function(tables.cache.count_in_use)

        def poll_pause() -> float:
            if file_of(settings.database_url):
                return POLL_SECONDS_ALONE
            return POLL_SECONDS if redis and redis.is_up else POLL_SECONDS_WITHOUT_PROMPTS

        background = [
            every(BEAT_SECONDS, heartbeat.beat),
            every(poll_pause, relay.poll),
            every(news.POLL_SECONDS, site_news.poll),
            every(STORING_SECONDS, visits.store),
            every(SWEEP_SECONDS, timekeeper.sweep),
            every(TICK_SECONDS, director.tick),
            every(TICK_SECONDS, director.work_off_backlogs),
            every(janitor.ROUND_SECONDS, partial(janitor.clear_away, database, clock)),
            every(leftovers.LOOKING_SECONDS, partial(leftovers.close, database, lobby)),
            every(CHECK_SECONDS, garbage.collect_if_due),
            every(FORGETTING_SECONDS, limits.forget_ended),
            timekeeper.run(),
            crier.run(),
            *([redis.listen(relay.prompted)] if redis else []),
        ]
        tasks = [asyncio.create_task(work) for work in background]
        platform = settings, clock, database, workers, limits, heartbeat, site_news
        parts = (
            *platform,
            Sockets(limits, garbage),
            Google(settings),
            tables,
            attendance,
            lobby,
            relay,
            visits,
            crier,
            boards,
            Audiences(boards, site_news, clock),
            Tallies(),
            Downloads(database, workers),
        )
        try:
            yield {type(part): part for part in parts}
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            with suppress(Unavailable, TimeoutError):
                await asyncio.wait_for(heartbeat.stop(), FAREWELL_SECONDS)
