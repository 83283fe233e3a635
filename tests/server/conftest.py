from contextlib import closing

import pytest

from cardshed.server.storage.database import Database
from tests.server.test_storage import run


@pytest.fixture
def in_database(tmp_path):
    """Runs a function in a transaction on a new database."""
    with closing(Database(tmp_path)) as database:
        yield lambda work: run(database.write(work))
