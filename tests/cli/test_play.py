from itertools import pairwise

import pytest

from cardshed.cli.typed_actions import read_typed
from cardshed.rules import LaRevolt
from tests.positions import action, deal_of
from tests.rules.test_display import shown

# Whatever is asked, something in each round of these is a legal answer.
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "queen", "k", "a"]
ANYTHING = "\n".join(["#1", *RANKS, *map(" ".join, pairwise(RANKS)), ""])


@pytest.mark.parametrize("game", ["larevolt", "bigtwo"])
def test_a_whole_match_can_be_typed(cardshed, game):
    result = cardshed("play", game, "--seed", 1, "--bot", "greedy", stdin=ANYTHING * 400)
    assert result.exit_code == 0
    assert "won the match" in result.stdout
    assert ("as tribute" in result.stdout) == (game == "larevolt")


def test_a_mistake_is_explained_and_the_end_of_input_ends_the_game(cardshed):
    result = cardshed("play", "--seed", 2, stdin="1\n[red]zz\n#99\n")
    assert "'[red]zz' is not a card" in result.stdout
    assert "no such suggestion" in result.stdout
    assert result.stdout.endswith("Goodbye.\n")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("7 7", "7C 7H"), ("7, 7c", "7C 7H"), ("10♥", "TH"), ("joker", "X1"), ("p", "pass")],
)
def test_cards_are_typed_in_full_or_by_rank(typed, meant):
    view = shown(deal_of(LaRevolt(), "7C 7H 7S TH X1", "2C", "3C"), 0)
    assert read_typed(typed, view) == action(meant)


def test_half_of_a_suit_sign_is_a_mistake_like_any_other(cardshed):
    result = cardshed("play", "larevolt", "--seed", 2, stdin=b"3\xe2\x99\n")
    assert "is not a card" in result.stdout
    assert result.stdout.endswith("Goodbye.\n")
