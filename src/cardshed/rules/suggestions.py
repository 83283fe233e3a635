"""Which of the legal plays are worth a button of their own."""

from collections import Counter

from cardshed.rules.game import Combination
from cardshed.rules.view import SeatView

MOST_SUGGESTIONS = 12


def suggest(view: SeatView, plays: list[Combination]) -> list[Combination]:
    """One play for each type and deciding rank, weakest first. This is no advice on what wins."""
    game, reversed_order = view.game, view.position.reversed_order
    held = Counter(card[0] for card in view.hand)

    def strengths(play: Combination) -> list[int]:
        return sorted(game.strength(card, reversed_order) for card in play.cards)

    def sets_broken(play: Combination) -> int:
        used = Counter(card[0] for card in play.cards)
        return sum(held[rank] > count for rank, count in used.items())

    cheapest: dict[tuple[str, str], Combination] = {}
    for play in sorted(plays, key=lambda play: (sets_broken(play), sum(strengths(play)))):
        cheapest.setdefault((play.type, play.decider[0]), play)
    chosen = list(cheapest.values())

    if view.position.top:
        chosen.sort(key=lambda play: game.strength(play.decider, reversed_order))
    else:
        # On a lead nearly anything is legal, and a single card is one tap anyway.
        whole = [play for play in chosen if len(play.cards) == 5 or not sets_broken(play)]
        weakest = min(whole or chosen, key=strengths, default=None)
        chosen = [play for play in whole if len(play.cards) > 1 or play is weakest] or chosen
        chosen.sort(key=lambda play: (strengths(play)[0], -len(play.cards)))
    return chosen[:MOST_SUGGESTIONS]
