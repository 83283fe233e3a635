"""One seat's deal, decision by decision."""

from collections.abc import Callable
from dataclasses import dataclass

from cardshed.bots import estimate
from cardshed.coach.grading import ERRORS, Grade, Judgement, judge
from cardshed.rules import Action, Match, Result, SeatView
from cardshed.rules.rewinding import steps

_MOST_TURNING_POINTS = 3


@dataclass(frozen=True)
class Decision:
    view: SeatView
    judgement: Judgement

    @property
    def position(self) -> int:
        """The move's place in the deal's log, counted from 0."""
        return len(self.view.actions)

    @property
    def trick(self) -> int:
        """Counted from 1; 0 in the exchange."""
        return 0 if self.view.position.exchanges else len(self.view.position.tricks) + 1

    @property
    def chance_lost(self) -> float:
        """Of first place. What is within the noise counts as nothing."""
        if self.judgement.grade in (Grade.BEST, Grade.GOOD):
            return 0.0
        return max(0.0, self.judgement.best.first_place - self.judgement.outlook.first_place)


@dataclass(frozen=True)
class Review:
    seat: int
    players: int
    result: Result | None
    dealt_chance: float | None
    """Of first place, at the seat's first choice, or failing that its first turn."""
    decisions: tuple[Decision, ...]
    """Those that had a choice."""

    @property
    def chance_lost(self) -> float:
        return sum(decision.chance_lost for decision in self.decisions)

    @property
    def turning_points(self) -> list[Decision]:
        """The worst decisions, the costliest first. Inaccuracies count where there is no worse."""
        ranked = sorted(self.decisions, key=lambda each: (-each.chance_lost, -each.judgement.loss))
        errors = [decision for decision in ranked if decision.judgement.grade in ERRORS]
        slips = [decision for decision in ranked if decision.judgement.grade is Grade.INACCURACY]
        return (errors or slips)[:_MOST_TURNING_POINTS]


def review_deal(
    match: Match, deal: int, seat: int, on_progress: Callable[[float], object] = lambda _: None
) -> Review:
    """`on_progress` is told what share of the deal is done."""
    log = match.deals[deal].log
    turns, decisions = [], []
    for earlier, move in steps(match, deal):
        if move is None or move.seat != seat:
            continue
        view = earlier.deal.view(seat)
        turns.append(view)
        if len(view.legal) > 1:
            decisions.append(Decision(view, judge(view, Action(move.kind, move.cards))))
        on_progress((len(view.actions) + 1) / len(log))

    # The network has learned from choices, so it is less sure of itself where there is none.
    first = [decision.view for decision in decisions] or turns
    dealt_chance = estimate(first[0])[0].first_place if first else None
    return Review(seat, match.players, match.deals[deal].result, dealt_chance, tuple(decisions))
