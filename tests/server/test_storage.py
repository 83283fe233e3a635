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
from cardshed.server.storage.database import Database
from cardshed.server.storage.schema import metadata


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


@pytest.mark.parametrize("way", ["write", "write_in_company"])
def test_work_that_fails_leaves_nothing(database, way):
    def half_done(db):
        accounts.create(db, now=0)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        run(getattr(database, way)(half_done))
    assert run(database.read(lambda db: db.exec_driver_sql("select * from accounts").all())) == []


def test_a_database_from_a_later_release_is_left_alone(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "cardshed.sqlite")) as db, db:
        db.execute("update alembic_version set version_num = '999'")
    command = [sys.executable, "-m", "cardshed", "serve", "--port", "0", "--data", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, "from a newer release" in result.stderr) == (2, True)
