"""Closes the tables that outlived their tournament or club.

Whoever ends one of those goes on to close its tables, but a crash can cut that short.
"""

from sqlalchemy import exists, select

from cardshed.server.platform.storage.database import Database
from cardshed.server.platform.storage.schema import clubs, seatings, tables, tournaments
from cardshed.server.tables.running.lobby import Lobby
from cardshed.server.tables.state.table import UNFINISHED

LOOKING_SECONDS = 60

_CANCELLED = exists().where(
    seatings.c.table_id == tables.c.id,
    tournaments.c.id == seatings.c.tournament,
    tournaments.c.status == "cancelled",
)
_CLUBLESS = tables.c.club.is_not(None) & ~exists().where(clubs.c.id == tables.c.club)
_LEFT_OVER = select(tables.c.id).where(tables.c.status.in_(UNFINISHED), _CANCELLED | _CLUBLESS)


async def close(database: Database, lobby: Lobby) -> None:
    for table_id in await database.read_long(lambda db: db.scalars(_LEFT_OVER).all()):
        await lobby.close(table_id)
