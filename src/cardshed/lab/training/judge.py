"""Asking the critic how each seat stands, now and after a move that nobody makes."""

import numpy as np
import torch
from torch.nn.functional import pad

from cardshed.lab.training.drill.room import Drill
from cardshed.lab.training.layers import rounded
from cardshed.lab.training.models import Critic
from cardshed.lab.training.rooms import Array, Overview, seats_from
from cardshed.lab.training.table import Facts

_SEAT, _PLAYERS = map(Facts._fields.index, ("seat", "players"))


class Judge:
    """Its values are each seat's first place, setback and reward, from seat 0 on."""

    def __init__(self, critic: Critic, example: Overview) -> None:
        self._device = critic.output.weight.device
        self._critic = rounded(critic, *self._inputs(example))

    def values(self, overview: Overview) -> Array:
        judged = self._critic(*self._inputs(overview))[0].cpu().numpy()
        values: Array = np.empty_like(judged[: len(overview.facts)])
        at = np.arange(len(values))[:, None]
        values[at, seats_from_mover(overview.facts, values.shape[1])] = judged[: len(values)]
        return values

    def values_after(self, drill: Drill, actions: Array) -> Array:
        overview, over, outcomes = drill.foresee(actions)
        values = self.values(overview)
        values[over] = outcomes
        return values

    def _inputs(self, overview: Overview) -> tuple[torch.Tensor, torch.Tensor]:
        """With spare rows at the end, as rounded layers are compiled anew for each number."""
        state, hidden = (torch.from_numpy(rows).to(self._device) for rows in overview[:2])
        spare = -len(state) % 32
        return pad(state, (0, 0, 0, spare)), pad(hidden, (0, 0, 0, 0, 0, spare))


def seats_from_mover(facts: Array, seats: int) -> Array:
    """The critic counts seats from the deciding one, and a deal's outcome from seat 0."""
    return seats_from(facts[:, _SEAT].astype(int), facts[:, _PLAYERS].astype(int), seats)
