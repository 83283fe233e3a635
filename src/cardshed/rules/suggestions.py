"""Which of the legal plays are worth a button of their own."""

from collections import Counter
from collections.abc import Callable, ItemsView
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import NamedTuple

from cardshed.rules.cards import Cards
from cardshed.rules.game import Game
from cardshed.rules.position import Combination
from cardshed.rules.view import SeatView

MOST_ANSWERS = 9
MOST_LEADS = 6


class _Weighed(NamedTuple):
    """In this order, the first three say which of two like plays is the cheaper."""

    is_trump: bool
    sets_broken: int
    total: int
    strengths: list[int]
    kind: tuple[str, int, str]
    """Its type, its size and its deciding rank."""
    power: tuple[bool, int]
    play: Combination


_COST, _STRENGTHS, _POWER = itemgetter(0, 1, 2), attrgetter("strengths"), attrgetter("power")


def suggest(view: SeatView, plays: list[Combination]) -> list[Combination]:
    """One play for each type and deciding rank, weakest first. This is no advice on what wins."""
    if len(plays) < 2:
        return plays
    weigh = _scales(view.game, view.position.reversed_order)
    held = _ranks(view.hand)
    cheapest: dict[tuple[str, int, str], _Weighed] = {}
    for each in sorted([weigh(play, held) for play in plays], key=_COST):
        cheapest.setdefault(each.kind, each)
    if not view.position.top:
        return _leads(view, list(cheapest.values()))
    return [each.play for each in sorted(cheapest.values(), key=_POWER)[:MOST_ANSWERS]]


def _leads(view: SeatView, plays: list[_Weighed]) -> list[Combination]:
    """On a lead nearly anything is legal. So: whole sets, and the weakest of each other type."""
    plays.sort(key=_STRENGTHS)
    weakest_of_type: dict[str, _Weighed] = {}
    for each in plays:
        play, size = each.play, len(each.strengths)
        is_whole = not each.is_trump and (size == 5 or not each.sets_broken)
        if is_whole or size == len(view.hand):
            is_set = size > 1 and play.cards[0][0] == play.cards[-1][0]
            weakest_of_type.setdefault(play.decider if is_set else play.type, each)
    if view.position.first_deal and not view.actions:
        weakest_of_type.setdefault("single", plays[0])
    leads = list(weakest_of_type.values()) or plays
    leads.sort(key=lambda each: (each.strengths[0], -len(each.strengths)))
    return [each.play for each in leads[:MOST_LEADS]]


@lru_cache(maxsize=32)
def _scales(game: Game, reversed_order: bool) -> Callable[[Combination, str], _Weighed]:
    """Gives a function of a play and the ranks of the hand that holds it."""

    @lru_cache(maxsize=2048)
    def by_sets_broken(cards: Cards) -> tuple[ItemsView[str, int], list[_Weighed]]:
        play = game.combination(cards, reversed_order)
        assert play is not None
        is_trump, used = game.is_trump(play), Counter(_ranks(cards))
        strengths = sorted(map(game.strengths[reversed_order], cards))
        kind = play.type, len(cards), play.run or play.decider[0]
        rest = sum(strengths), strengths, kind, (is_trump, game.power(play, reversed_order)), play
        return used.items(), [_Weighed(is_trump, n, *rest) for n in range(len(used) + 1)]

    def weigh(play: Combination, held: str) -> _Weighed:
        (used, weighed), broken = by_sets_broken(play.action.cards), 0
        for rank, count in used:
            broken += held.count(rank) > count
        return weighed[broken]

    return weigh


def _ranks(cards: Cards) -> str:
    return "".join(cards)[::2]
