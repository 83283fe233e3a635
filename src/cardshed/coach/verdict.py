"""Was it the cards, or a move?"""

from dataclasses import dataclass

from cardshed.coach.grading import ERRORS
from cardshed.coach.naming import name_action
from cardshed.coach.review import Decision, Review

# A hand's chance of first place, as a multiple of an even share.
_WEAK, _STRONG = 0.6, 1.4
_ADDS_UP = 0.1
"""Small losses that come to this much are worth a word."""


@dataclass(frozen=True)
class Verdict:
    headline: str
    text: str


def verdict(review: Review) -> Verdict:
    """It speaks to the seat's player."""
    if review.dealt_chance is None:
        return Verdict("Nothing to judge", "The deal stopped before your first turn.")
    share = review.dealt_chance * review.players
    hand = "a weak" if share < _WEAK else "a strong" if share > _STRONG else "an average"
    cards = f"You were dealt {hand} hand, with a {percent(review.dealt_chance)} chance of winning."

    worst = next(iter(review.turning_points), None)
    error = worst if worst and worst.judgement.grade in ERRORS else None
    if error:
        play = _what_it_cost(error)
    elif worst and review.chance_lost >= _ADDS_UP:
        play = f"Small slips added up. {_what_it_cost(worst)}"
    else:
        play = "You made no real mistake." if review.decisions else "You never had a choice."
    return Verdict(_headline(review, share, error), f"{cards} {play}")


def percent(chance: float) -> str:
    """Only what is certain is 0% or 100%."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


def _headline(review: Review, share: float, error: Decision | None) -> str:
    if review.result is None:
        return "The deal wasn't finished"
    if review.result.order[0] == review.seat:
        if error:
            return "You won, but it was risky"
        return "Good cards, well played" if share > _STRONG else "You earned this one"
    if error and error.chance_lost > 0:
        return "It was a move"
    if review.chance_lost >= _ADDS_UP:
        return "It was a few small slips"
    return "It was the cards" if share < _WEAK else "It was how the cards fell"


def _what_it_cost(decision: Decision) -> str:
    game, judgement = decision.view.game, decision.judgement
    where = f"In trick {decision.trick}" if decision.trick else "In the exchange"
    played, best = name_action(game, judgement.played), name_action(game, judgement.best.action)
    if decision.view.position.places:
        return f"{where}, with first place gone, {played} risked a worse place; {best} was better."
    if judgement.best.sure_win:
        return f"{where}, {best} was a sure win, and {played} was not."
    before, after = percent(judgement.best.first_place), percent(judgement.outlook.first_place)
    return f"{where}, {played} took your chance from {before} to {after}; {best} was better."
