"""Working out what each decision of a round turned out to be worth."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from cardshed.lab.training.judge import seats_from_mover
from cardshed.lab.training.models import REWARD, Observations
from cardshed.lab.training.selfplay import STEPS, Steps
from cardshed.lab.training.table import Facts, Sequel


class Lesson(NamedTuple):
    seen: Observations
    close: Tensor
    """For each action its share of the close moves' chances, or 0 if it isn't one of them."""
    edge: Tensor
    """For each close move, by how much the critic puts its reward above their mean."""
    chosen: Tensor
    """For each decision, the row of the action that was taken."""
    trust: Tensor
    """How far that speaks for the policy: little where it was drawn blindly."""
    worths: Tensor
    """By seat from the deciding one on, whatever the choice: first place, setback and reward."""
    level: Tensor
    """What the critic expected of those three for the deciding seat."""
    gain: Tensor
    """What the choice added to that."""
    played: Tensor
    """0 where the deal was given up at this decision."""
    first_place_open: Tensor
    setback_scale: Tensor
    drilled: Tensor
    stands_for: Tensor
    """How many decisions, where others like it were left out."""


class Round:
    def __init__(self, played: Sequence[Steps], lambda_: float, device: str) -> None:
        """`lambda_` is how far what followed each decision counts, against the critic's view."""
        sight, *others = Steps.joined(played)
        *rows, facts, choice, chance, trust, sequel, outcomes, values, close, foreseen = (
            torch.from_numpy(part).to(device) for part in (*sight, *others)
        )
        seen, fact = Observations.of(*rows), dict(zip(Facts._fields, facts.T, strict=True))
        chosen, at = seen.starts + choice, torch.arange(len(choice), device=device)
        timeline = at.view(len(played), STEPS + 1, -1).transpose(0, 1).flatten(1)

        following = values.roll(-timeline.shape[1] // len(played), 0)
        reached = torch.where((sequel == Sequel.RESULT)[:, None, None], outcomes, following)
        after = values.new_zeros(len(close), *values.shape[1:])
        after[(close > 0).index_fill(0, chosen, False)], after[chosen] = foreseen, reached
        levels, edges = _compared(seen, close, values, after)

        course = _Course(values, levels, edges[chosen], trust, sequel, outcomes)
        surprises = _surprises(timeline, course, lambda_)
        mover = fact["seat"].long()
        edge = edges[:, :, REWARD].gather(1, mover[seen.owners, None])[:, 0]
        seats = torch.from_numpy(seats_from_mover(sight.facts, values.shape[1])).to(device)
        self._chance, self._complete = chance, timeline[:-1].flatten()
        self._all = Lesson(
            *(seen, close, edge, choice, trust),
            worths=(levels + trust[:, None, None] * surprises)[at[:, None], seats],
            level=levels[at, mover],
            gain=(course.edges + surprises)[at, mover],
            played=sequel != Sequel.NOTHING,
            first_place_open=fact["first_place_open"],
            setback_scale=fact["setback_scale"],
            drilled=fact["drilled"],
            stands_for=torch.ones_like(trust),
        )

    def for_critic(self, count: int, share: float = 1) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
        """A share of the decisions in that many parts: their states, hands and worths."""
        seen = self._all.seen
        for part in self._drawn(torch.full_like(self._chance, share)).tensor_split(count):
            state, hidden = (rows.index_select(0, part) for rows in (seen.state, seen.hidden))
            yield state, hidden, self._all.worths[part]

    def lessons(self, count: int, fewest: float = 1) -> Iterator[Lesson]:
        """The decisions, shuffled and in that many parts.

        A choice that the policy was sure of teaches it little, so only a share of those is kept,
        down to `fewest`.
        """
        shares = (4 * (1 - self._chance)).clamp(fewest, 1)
        seen, close, edge, choice, *others = self._all._replace(stands_for=1 / shares)
        for part in self._drawn(shares).tensor_split(count):
            taken, actions = seen.picked(part)
            by_decision = taken.starts + choice[part], *(each[part] for each in others)
            yield Lesson(taken, close[actions], edge[actions], *by_decision)

    def _drawn(self, shares: Tensor) -> Tensor:
        shuffled = self._complete[torch.randperm(len(self._complete)).to(shares.device)]
        return shuffled[torch.rand(len(shuffled)).to(shares.device) < shares[shuffled]]


def _compared(
    seen: Observations, close: Tensor, values: Tensor, after: Tensor
) -> tuple[Tensor, Tensor]:
    """Each decision's level and each action's edge, given the values that the actions lead to."""
    shares = close[:, None, None]
    levels = torch.where(seen.total(shares) > 0, seen.total(shares * after), values)
    return levels, (after - levels[seen.owners]) * (shares > 0)


class _Course(NamedTuple):
    """By decision."""

    values: Tensor
    levels: Tensor
    """The mean of the values after the close moves, where there are any."""
    edges: Tensor
    """The chosen move's. It is the luck of the draw, which earlier moves had no part in."""
    trust: Tensor
    sequel: Tensor
    outcomes: Tensor


def _surprises(timeline: Tensor, course: _Course, lambda_: float) -> Tensor:
    """How much better each choice turned out than the critic foresaw.

    This is V-trace (Espeholt et al., arXiv 1802.01561), backwards from the critic's last values.
    """
    surprises, ahead = torch.zeros_like(course.values), course.values[timeline[-1]]
    for now in timeline[:-1].flip(0):
        value, level, edge, trust, sequel, outcome = (part[now] for part in course)
        ahead = torch.where(sequel[:, None, None] == Sequel.RESULT, outcome, ahead)
        surprises[now] = (ahead - level - edge) * (sequel[:, None, None] != Sequel.NOTHING)
        ahead = value.lerp(level + trust[:, None, None] * surprises[now], lambda_)
    return surprises
