import pytest

from tests.servers import Server
from tests.services import Postgres

pytest.register_assert_rewrite("tests.rules.conformance")


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="Run the shared site on it.")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as service:
        yield service


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    """A server that tests share, with no pauses and no rate limits."""
    settings = {}
    if request.config.getoption("--postgresql"):
        settings["database"] = request.getfixturevalue("postgres").new_database()
    with Server(tmp_path_factory.mktemp("site"), **settings) as server:
        yield server
