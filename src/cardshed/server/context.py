"""The running site's parts, as routes receive them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from cardshed.server.accounts.google import Google
from cardshed.server.limits import Limits
from cardshed.server.settings import Settings
from cardshed.server.settlement import settle
from cardshed.server.storage.database import Database
from cardshed.server.tables.attendance import Attendance
from cardshed.server.tables.hall import Hall
from cardshed.server.tables.lobby import Lobby
from cardshed.server.tables.timekeeper import Timekeeper
from cardshed.server.tables.uptime import Uptime
from cardshed.server.tournaments.director import direct
from cardshed.server.workers import Workers
from cardshed.solo.step import answer


@dataclass(frozen=True)
class Site:
    settings: Settings
    database: Database
    workers: Workers
    limits: Limits
    google: Google
    hall: Hall
    lobby: Lobby
    attendance: Attendance


@asynccontextmanager
async def running_site(settings: Settings) -> AsyncIterator[Site]:
    with (
        closing(Database(settings.data)) as database,
        closing(Workers(settings.bot_workers)) as workers,
    ):
        await workers.run(answer, "")  # So that the first visitor doesn't wait for a worker.
        limits = Limits(settings.rate_limits)
        hall = Hall(database, Uptime(), settings.pace, partial(settle, pace=settings.pace))
        background = [
            asyncio.create_task(Timekeeper(hall, database, workers).run()),
            asyncio.create_task(direct(database, hall.uptime, settings.tournaments)),
        ]
        try:
            yield Site(
                settings,
                database,
                workers,
                limits,
                Google(settings),
                hall,
                Lobby(hall, database, limits),
                Attendance(hall),
            )
        finally:
            for task in background:
                task.cancel()
            await asyncio.wait(background)


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.state.site
    return site


SiteDep = Annotated[Site, Depends(_site)]
