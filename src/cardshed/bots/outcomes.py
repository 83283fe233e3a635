"""What a deal is worth to a seat: first place above all, then its place or penalty."""

from cardshed.rules import Game

SETBACK_WEIGHT = 0.25
"""What the worst place or penalty costs, where first place is worth 1."""


def worst_setback(game: Game, players: int) -> int:
    """A setback is the cards left in Big Two, and the places behind the first in LaRevolt."""
    return max(game.hand_sizes(players)) if game.lowest_wins else players - 1
