import pytest

from tests.servers import Server

pytest.register_assert_rewrite("tests.rules.conformance")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A server that tests share, with no pauses and no rate limits."""
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server
