"""Work on the database is a synchronous function, run in a thread and in a transaction."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Generic, TypeVar

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, Engine, create_engine, event

_T = TypeVar("_T")
_Item = TypeVar("_Item")

READERS = 2


class Database:
    def __init__(self, folder: Path) -> None:
        """Opens the database in the folder, making or migrating it as needed."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._engine = _sqlite(folder / "cardshed.sqlite")
        self._writing = self._engine.execution_options(writing=True)
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        _transact(self._writing, _migrate)

    async def read(self, work: Callable[[Connection], _T]) -> _T:
        return await asyncio.wrap_future(self._readers.submit(_transact, self._engine, work))

    async def write(self, work: Callable[[Connection], _T]) -> _T:
        """Returns once the work is on disk. If it raises, nothing of it is."""
        return await asyncio.wrap_future(self._writer.submit(_transact, self._writing, work))

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.shutdown()
        self._engine.dispose()


class GroupWriter(Generic[_Item, _T]):
    """Items that wait while the writer is busy are written together, and share one commit."""

    def __init__(
        self, database: Database, work: Callable[[Connection, list[_Item]], Sequence[_T]]
    ) -> None:
        """`work` gives a result for each item. If it raises, they all fail."""
        self._database = database
        self._work = work
        self._waiting: list[tuple[_Item, asyncio.Future[_T]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def write(self, item: _Item) -> _T:
        future: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        return await asyncio.shield(future)

    async def _write_all(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            items = [item for item, _ in group]
            try:
                results = await self._write_group(items)
            except Exception as error:
                for _, future in group:
                    future.set_exception(error)
            else:
                for (_, future), result in zip(group, results, strict=True):
                    future.set_result(result)

    async def _write_group(self, items: list[_Item]) -> Sequence[_T]:
        return await self._database.write(lambda db: self._work(db, items))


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
