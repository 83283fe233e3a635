"""A table's events in the database."""

import secrets
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from orjson import dumps
from sqlalchemy import Connection, bindparam, insert, select, update

from cardshed.rules.reading import Json
from cardshed.rules.texts import Text
from cardshed.server.platform.cluster import news
from cardshed.server.platform.denials import Denied
from cardshed.server.platform.storage.locks import lock
from cardshed.server.platform.storage.prepared import execute_many
from cardshed.server.platform.storage.schema import events, tables
from cardshed.server.tables.state.events import EVENT_JSON, Event, SetUp, Setup
from cardshed.server.tables.state.table import Table

# Built once, since every move runs them.
_STAMPED = select(tables.c.id, tables.c.seq, tables.c.revision)
_STAMP = _STAMPED.where(tables.c.id == bindparam("table"))
_STAMPS = _STAMPED.where(tables.c.id.in_(bindparam("ids", expanding=True)))
_EVENTS = (
    select(events.c.at, events.c.data)
    .where(events.c.table_id == bindparam("table"), events.c.seq > bindparam("after"))
    .order_by(events.c.seq)
)
_ADVANCE = update(tables).where(
    tables.c.id == bindparam("table"),
    tables.c.seq == bindparam("known_seq"),
    tables.c.revision == bindparam("known_revision"),
)
_APPEND = insert(events)
_OVERDUE = select(tables.c.id).where(tables.c.deadline <= bindparam("now"))

OPEN_TABLES = "tables"
"""The topic of news about the tables that their hosts have listed."""

_MOST_IDS = 5000
"""In one statement. SQLite takes 32,766 parameters."""


class Stamp(NamedTuple):
    """A copy of a table with the stored stamp is up to date."""

    seq: int
    revision: int


class Change(NamedTuple):
    table: Table
    """With the events applied already."""
    revision: int
    """The one under which they were decided."""
    log: Sequence[Event]
    deadline: float | None
    plain: bool = False
    """Its status and set-up are as they were, and so is all by which it is looked up."""


def no_such_table() -> Denied:
    return Denied("not_found", Text("denied.no_table"))


def load(db: Connection, table_id: str) -> Table:
    log = events_after(db, table_id, 0)
    if not log:
        raise no_such_table()
    first, opened = log[0]
    assert isinstance(first, SetUp)
    code = db.execute(select(tables.c.code).where(tables.c.id == table_id)).scalar()
    table = Table(table_id, code, first.setup, opened)
    for event, at in log[1:]:
        table.apply(event, at)
    return table


def events_after(db: Connection, table_id: str, seq: int) -> list[tuple[Event, float]]:
    rows = db.execute(_EVENTS, {"table": table_id, "after": seq})
    return [(EVENT_JSON.validate_json(data), at) for at, data in rows]


def unparsed(db: Connection, table_id: str) -> list[tuple[float, str]]:
    return [(at, data) for at, data in db.execute(_EVENTS, {"table": table_id, "after": 0}).all()]


def stamp(db: Connection, table_id: str) -> Stamp:
    row = db.execute(_STAMP, {"table": table_id}).first()
    if row is None:
        raise no_such_table()
    return Stamp(row.seq, row.revision)


def stamps(db: Connection, table_ids: list[str]) -> dict[str, Stamp]:
    batches = (table_ids[i : i + _MOST_IDS] for i in range(0, len(table_ids), _MOST_IDS))
    rows = (row for batch in batches for row in db.execute(_STAMPS, {"ids": batch}).all())
    return {table_id: Stamp(seq, revision) for table_id, seq, revision in rows}


def status_of(db: Connection, table_id: str) -> str | None:
    """None for a table that has been cleared away."""
    return db.execute(select(tables.c.status).where(tables.c.id == table_id)).scalar()


def new_id() -> str:
    """Whoever has it may watch, so it can't be guessed."""
    return secrets.token_hex(8)


def create(db: Connection, table: Table, log: Sequence[Event]) -> None:
    """Stores a new table with the events that follow its set-up. The sweep then takes it up."""
    first = SetUp(table.setup)
    for event in log:
        table.apply(event, table.opened)
    fixed = {"id": table.id, "public": table.setup.public, "club": table.setup.club}
    db.execute(insert(tables), fixed | _summary(table, table.opened))
    db.execute(_APPEND, _event_rows(table, [first, *log]))
    news.tell(db, lists_of(table.setup))


def lists_of(setup: Setup) -> list[str]:
    """The topics of the pages that list such a table, and so want news of it."""
    return [setup.club] if setup.club else [OPEN_TABLES] * setup.listed


def append(db: Connection, changes: list[Change]) -> list[bool]:
    """Says for each whether it was stored. One is not if the table has changed meanwhile."""
    lock(db, tables, (change.table.id for change in changes))
    stored = _advance(db, changes)
    fresh = compress(changes, stored)
    execute_many(db, _APPEND, [row for c in fresh for row in _event_rows(c.table, c.log)])
    return stored


def _advance(db: Connection, changes: list[Change]) -> list[bool]:
    # A column that is set has its indexes written again, even if its value is the same.
    columns = _progress if all(change.plain for change in changes) else _summary
    rows = [
        {"table": c.table.id, "known_seq": c.table.seq - len(c.log), "known_revision": c.revision}
        | columns(c.table, c.deadline)
        for c in changes
    ]
    return execute_many(db, _ADVANCE, rows)


def overdue(db: Connection, now: float) -> Sequence[str]:
    return db.execute(_OVERDUE, {"now": now}).scalars().all()


def by_code(db: Connection, code: str) -> str | None:
    return db.execute(select(tables.c.id).where(tables.c.code == code)).scalar()


def queue_for(db: Connection, game: str) -> Sequence[str]:
    """The quick-play queue is just the public tables that are still waiting."""
    where = tables.c.status == "waiting", tables.c.public, tables.c.game == game
    return db.execute(select(tables.c.id).where(*where).order_by(tables.c.updated)).scalars().all()


def _progress(table: Table, deadline: float | None) -> Json:
    return {"seq": table.seq, "updated": table.updated, "deadline": deadline}


def _summary(table: Table, deadline: float | None) -> Json:
    return _progress(table, deadline) | {
        "game": table.setup.game,
        "status": table.status,
        "listed": table.is_listed,
        # A code is short, so it is given back for others to use.
        "code": table.code if table.is_unfinished else None,
    }


def _event_rows(table: Table, log: Sequence[Event]) -> list[Json]:
    return [
        {
            "table_id": table.id,
            "seq": seq,
            "at": table.updated,
            "data": dumps(event).decode(),
        }
        for seq, event in enumerate(log, start=table.seq - len(log) + 1)
    ]
