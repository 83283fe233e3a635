import asyncio
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from cardshed.server.accounts import store as accounts
from cardshed.server.storage.database import Database, GroupWriter
from cardshed.server.storage.schema import metadata
from cardshed.server.tables import events as ev
from cardshed.server.tables import store as tables
from cardshed.server.tables.state import Table


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


def run(coroutine):
    """In a thread, since Playwright may hold this thread's event loop."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def test_the_migrations_lead_to_the_schema(database):
    assert (
        run(database.read(lambda db: compare_metadata(MigrationContext.configure(db), metadata)))
        == []
    )


@pytest.mark.parametrize("in_a_group", [False, True])
def test_work_that_fails_leaves_nothing(database, in_a_group):
    def half_done(db, _items=None):
        accounts.create(db, now=0)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        run(GroupWriter(database, half_done).write(1) if in_a_group else database.write(half_done))
    assert run(database.read(lambda db: db.exec_driver_sql("select * from accounts").all())) == []


def test_of_a_group_only_the_change_that_was_overtaken_is_not_stored(in_database):
    def check(db):
        for table_id in "ab":
            tables.create(db, Table(table_id, None, ev.Setup("bigtwo", 4, {}), 0), [])

        def seating(table_id):
            table = tables.load(db, table_id)
            table.apply(ev.Seated(0), 1)
            return tables.Change(table, [ev.Seated(0)], None)

        first, overtaken, other = seating("a"), seating("a"), seating("b")
        assert tables.append(db, [first]) == [True]
        assert tables.append(db, [overtaken, other]) == [False, True]
        assert [tables.load(db, table_id).seq for table_id in "ab"] == [2, 2]

    in_database(check)


def test_a_database_from_a_later_release_is_left_alone(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "cardshed.sqlite")) as db, db:
        db.execute("update alembic_version set version_num = '999'")
    command = [sys.executable, "-m", "cardshed", "serve", "--port", "0", "--data", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, "from a newer release" in result.stderr) == (2, True)
