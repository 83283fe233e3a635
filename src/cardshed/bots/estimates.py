"""What the network makes of each legal action, from the seat view alone."""

from dataclasses import dataclass

from cardshed.bots.features.decision import encode
from cardshed.bots.features.memory import Memory
from cardshed.bots.network import Network, shipped_network
from cardshed.bots.outcomes import worst_setback
from cardshed.bots.sure_win import sure_wins
from cardshed.rules import Action, SeatView


@dataclass(frozen=True, slots=True)
class Estimate:
    """How the deal should end for the seat after an action, with experts in every seat."""

    action: Action
    first_place: float
    """The chance of it, from 0 to 1."""
    setback: float
    """The expected penalty in Big Two; in LaRevolt, the expected place minus one."""
    sure_win: bool
    """Whether nobody can stop the seat from being the next to go out."""


def estimate(view: SeatView) -> tuple[Estimate, ...]:
    """One estimate for each action in `view.legal`, starting with the expert's choice."""
    return ranked(view, shipped_network(view.game.name)) if view.legal else ()


def ranked(view: SeatView, network: Network) -> tuple[Estimate, ...]:
    """Sure wins first, then as the policy prefers. It tells close moves apart best."""
    outputs = network.evaluate(encode(view, Memory.of(view)))
    sure = set(sure_wins(view))
    ahead = len(view.position.places)
    worst = worst_setback(view.game, view.players)

    estimates = []
    for action, output in sorted(
        zip(view.legal, outputs, strict=True),
        key=lambda pair: (pair[0] not in sure, -pair[1].preference),
    ):
        if action in sure:
            estimates.append(Estimate(action, float(not ahead), float(ahead), sure_win=True))
        else:
            first_place = 0.0 if ahead else output.first_place
            setback = max(output.setback * worst, float(ahead))
            estimates.append(Estimate(action, first_place, setback, sure_win=False))
    return tuple(estimates)
