"""All that differs between SQLite and PostgreSQL: how to connect, begin and number a row."""

from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import URL, Connection, Engine, Insert, create_engine, event, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import ArgumentError, DBAPIError

from cardshed.server.platform.host_error import HostError
from cardshed.server.platform.storage.locks import Locks
from cardshed.server.platform.storage.prepared import one_by_one, one_by_one_if_asked

_COMMANDS_LOCK = 0x63617264
_NO_ADDRESS = "A database's address is postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE."

# A frozen node loses its transaction, and with it its locks, before anyone gives up waiting.
# They are set for each transaction, since a pooler such as PgBouncer shares sessions out.
_IMPATIENT = (
    "SELECT set_config('idle_in_transaction_session_timeout', '3s', true), "
    "set_config('lock_timeout', '10s', true)"
)
_READ_ONLY = "25006"
_DEADLOCK, _LOCK_TIMEOUT = "40P01", "55P03"
_LOST_RACES = (_DEADLOCK, "23503", "23505")
"""With a row that has just been deleted, and one that has just been added."""
_CONNECTIONS = 16
# Without these, the loss of the database's machine would go unnoticed for minutes.
_NETWORK = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}


class Engines(NamedTuple):
    """One pool, with three ways of beginning a transaction."""

    reading: Engine
    """It sees one moment throughout."""
    writing: Engine
    """It locks the rows that it depends on."""
    alone: Engine
    """For migrations and the operator's commands, of which only one runs at a time."""


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def database_url(address: str | None, data: Path) -> URL:
    """With no address, it is the SQLite file in the data folder."""
    if address is None:
        return sqlite_url(data / "cardshed.sqlite")
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if "@" in (url.host or ""):
        raise HostError("In the database's address, write a password's @ as %40.")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise HostError(_NO_ADDRESS)


def file_of(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def describe(url: URL) -> str:
    """For a message, so with no password."""
    return str(
        file_of(url) or URL.create("postgresql", None, None, url.host, url.port, url.database)
    )


def add_numbered(db: Connection, row: Insert) -> int:
    """Gives its id. RETURNING would need SQLite 3.35, which Debian 11 doesn't have."""
    key = db.execute(row).inserted_primary_key
    assert key is not None
    return int(key[0])


def lost_a_race(error: DBAPIError) -> bool:
    return getattr(error.orig, "sqlstate", None) in _LOST_RACES


def waited_too_long(error: DBAPIError) -> bool:
    return getattr(error.orig, "sqlstate", None) in (_DEADLOCK, _LOCK_TIMEOUT)


def connect(url: URL, serving: bool = False, patient: bool = False) -> Engines:
    """`patient` is for commands whose transactions are long."""
    try:
        return _sqlite(url, serving) if file_of(url) else _postgresql(url, patient)
    except (ArgumentError, ValueError):
        raise HostError(_NO_ADDRESS) from None


def _sqlite(url: URL, serving: bool) -> Engines:
    # Only a server keeps a write-ahead log and folds it in. A backup is then whole in one file, and
    # no command checkpoints beside the server, which can corrupt a file under SQLite before 3.51.3.
    logging = "journal_mode=WAL" if serving else "wal_autocheckpoint=0"
    # The driver's own transactions begin too late, so it is told to leave them to us.
    arguments = {"isolation_level": None, "timeout": 10}
    engine = create_engine(url, connect_args=arguments, hide_parameters=True)

    event.listen(engine, "do_executemany", one_by_one_if_asked)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for pragma in (logging, "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(db: Connection) -> None:
        writing = db.get_execution_options().get("writing")
        db.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    writing = engine.execution_options(writing=True)
    return Engines(engine, writing, writing)


def _postgresql(url: URL, patient: bool) -> Engines:
    # What the host wrote in the address comes later, and so stands.
    url = url.set(query={**_NETWORK, **url.query, "client_encoding": "utf8"})
    try:
        # A prepared statement belongs to a session, which behind a pooler is soon another's.
        arguments = {"prepare_threshold": None}
        engine = create_engine(
            url, hide_parameters=True, connect_args=arguments, pool_size=_CONNECTIONS
        )
    except ImportError:
        raise HostError("PostgreSQL needs the extra `cluster`: pip install '.[cluster]'") from None

    event.listen(engine, "handle_error", _reconnect_if_read_only)
    writing = engine.execution_options(isolation_level="READ COMMITTED")
    alone = engine.execution_options(isolation_level="READ COMMITTED")
    # psycopg would use a pipeline, in which a frozen node never counts as idle.
    event.listen(engine, "do_executemany", one_by_one_if_asked if patient else one_by_one)
    if not patient:
        for each in (writing, alone):
            event.listen(each, "begin", lambda db: db.exec_driver_sql(_IMPATIENT))

    @event.listens_for(writing, "begin")
    def count_locks(db: Connection) -> None:
        db.execution_options(locks=Locks(waits=False))

    @event.listens_for(alone, "begin")
    def wait_until_alone(db: Connection) -> None:
        db.execution_options(locks=Locks(waits=True))
        db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_COMMANDS_LOCK})")

    return Engines(engine.execution_options(isolation_level="REPEATABLE READ"), writing, alone)


def _reconnect_if_read_only(context: ExceptionContext) -> None:
    """After a failover the old primary only reads, and its address may lead to the new one."""
    if getattr(context.original_exception, "sqlstate", None) == _READ_ONLY:
        context.is_disconnect = True
