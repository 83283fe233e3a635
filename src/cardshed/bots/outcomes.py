"""What a deal is worth to a seat: first place above all, then its place or penalty."""

from cardshed.rules import Game, Result

SETBACK_WEIGHT = 0.25
"""What the worst setback costs, where first place is worth 1."""


def setback(game: Game, result: Result, seat: int) -> int:
    """The cards left in Big Two, and the places behind the first in LaRevolt."""
    return result.points[seat] if game.lowest_wins else result.order.index(seat)


def worst_setback(game: Game, players: int) -> int:
    return max(game.hand_sizes(players)) if game.lowest_wins else players - 1


def reward(game: Game, result: Result, seat: int) -> float:
    share = setback(game, result, seat) / worst_setback(game, len(result.points))
    return (result.order[0] == seat) - SETBACK_WEIGHT * share
