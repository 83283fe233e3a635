from contextlib import closing

import pytest

from cardshed.server.storage.database import Database
from cardshed.server.storage.engines import database_url
from cardshed.server.storage.opening import create_or_upgrade
from tests.server.running import run


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    """Of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/site.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(address, tmp_path):
    url = database_url(address, tmp_path)
    create_or_upgrade(url)
    with closing(Database(url)) as opened:
        yield opened


@pytest.fixture
def in_database(database):
    """Runs a function in a transaction on a new database."""
    return lambda work: run(database.write(work))
