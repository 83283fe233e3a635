"""Positions worth looking at, with seat 0 to act."""

from functools import cache

from cardshed.rules import BigTwo, Kind, LaRevolt
from tests.positions import finished_match, match_where


def _own_turn(game, players, wanted):
    return match_where(game, players, lambda d: d.awaited == (0,) and wanted(d.view(0)))


def _top(view):
    return view.position.top.type if view.position.top else None


@cache
def nineteen_cards():
    return _own_turn(LaRevolt(), 3, lambda view: len(view.hand) == 19)


@cache
def returning_two():
    return _own_turn(
        LaRevolt(),
        4,
        lambda view: len(view.legal[0].cards) == 2 and view.legal[0].kind is Kind.GIVE,
    )


@cache
def picking():
    return _own_turn(LaRevolt(), 3, lambda view: view.legal[0].kind is Kind.PICK)


@cache
def leading_with_three_threes():
    def wanted(view):
        return not view.actions and sum(card[0] == "3" for card in view.hand) == 3

    return _own_turn(LaRevolt(), 3, wanted)


@cache
def following_a_pair_after_the_revolution():
    def wanted(view):
        big_choice = len(view.hand) > 14 and len(view.legal) > 3
        return view.position.reversed_order and _top(view) == "pair" and big_choice

    return _own_turn(LaRevolt(), 3, wanted)


@cache
def following_a_straight():
    def wanted(view):
        plays = sum(move.kind is Kind.PLAY for move in view.actions)
        return _top(view) == "straight" and len(view.legal) > 4 and plays == 2 and view.previous

    return _own_turn(BigTwo(), 4, wanted)


@cache
def unable_to_follow():
    return _own_turn(BigTwo(), 4, lambda view: _top(view) and len(view.legal) == 1)


@cache
def out_first():
    return match_where(LaRevolt(), 4, lambda deal: deal.position.places == (0,))


@cache
def end_of_a_deal():
    return match_where(BigTwo(), 4, lambda deal: deal.result and min(deal.standing) > 0)


@cache
def end_of_a_match():
    return finished_match(LaRevolt())
