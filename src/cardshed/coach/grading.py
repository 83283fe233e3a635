"""Grading one decision by what the seat could know."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import combinations

from cardshed.bots import Estimate, estimate
from cardshed.bots.endgame import forced_win
from cardshed.bots.estimates import worth
from cardshed.bots.finishing import fouls
from cardshed.coach.naming import essence
from cardshed.coach.reasons import explain, runner_up
from cardshed.rules import Action, Kind, SeatView
from cardshed.rules.texts import Text


class Grade(StrEnum):
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


SOUND = (Grade.BEST, Grade.GOOD)
ERRORS = (Grade.MISTAKE, Grade.BLUNDER)

# The least loss for each grade. Below the first, a loss is within the noise: see docs/learning.md.
_INACCURACY, _MISTAKE, _BLUNDER = 0.04, 0.10, 0.20


@dataclass(frozen=True)
class Judgement:
    played: Action
    grade: Grade
    loss: float
    """In wins: the chance of first place given up, plus a share of the setback that was added."""
    outlook: Estimate
    """What the played move was worth."""
    best: Estimate
    reason: Text
    """For `best`."""


def judge(view: SeatView, played: Action) -> Judgement:
    """For a legal action in a view that offers a choice."""
    estimates = estimate(view)
    outlook = _outlook(view, estimates, played)
    best = estimates[0]

    if _is_as_good(view, outlook, best):
        other = runner_up(view, estimates, outlook)
        return Judgement(played, Grade.BEST, 0.0, outlook, outlook, explain(view, outlook, other))

    loss = max(0.0, worth(view, best) - worth(view, outlook))
    if best.sure_win:
        loss = max(loss, _MISTAKE)
    if fouls(view, outlook.action):
        loss = max(loss, _INACCURACY)
    return Judgement(played, _grade(loss), loss, outlook, best, explain(view, best, outlook.action))


def _outlook(view: SeatView, estimates: tuple[Estimate, ...], played: Action) -> Estimate:
    by_action = {each.action: each for each in estimates}
    if played.kind is not Kind.OFFER:
        return by_action[as_listed(view, played)]
    # The payer chooses, so an offer is no better than the worst gift that can come of it.
    picks = combinations(played.cards, len(view.legal[0].cards))
    gifts = (by_action[as_listed(view, Action(Kind.GIVE, cards))] for cards in picks)
    return min(gifts, key=lambda gift: worth(view, gift))


def as_listed(view: SeatView, action: Action) -> Action:
    """The entry of `legal` that stands for the action."""
    if action in view.legal:
        return action
    wanted = essence(view.game, action)
    return next(each for each in view.legal if essence(view.game, each) == wanted)


def _is_as_good(view: SeatView, outlook: Estimate, best: Estimate) -> bool:
    same = essence(view.game, outlook.action) == essence(view.game, best.action)
    return same or outlook.sure_win or forced_win(view, [outlook.action]) is not None


def _grade(loss: float) -> Grade:
    if loss >= _BLUNDER:
        return Grade.BLUNDER
    if loss >= _MISTAKE:
        return Grade.MISTAKE
    return Grade.INACCURACY if loss >= _INACCURACY else Grade.GOOD
