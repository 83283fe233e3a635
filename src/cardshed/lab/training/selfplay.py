"""Playing many tables in lockstep, and working out what each decision turned out to be worth."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from cardshed.bots.features.decision import ACTION_WIDTH, RIVAL_SLOTS, RIVAL_WIDTH, STATE_WIDTH
from cardshed.bots.features.threats import HAND_WIDTH
from cardshed.bots.outcomes import SETBACK_WEIGHT
from cardshed.lab.training.models import Critic, Observations, Player, holding, log_policy
from cardshed.lab.training.tables import SEATS, Table

# The share of moves that are drawn blindly, so that the estimates learn about poor moves too.
_EXPLORATION = 0.03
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
    advantage: Tensor
    after: Tensor
    """The deciding seat's first place and setback, given its choice."""
    before: Tensor
    """The same for each slot, whatever the choice."""


class _Step(NamedTuple):
    seen: Observations
    seats: Tensor
    values: Tensor
    """By seat, with one more for the empty slots to point to."""
    choice: Tensor
    log_chance: Tensor
    weight: Tensor
    played: Tensor
    endings: dict[int, list[float]]


@torch.no_grad()
def play(
    tables: Sequence[Table], player: Player, critic: Critic, steps: int
) -> list[tuple[Observations, Lesson]]:
    """Make `steps` decisions at each table."""
    history = [_step(tables, player, critic) for _ in range(steps)]
    seen = observe(tables)
    ahead = _values(tables, critic, seen, _seats(tables))

    lessons = []
    for step in reversed(history):
        for index, ending in step.endings.items():
            ahead[index, :SEATS] = torch.tensor(ending).view(SEATS, 2)
        trust = (step.weight * step.played)[:, None, None]
        returns = step.values + trust * (ahead - step.values)

        slots = step.seats[:, :, None].expand(-1, -1, 2)
        after = ahead.gather(1, slots)[:, 0]
        gain = after - step.values.gather(1, slots)[:, 0]
        advantage = (gain[:, 0] - SETBACK_WEIGHT * gain[:, 1]) * step.played
        before = returns.gather(1, slots)
        lesson = Lesson(
            step.choice, step.log_chance, step.weight, step.played, advantage, after, before
        )
        lessons.append((step.seen, lesson))
        ahead = torch.lerp(step.values, returns, _LAMBDA)
    return lessons


def observe(tables: Sequence[Table]) -> Observations:
    def rows(parts: Iterable[bytes], *shape: int) -> Tensor:
        return torch.frombuffer(bytearray().join(parts), dtype=torch.uint8).view(-1, *shape)

    return Observations(
        state=rows((table.decision.state for table in tables), STATE_WIDTH),
        rivals=rows((table.decision.rivals for table in tables), RIVAL_SLOTS, RIVAL_WIDTH),
        actions=rows((table.rows for table in tables), ACTION_WIDTH),
        sizes=torch.tensor([len(table.actions) for table in tables]),
        hands=rows((table.hands for table in tables), SEATS, HAND_WIDTH),
        first_place_open=torch.tensor([table.first_place_open for table in tables]),
    )


def _step(tables: Sequence[Table], player: Player, critic: Critic) -> _Step:
    seen, seats = observe(tables), _seats(tables)
    values = _values(tables, critic, seen, seats)
    log_chances = log_policy(player(seen)[0][:, 0], seen)
    chances = torch.lerp(log_chances.exp(), 1 / seen.sizes[seen.owners], _EXPLORATION)

    # Each decision's chances add up to 1, so the running sum passes its index within its rows.
    draws = torch.arange(len(tables)) + torch.rand(len(tables), dtype=torch.float64)
    drawn = torch.searchsorted(chances.double().cumsum(0), draws) - seen.starts
    choice = torch.minimum(drawn.clamp(min=0), seen.sizes - 1)
    log_chance = log_chances[seen.starts + choice]
    weight = (log_chance.exp() / chances[seen.starts + choice]).clamp(max=1)

    played = torch.tensor([not table.is_spent for table in tables])
    results = map(Table.act, tables, choice.tolist())
    endings = {index: ending for index, ending in enumerate(results) if ending}
    return _Step(seen, seats, values, choice, log_chance, weight, played, endings)


def _seats(tables: Sequence[Table]) -> Tensor:
    return torch.tensor(
        [SEATS if seat is None else seat for table in tables for seat in table.seats]
    ).view(-1, SEATS)


def _values(tables: Sequence[Table], critic: Critic, seen: Observations, seats: Tensor) -> Tensor:
    values = torch.zeros(len(tables), SEATS + 1, 2)
    decided = [index for index, table in enumerate(tables) if not table.first_place_open]
    outcomes = torch.tensor([tables[index].outcomes() for index in decided], dtype=torch.float32)
    values[decided, :SEATS] = outcomes.view(-1, SEATS, 2)

    log_first, setback = critic(seen)
    by_slot = torch.stack((log_first.exp() * seen.first_place_open[:, None], setback.sigmoid()), 2)
    by_slot *= holding(seen)[:, :, None]
    return values.scatter_(1, seats[:, :, None].expand(-1, -1, 2), by_slot)
