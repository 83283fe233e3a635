"""Was it the cards, or a move?"""

from dataclasses import dataclass

from cardshed.bots import Estimate
from cardshed.coach.grading import ERRORS
from cardshed.coach.naming import counted, name_action
from cardshed.coach.review import Cost, Decision, Review
from cardshed.rules import Game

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
    if review.luck is None:
        return Verdict("Nothing to judge", "The deal stopped before your first turn.")
    share = review.luck.chance * review.players
    hand = "a weak" if share < _WEAK else "a strong" if share > _STRONG else "an average"
    moment = "choice" if review.luck.at_a_choice else "turn"
    cards = f"You had {hand} hand: {percent(review.luck.chance)} to win at your first {moment}."
    return Verdict(_headline(review, share), f"{cards} {_the_play(review)}")


def percent(chance: float) -> str:
    """Only what is certain is 0% or 100%."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


def expected_setback(game: Game, outlook: Estimate) -> str:
    """The penalty, or the place."""
    return f"{outlook.setback + (not game.lowest_wins):.1f}"


def _worst_error(review: Review) -> Decision | None:
    return next((slip for slip in review.slips if slip.judgement.grade in ERRORS), None)


def _slips_add_up(review: Review) -> bool:
    """Whether inaccuracies, and nothing worse, cost a real part of the chance to win."""
    costly = [slip.judgement.grade for slip in review.slips if slip.chance_lost]
    return len(costly) > 1 and set(costly).isdisjoint(ERRORS) and review.chance_lost >= _ADDS_UP


def _headline(review: Review, share: float) -> str:
    error = _worst_error(review)
    if review.result is None:
        return "The deal wasn't finished"
    if review.result.order[0] != review.seat:
        if _slips_add_up(review):
            return "It was a few small slips"
        if error and error.cost is not Cost.SETBACK:
            return "It was a move"
        return "It was the cards" if share < _WEAK else "It was how the cards fell"
    if _slips_add_up(review):
        return "You won, despite some slips"
    if error:
        sure = error.cost is Cost.SURE_WIN
        return "You passed up a sure win" if sure else "You won, but it was risky"
    if review.slips or not review.decisions:
        return "You won"
    return "Good cards, well played" if share > _STRONG else "You earned this one"


def _the_play(review: Review) -> str:
    if _slips_add_up(review):
        return f"Small slips added up. {_what_it_cost(review.slips[0])}"
    if error := _worst_error(review):
        return _what_it_cost(error)
    if review.slips:
        return f"You made no real mistake, only {counted(len(review.slips), 'small slip')}."
    return "You made no mistake." if review.decisions else "You never had a choice."


def _what_it_cost(decision: Decision) -> str:
    game, judgement = decision.view.game, decision.judgement
    where = f"In trick {decision.trick}" if decision.trick else "In the exchange"
    played, best = name_action(game, judgement.played), name_action(game, judgement.best.action)
    outlooks = judgement.best, judgement.outlook
    if decision.cost is Cost.SURE_WIN:
        return f"{where}, {best} was a sure win, and {played} was not."
    if decision.view.position.places:
        return f"{where}, with first place gone, {played} risked a worse place; {best} was better."
    if decision.cost is Cost.CHANCE:
        what, (before, after) = "chance", (percent(each.first_place) for each in outlooks)
    else:
        what = "expected penalty" if game.lowest_wins else "expected place"
        before, after = (expected_setback(game, each) for each in outlooks)
    return f"{where}, {played} took your {what} from {before} to {after}; {best} was better."
