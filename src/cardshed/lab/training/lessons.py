"""Working out what each decision of a round turned out to be worth."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from cardshed.lab.training.layers import rounded
from cardshed.lab.training.models import Critic, Observations
from cardshed.lab.training.selfplay import STEPS, Steps
from cardshed.lab.training.table import Facts, Sequel

_AT_ONCE = 2048
"""Decisions whose layers fit the processor's cache."""


class Lesson(NamedTuple):
    seen: Observations
    chosen: Tensor
    """For each decision, the row of the action that was taken."""
    trust: Tensor
    """How far that speaks for the policy: little where it was drawn blindly."""
    worths: Tensor
    """By seat from the deciding one on, whatever the choice: first place, setback and reward."""
    gain: Tensor
    """What the choice added to those three for the deciding seat."""
    played: Tensor
    """0 where the deal was given up at this decision."""
    first_place_open: Tensor
    setback_scale: Tensor
    drilled: Tensor
    stands_for: Tensor
    """How many decisions, where others like it were left out."""


class Round:
    @torch.no_grad()
    def __init__(self, played: Sequence[Steps], critic: Critic, lambda_: float) -> None:
        """`lambda_` is how far what followed each decision counts, against the critic's view."""
        device = critic.output.weight.device
        sight, *others = Steps.joined(played)
        state, rivals, hidden, actions, sizes, facts, choice, chance, trust, sequel, outcomes = (
            torch.from_numpy(part).to(device) for part in (*sight, *others)
        )
        seen = Observations.of(state, rivals, hidden, actions, sizes)
        fact = dict(zip(Facts._fields, facts.T, strict=True))

        # The critic counts seats from the deciding one, and a deal's outcome from seat 0.
        mover, players = fact["seat"][:, None].long(), fact["players"][:, None].long()
        step = torch.arange(hidden.shape[1], device=device)
        seats = torch.where(step < players, (mover + step) % players, step)
        seats = seats[:, :, None].expand(-1, -1, 3)
        parts = zip(torch.split(state, _AT_ONCE), torch.split(hidden, _AT_ONCE), strict=True)
        judge = rounded(critic, state[:_AT_ONCE], hidden[:_AT_ONCE])
        judged = torch.cat([judge(*part)[0] for part in parts])
        values = torch.empty_like(judged).scatter(1, seats, judged)
        timeline = torch.arange(len(sizes), device=device).view(len(played), STEPS + 1, -1)
        timeline = timeline.transpose(0, 1).flatten(1)
        gains = _gains(timeline, values, lambda_ * trust, sequel, outcomes).gather(1, seats)

        self._chance, self._complete = chance, timeline[:-1].flatten()
        self._all = Lesson(
            *(seen, choice, trust, judged + trust[:, None, None] * gains, gains[:, 0]),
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
        shares = (2 * (1 - self._chance)).clamp(fewest, 1)
        seen, choice, *others = self._all._replace(stands_for=1 / shares)
        for part in self._drawn(shares).tensor_split(count):
            taken = seen.at(part)
            yield Lesson(taken, taken.starts + choice[part], *(each[part] for each in others))

    def _drawn(self, shares: Tensor) -> Tensor:
        shuffled = self._complete[torch.randperm(len(self._complete)).to(shares.device)]
        return shuffled[torch.rand(len(shuffled)).to(shares.device) < shares[shuffled]]


def _gains(
    timeline: Tensor, values: Tensor, passed_on: Tensor, sequel: Tensor, outcomes: Tensor
) -> Tensor:
    """V-trace (Espeholt et al., arXiv 1802.01561), backwards from the critic's last values."""
    gains, ahead = torch.zeros_like(values), values[timeline[-1]]
    for now in timeline[:-1].flip(0):
        what = sequel[now, None, None]
        ahead = torch.where(what == Sequel.RESULT, outcomes[now], ahead)
        gains[now] = (ahead - values[now]) * (what != Sequel.NOTHING)
        ahead = values[now] + passed_on[now, None, None] * gains[now]
    return gains
