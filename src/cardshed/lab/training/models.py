"""The two networks in torch: the player, which ships, and the critic, which sees every hand."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from cardshed.bots.features.decision import (
    ACTION_WIDTH,
    RIVAL_SLOTS,
    RIVAL_WIDTH,
    SEAT_WIDTH,
    STATE_WIDTH,
    TABLE_WIDTH,
)
from cardshed.bots.features.threats import HAND_WIDTH, SHAPE_WIDTH
from cardshed.lab.training.batch.tables import SEATS

_NEVER = -1e4
# Each new shape of a bfloat16 product is compiled afresh, so actions come in a few sizes only.
_ROWS = 1024


class Observations(NamedTuple):
    """Many decisions. The rows of their actions follow one another."""

    state: Tensor
    rivals: Tensor
    actions: Tensor
    sizes: Tensor
    """How many actions each decision has."""
    hands: Tensor
    first_place_open: Tensor

    @property
    def owners(self) -> Tensor:
        """For each action, the decision that it belongs to."""
        return torch.repeat_interleave(self.sizes)

    @property
    def starts(self) -> Tensor:
        return self.sizes.cumsum(0) - self.sizes


class Player(nn.Module):
    """`bots.network` runs the same layers, all but `guess`, without torch."""

    def __init__(self) -> None:
        super().__init__()
        self.rival = nn.Linear(RIVAL_WIDTH, 64)
        self.state = nn.Linear(STATE_WIDTH, 256)
        self.rivals = nn.Linear(RIVAL_SLOTS * 64, 256, bias=False)
        self.context = nn.Linear(256, 128)
        self.action = nn.Linear(ACTION_WIDTH, 128, bias=False)
        self.hidden = nn.Linear(128, 96)
        self.output = nn.Linear(96, 3)
        self.guess = nn.Linear(256, RIVAL_SLOTS * (HAND_WIDTH - SHAPE_WIDTH))

    def forward(self, seen: Observations) -> tuple[Tensor, Tensor]:
        """For each action its preference, first place and setback, as logits; and the summary."""
        spare = -len(seen.actions) % _ROWS
        owners, rows = pad(seen.owners, (0, spare)), pad(seen.actions, (0, 0, 0, spare))
        rivals = self.rival(_numbers(seen.rivals)).relu_().flatten(1)
        summary = (self.state(_numbers(seen.state)) + self.rivals(rivals)).relu_()
        context = self.context(summary).index_select(0, owners)
        hidden = self.hidden(self.action(_numbers(rows)).add_(context).relu_()).relu_()
        with torch.autocast("cpu", enabled=False):
            return self.output(hidden.float())[: len(seen.actions)], summary


class Critic(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.seat = nn.Linear(SEAT_WIDTH + HAND_WIDTH, 80)
        self.table = nn.Linear(TABLE_WIDTH, 80, bias=False)
        self.together = nn.Linear(SEATS * 80 + TABLE_WIDTH, 192)
        self.hidden = nn.Linear(192, 96)
        self.output = nn.Linear(96, 2 * SEATS)

    def forward(self, seen: Observations) -> tuple[Tensor, Tensor]:
        """By slot: the log of its chance of first place, and the logit of its setback."""
        table = _numbers(seen.state[:, :TABLE_WIDTH])
        own = seen.state[:, None, TABLE_WIDTH : TABLE_WIDTH + SEAT_WIDTH]
        public = torch.cat((own, seen.rivals[:, :, :SEAT_WIDTH]), 1)
        seats = self.seat(_numbers(torch.cat((public, seen.hands), 2)))
        seats += self.table(table)[:, None]
        together = self.together(torch.cat((seats.relu_().flatten(1), table), 1)).relu_()
        first, setback = self.output(self.hidden(together).relu_()).float().chunk(2, 1)
        return first.masked_fill(~holding(seen), _NEVER).log_softmax(1), setback


def half_precision() -> torch.autocast:
    """Where the processor has bfloat16, it makes the products about twice as fast."""
    supported = torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast("cpu", torch.bfloat16, enabled=supported)


def _numbers(features: Tensor) -> Tensor:
    return features.bfloat16() if torch.is_autocast_enabled("cpu") else features.float()


def holding(seen: Observations) -> Tensor:
    """By slot, whether a seat with cards is in it."""
    return seen.hands.amax(2) > 0


def log_policy(preferences: Tensor, seen: Observations) -> Tensor:
    """A log-softmax over the actions of each decision."""
    owners, zeros = seen.owners, torch.zeros(len(seen.sizes))
    peaks = zeros.scatter_reduce(0, owners, preferences.detach(), "amax", include_self=False)
    shifted = preferences - peaks[owners]
    return shifted - zeros.index_add(0, owners, shifted.exp()).log().index_select(0, owners)
