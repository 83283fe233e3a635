"""The two networks in torch: the player, which ships, and the critic, which sees every hand."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from cardshed.bots.features.decision import (
    ACTION_WIDTH,
    RIVAL_SLOTS,
    RIVAL_WIDTH,
    SEAT_WIDTH,
    STATE_WIDTH,
    TABLE_WIDTH,
)
from cardshed.bots.features.threats import HAND_WIDTH, SHAPE_WIDTH
from cardshed.lab.training.tables import SEATS

_NEVER = -1e4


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
        rivals = self.rival(seen.rivals.float()).relu_().flatten(1)
        summary = (self.state(seen.state.float()) + self.rivals(rivals)).relu_()
        context = self.context(summary).index_select(0, seen.owners)
        actions = context.addmm_(seen.actions.float(), self.action.weight.T).relu_()
        return self.output(self.hidden(actions).relu_()), summary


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
        table = seen.state[:, :TABLE_WIDTH].float()
        own = seen.state[:, None, TABLE_WIDTH : TABLE_WIDTH + SEAT_WIDTH]
        public = torch.cat((own, seen.rivals[:, :, :SEAT_WIDTH]), 1)
        seats = self.seat(torch.cat((public, seen.hands), 2).float()) + self.table(table)[:, None]
        together = self.together(torch.cat((seats.relu_().flatten(1), table), 1)).relu_()
        first, setback = self.output(self.hidden(together).relu_()).chunk(2, 1)
        return first.masked_fill(~holding(seen), _NEVER).log_softmax(1), setback


def holding(seen: Observations) -> Tensor:
    """By slot, whether a seat with cards is in it."""
    return seen.hands.amax(2) > 0


def log_policy(preferences: Tensor, seen: Observations) -> Tensor:
    """A log-softmax over the actions of each decision."""
    owners, zeros = seen.owners, torch.zeros(len(seen.sizes))
    peaks = zeros.scatter_reduce(0, owners, preferences.detach(), "amax", include_self=False)
    shifted = preferences - peaks[owners]
    return shifted - zeros.index_add(0, owners, shifted.exp()).log().index_select(0, owners)
