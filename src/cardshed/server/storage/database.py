"""Work on the database is a synchronous function, run in a thread and in a transaction."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, Engine, create_engine, event

_T = TypeVar("_T")

READERS = 2


class Database:
    def __init__(self, folder: Path) -> None:
        """Opens the database in the folder, making or migrating it as needed."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._engine = _sqlite(folder / "cardshed.sqlite")
        self._writing = self._engine.execution_options(writing=True)
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._waiting: SimpleQueue[tuple[Callable[[Connection], Any], Future[Any]]] = SimpleQueue()
        _transact(self._writing, _migrate)

    async def read(self, work: Callable[[Connection], _T]) -> _T:
        return await asyncio.wrap_future(self._readers.submit(_transact, self._engine, work))

    async def write(self, work: Callable[[Connection], _T]) -> _T:
        """Returns once the work is on disk. If it raises, nothing of it is."""
        return await asyncio.wrap_future(self._writer.submit(_transact, self._writing, work))

    async def write_in_company(self, work: Callable[[Connection], _T]) -> _T:
        """Like `write`, but all such work that is waiting shares one commit, and fails together."""
        future: Future[_T] = Future()
        future.set_running_or_notify_cancel()
        self._waiting.put((work, future))
        self._writer.submit(self._write_all_waiting)
        return await asyncio.wrap_future(future)

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.shutdown()
        self._engine.dispose()

    def _write_all_waiting(self) -> None:
        batch = [self._waiting.get() for _ in range(self._waiting.qsize())]
        if not batch:
            return
        try:
            results = _transact(self._writing, lambda db: [work(db) for work, _ in batch])
        except Exception as error:
            for _, future in batch:
                future.set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)


def _transact(engine: Engine, work: Callable[[Connection], _T]) -> _T:
    with engine.begin() as db:
        return work(db)


def _sqlite(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    # The driver's own transactions begin too late, so it is told to leave them to us.
    engine = create_engine(url, connect_args={"isolation_level": None}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(db: Connection) -> None:
        writing = db.get_execution_options().get("writing")
        db.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    return engine


def _migrate(db: Connection) -> None:
    config = Config(attributes={"connection": db})
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")
