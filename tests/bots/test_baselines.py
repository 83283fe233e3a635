from collections import Counter

from cardshed.bots import make_bot
from cardshed.rules import PASS, BigTwo, LaRevolt
from tests.bots.positions import deal_of, play

GREEDY = make_bot("greedy")


def test_greedy_leads_the_longest_play_with_its_weakest_card():
    deal = deal_of(BigTwo(), "3C 3D 4D 5H 6S 7C 7S KC KD KH KS", "8C")
    assert GREEDY.choose(deal.view(0)) == play("3C 4D 5H 6S 7C")


def test_greedy_follows_with_its_weakest_play_even_out_of_a_set():
    deal = deal_of(LaRevolt(), "5C 6C", "4C 7C 7D 9C", "8C", moves=("5C",))
    assert GREEDY.choose(deal.view(1)) == play("7C")


def test_greedy_follows_the_revolution():
    deal = deal_of(LaRevolt(), "3C 3D 3H 4C AC", "5C", "8C", moves=("3C 3D 3H", "pass", "pass"))
    assert GREEDY.choose(deal.view(0)) == play("AC")


def test_random_draws_evenly_from_the_legal_actions_and_the_pass():
    view = deal_of(BigTwo(), "3C 4C", "5C 6C", moves=("3C",)).view(1)
    drawn = Counter(make_bot("random", seed).choose(view) for seed in range(600))
    assert set(drawn) == {play("5C"), play("6C"), PASS}
    assert min(drawn.values()) > 160
