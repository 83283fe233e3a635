"""Which account sits where: the rows that link accounts to seats."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from cardshed.server.accounts.names import told_apart
from cardshed.server.platform.storage.schema import accounts, seats, tables, unseated
from cardshed.server.tables.state import events as ev
from cardshed.server.tables.state.table import UNFINISHED, Table
from cardshed.server.tables.store.finding import is_open_to
from cardshed.server.tables.store.results import Outcome

FOLLOWED = (ev.Vacated, ev.StoodIn, ev.Returned)
"""The events that change these rows."""

_PEOPLE = (
    select(seats, accounts.c.name, accounts.c.created)
    .select_from(seats.outerjoin(accounts))
    .where(seats.c.table_id == bindparam("table"))
    .order_by(seats.c.seat)
)
_WHO = bindparam("who", type_=seats.c.account.type)
_UNFINISHED = (
    select(tables.c.id, seats.c.has_left)
    .join(seats)
    .where(seats.c.account == _WHO, seats.c.finished.is_(None), tables.c.status.in_(UNFINISHED))
    .order_by(tables.c.updated.desc())
)
_OPEN_TO_THEM = _UNFINISHED.where(is_open_to(_WHO))
_UNSEATED = select(*unseated.c["account", "cause"]).where(unseated.c.table_id == bindparam("table"))


@dataclass(frozen=True)
class Person:
    account: str | None
    """None once the account has been deleted."""
    name: str | None
    seen: float | None
    outcome: Outcome | None


@dataclass(frozen=True)
class Roster:
    people: dict[int, Person]
    unseated: dict[str | None, ev.UnseatCause]
    """By account."""


def roster(db: Connection, table_id: str) -> Roster:
    lost = {row.account: row.cause for row in db.execute(_UNSEATED, {"table": table_id})}
    return Roster(people_at(db, table_id), lost)


def people_at(db: Connection, table_id: str) -> dict[int, Person]:
    rows = db.execute(_PEOPLE, {"table": table_id}).all()
    # By the accounts' age, so that the same one is `Ada 2` in a tournament's standings.
    names = told_apart({r.seat: r.name for r in sorted(rows, key=lambda r: r.created or 0)})
    return {
        row.seat: Person(row.account, names[row.seat], row.seen, Outcome.of(row)) for row in rows
    }


def link(db: Connection, table_id: str, seat: int, account: str) -> None:
    _note_loss(db, table_id, account, None)
    db.execute(insert(seats).values(table_id=table_id, seat=seat, account=account))


def follow(db: Connection, table: Table, events: Sequence[ev.Event]) -> None:
    for event in (event for event in events if isinstance(event, FOLLOWED)):
        own = seats.c.table_id == table.id, seats.c.seat == event.seat
        if not isinstance(event, ev.Vacated):
            db.execute(update(seats).where(*own).values(has_left=table.seats[event.seat].has_left))
            continue
        if event.cause:
            account = db.execute(select(seats.c.account).where(*own)).scalar()
            _note_loss(db, table.id, account, event.cause)
        db.execute(delete(seats).where(*own))


def _note_loss(
    db: Connection, table_id: str, account: str | None, cause: ev.UnseatCause | None
) -> None:
    db.execute(
        delete(unseated).where(unseated.c.table_id == table_id, unseated.c.account == account)
    )
    if account and cause:
        db.execute(insert(unseated).values(table_id=table_id, account=account, cause=cause))


def unfinished_tables(
    db: Connection, account: str, only_open_ones: bool = False
) -> dict[str, bool]:
    """By id, the latest first: whether the account has left it."""
    rows = db.execute(_OPEN_TO_THEM if only_open_ones else _UNFINISHED, {"who": account})
    return {table_id: bool(has_left) for table_id, has_left in rows}


def all_seats(db: Connection, account: str) -> Sequence[tuple[str, int, float | None]]:
    query = select(*seats.c["table_id", "seat", "seen"]).where(seats.c.account == account)
    return [(row.table_id, row.seat, row.seen) for row in db.execute(query)]


def lost_seats(db: Connection, account: str) -> dict[str, ev.UnseatCause]:
    rows = db.execute(select(unseated).where(unseated.c.account == account))
    return {row.table_id: row.cause for row in rows}


def hand_over(db: Connection, guest: str, account: str) -> None:
    db.execute(update(seats).where(seats.c.account == guest).values(account=account))
    for table_id, cause in lost_seats(db, guest).items():
        _note_loss(db, table_id, account, cause)
