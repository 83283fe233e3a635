"""Working out what each decision of a round turned out to be worth."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from cardshed.lab.training.hands import SEATS
from cardshed.lab.training.models import Critic, Observations
from cardshed.lab.training.selfplay import STEPS, Steps
from cardshed.lab.training.table import Facts, Sequel

LAMBDA = 0.85
"""Per decision of any seat: how far what really followed counts, against the critic's view."""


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
    loyalty: Tensor


class Round:
    @torch.no_grad()
    def __init__(self, played: Sequence[Steps], critic: Critic, lambda_: float = LAMBDA) -> None:
        device = critic.output.weight.device
        state, rivals, hidden, actions, sizes, facts, choice, trust, sequel, outcomes = (
            torch.cat([torch.from_numpy(part).to(device) for part in parts])
            for parts in zip(*played, strict=True)
        )
        seen = Observations.of(state, rivals, hidden, actions, sizes)
        fact = dict(zip(Facts._fields, facts.T, strict=True))

        # The critic counts seats from the deciding one, and a deal's outcome from seat 0.
        mover, players = fact["seat"][:, None].long(), fact["players"][:, None].long()
        step = torch.arange(SEATS, device=device)
        seats = torch.where(step < players, (mover + step) % players, step)
        seats = seats[:, :, None].expand(-1, -1, 3)
        judged, _ = critic(seen)
        values = torch.empty_like(judged).scatter(1, seats, judged)
        timeline = torch.arange(len(sizes), device=device).view(len(played), STEPS + 1, -1)
        timeline = timeline.transpose(0, 1).flatten(1)
        gains = _gains(timeline, values, lambda_ * trust, sequel, outcomes).gather(1, seats)

        self._sizes, self._complete = sizes, timeline[:-1].flatten()
        self._all = Lesson(
            *(seen, choice, trust, judged + trust[:, None, None] * gains, gains[:, 0]),
            played=sequel != Sequel.NOTHING,
            first_place_open=fact["first_place_open"],
            setback_scale=fact["setback_scale"],
            loyalty=fact["loyalty"],
        )

    def lessons(self, count: int) -> Iterator[Lesson]:
        """The decisions, shuffled and in that many parts."""
        seen, choice, *others = self._all
        shuffled = self._complete[torch.randperm(len(self._complete)).to(self._sizes.device)]
        for part in shuffled.chunk(count):
            sizes = self._sizes[part]
            owners, starts = torch.repeat_interleave(sizes), sizes.cumsum(0) - sizes
            rows = (
                torch.arange(len(owners), device=part.device) + (seen.starts[part] - starts)[owners]
            )
            state, rivals, hidden = (each[part] for each in seen[:3])
            yield Lesson(
                Observations(state, rivals, hidden, seen.actions[rows], owners, starts),
                starts + choice[part],
                *(each[part] for each in others),
            )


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
