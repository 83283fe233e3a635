import pytest

from tests.positions import EVERY_TABLE
from tests.rules.conformance import check_match


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("game", "players"), EVERY_TABLE)
def test_a_random_match_conforms(game, players, seed):
    check_match(game, players, seed)
