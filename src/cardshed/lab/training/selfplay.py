"""Playing many tables in lockstep, and working out what each decision turned out to be worth."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from cardshed.lab.training.batch.arrays import Array
from cardshed.lab.training.batch.decisions import Decisions, encode
from cardshed.lab.training.batch.tables import Tables
from cardshed.lab.training.models import (
    Critic,
    Observations,
    Player,
    half_precision,
    holding,
    log_policy,
)

# The share of moves that are drawn blindly, table by table in turn. The estimates learn from
# them about poor moves, and about the positions that weak players reach.
_BLIND_MOVES = (0.03,) * 7 + (0.25,)
# Per decision of any seat. The critic sees every hand, so it can be trusted early.
_LAMBDA = 0.8


class Lesson(NamedTuple):
    """What the decisions of some Observations came to."""

    choice: Tensor
    log_chance: Tensor
    """Of the choice, under the policy that made it."""
    weight: Tensor
    """How far the choice speaks for that policy: little where it was drawn blindly."""
    played: Tensor
    """False where the deal was given up at this decision."""
    gain: Tensor
    """What the choice added to the deciding seat's first place and setback."""
    before: Tensor
    """Each slot's first place and setback, whatever the choice."""


class _Step(NamedTuple):
    seen: Observations
    slots: Tensor
    values: Tensor
    """By seat, with one more for the empty slots to point to."""
    choice: Tensor
    log_chance: Tensor
    weight: Tensor
    played: Tensor
    endings: dict[int, Array]


@torch.no_grad()
def play(
    tables: Tables, player: Player, critic: Critic, steps: int
) -> list[tuple[Observations, Lesson]]:
    """Make `steps` decisions at each table."""
    with half_precision():
        history = [_step(tables, player, critic) for _ in range(steps)]
        decisions = encode(tables)
        ahead = _values(tables, critic, observe(tables, decisions), _slots(decisions))

    lessons = []
    for step in reversed(history):
        if step.endings:
            ahead[list(step.endings)] = torch.from_numpy(np.stack(list(step.endings.values())))
        gains = (ahead - step.values) * step.played[:, None, None]
        returns = step.values + step.weight[:, None, None] * gains
        gain, before = gains.gather(1, step.slots)[:, 0], returns.gather(1, step.slots)
        lesson = Lesson(step.choice, step.log_chance, step.weight, step.played, gain, before)
        lessons.append((step.seen, lesson))
        ahead = torch.lerp(step.values, returns, _LAMBDA)
    return lessons


def observe(tables: Tables, decisions: Decisions) -> Observations:
    return Observations(
        state=torch.from_numpy(decisions.state),
        rivals=torch.from_numpy(decisions.rivals),
        actions=torch.from_numpy(decisions.actions),
        sizes=torch.from_numpy(np.bincount(decisions.owners)),
        hands=torch.from_numpy(decisions.hands),
        first_place_open=torch.from_numpy(tables.gone == 0),
    )


def _step(tables: Tables, player: Player, critic: Critic) -> _Step:
    decisions = encode(tables)
    seen, slots = observe(tables, decisions), _slots(decisions)
    values = _values(tables, critic, seen, slots)
    log_chances = log_policy(player(seen)[0][:, 0], seen)
    blind = torch.tensor(_BLIND_MOVES)[seen.owners % len(_BLIND_MOVES)]
    chances = torch.lerp(log_chances.exp(), 1 / seen.sizes[seen.owners], blind)

    # Each decision's chances add up to 1, so the running sum passes its index within its rows.
    draws = torch.arange(len(slots)) + torch.rand(len(slots), dtype=torch.float64)
    drawn = torch.searchsorted(chances.double().cumsum(0), draws) - seen.starts
    choice = torch.minimum(drawn.clamp(min=0), seen.sizes - 1)
    chosen = seen.starts + choice
    weight = (log_chances[chosen].exp() / chances[chosen]).clamp(max=1)

    played = torch.from_numpy(~tables.spent)
    endings = tables.act(decisions.moves[chosen.numpy()])
    return _Step(seen, slots, values, choice, log_chances[chosen], weight, played, endings)


def _slots(decisions: Decisions) -> Tensor:
    return torch.from_numpy(decisions.slots)[:, :, None].expand(-1, -1, 2)


def _values(tables: Tables, critic: Critic, seen: Observations, slots: Tensor) -> Tensor:
    log_first, setback = critic(seen)
    by_slot = torch.stack((log_first.exp() * seen.first_place_open[:, None], setback.sigmoid()), 2)
    by_slot *= holding(seen)[:, :, None]
    return torch.from_numpy(tables.outcomes).scatter(1, slots, by_slot)
