import pytest
from typer.testing import CliRunner

from cardshed.cli.main import app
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


@pytest.fixture
def cardshed():
    """Runs the command. An exception that would print a traceback fails the test."""

    def run(*arguments, stdin=None):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(app, words, input=stdin, catch_exceptions=False)

    return run
