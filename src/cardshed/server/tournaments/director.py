"""Keeps the calendar filled, and starts the rounds that are due."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from secrets import SystemRandom
from typing import NoReturn

from sqlalchemy import Connection

from cardshed.server.storage.database import Database
from cardshed.server.tables.lobby import QUICK_TURN_SECONDS, quick_rules
from cardshed.server.tables.uptime import Uptime
from cardshed.server.tournaments import rounds, store
from cardshed.server.tournaments.calendar import Series
from cardshed.server.tournaments.store import Tournament

log = logging.getLogger(__name__)

TICK_SECONDS = 0.5


async def direct(database: Database, uptime: Uptime, calendar: Sequence[Series]) -> NoReturn:
    announced: list[Tournament] = []
    while True:
        now = uptime.now()
        try:
            upcoming = [_next_of(series, now) for series in calendar]
            if upcoming != announced:
                await database.write(partial(_announce, upcoming=upcoming))
                announced = upcoming
            due = await database.read(partial(store.due, now=now))
            steps = (
                partial(rounds.advance, tournament_id=t.id, now=now, rng=SystemRandom())
                for t in due
            )
            # Each is a transaction of its own, so one that fails holds up no other.
            await asyncio.gather(*map(database.write, steps))
        except Exception:
            log.exception("A tournament could not go on; it will be tried again")
        await asyncio.sleep(TICK_SECONDS)


def _announce(db: Connection, upcoming: list[Tournament]) -> None:
    for tournament in upcoming:
        if store.find(db, tournament.id) is None:
            store.create(db, tournament)


def _next_of(series: Series, now: float) -> Tournament:
    starts, rules = series.next_start(now), quick_rules(series.game)
    return Tournament(
        # The same after a restart, so that it is announced once.
        id=sha256(f"{series.model_dump_json()} {starts}".encode()).hexdigest()[:16],
        kind="site",
        name=f"{rules.title} {'Cup' if series.entry_fee else 'Open'}",
        creator=None,
        game=series.game,
        options=rules.options,
        rounds=series.rounds,
        round_seconds=60 * series.round_minutes,
        turn_seconds=QUICK_TURN_SECONDS,
        entry_fee=series.entry_fee,
        starts=starts,
        deadline=starts,
    )
