import pytest
from typer.testing import CliRunner

from cardshed.cli.main import app


@pytest.fixture
def cardshed():
    """Runs the command. An exception that would print a traceback fails the test."""

    def run(*arguments, stdin=None):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(app, words, input=stdin, catch_exceptions=False)

    return run
