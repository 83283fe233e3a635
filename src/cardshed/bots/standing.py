"""What a match's standing is worth. These are rules of thumb, which the network refines."""

from math import exp, sqrt
from typing import NamedTuple

from cardshed.bots.outcomes import worst_setback
from cardshed.rules import Game

_SHORTEST_FUTURE = 0.7
"""In deals. A match that isn't over has at least most of a deal's luck left in it."""


class Prospects(NamedTuple):
    deals_left: float
    leads: tuple[float, ...]
    """By seat, how far it is ahead of its best rival, in what one deal typically changes."""
    chances: tuple[float, ...]
    """By seat, of winning the match."""


def prospects(game: Game, standing: tuple[int, ...]) -> Prospects:
    """For a match that goes on. A view doesn't say which deal it is, but the totals nearly do."""
    players = len(standing)
    mean, spread = _typical_points(game, players)
    if game.fixed_length:
        progress, length = sum(standing) / (players * mean * game.goal), float(game.goal)
    else:
        progress, length = max(standing) / game.goal, game.goal / (mean + spread / 3)
    deals_left = max(length * (1 - progress), _SHORTEST_FUTURE)

    scores = [(-total if game.lowest_wins else total) / spread for total in standing]
    second, best = sorted(scores)[-2:]
    odds = [exp((score - best) / (0.7 * sqrt(deals_left))) for score in scores]
    return Prospects(
        deals_left,
        leads=tuple(score - (second if score == best else best) for score in scores),
        chances=tuple(each / sum(odds) for each in odds),
    )


def _typical_points(game: Game, players: int) -> tuple[float, float]:
    """The mean and the spread of what one deal adds to a seat's total."""
    if game.scoring == "penalties":
        scale = sqrt(worst_setback(game, players) / max(game.hand_sizes(players)))
        return 3.6 * scale, 3.8 * scale
    if game.scoring == "points":
        return (players - 1) / 2, 0.35 * players
    return 1 / players, 0.6
