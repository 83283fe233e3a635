"""In torch: the player, which ships, the critic, which sees every hand, and its correction."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from cardshed.bots.features.choices import ACTION_WIDTH
from cardshed.bots.features.decision import RIVAL_SLOTS, RIVAL_WIDTH, STATE_WIDTH
from cardshed.bots.features.masks import RANK_SLOTS
from cardshed.lab.training.hands import CAME_FIRST, HIDDEN_WIDTH, PLACES, SEATS
from cardshed.lab.training.layers import Layer

FIRST_PLACE, SETBACK, REWARD = range(3)
_NEVER = -1e4


class Observations(NamedTuple):
    """Many decisions. The rows of their actions follow one another."""

    state: Tensor
    rivals: Tensor
    hidden: Tensor
    """Every seat's hand, from the deciding one on."""
    actions: Tensor
    owners: Tensor
    """For each action, the decision that it belongs to."""
    starts: Tensor
    """For each decision, its first action."""

    @staticmethod
    def of(
        state: Tensor, rivals: Tensor, hidden: Tensor, actions: Tensor, sizes: Tensor
    ) -> "Observations":
        owners = torch.repeat_interleave(sizes, output_size=len(actions))
        return Observations(state, rivals, hidden, actions, owners, sizes.cumsum(0) - sizes)

    def at(self, decisions: Tensor) -> "Observations":
        return self.picked(decisions)[0]

    def picked(self, decisions: Tensor) -> tuple["Observations", Tensor]:
        """The decisions, and the rows that their actions had here."""
        sizes = torch.bincount(self.owners)[decisions]
        owners, starts = torch.repeat_interleave(sizes), sizes.cumsum(0) - sizes
        shift = (self.starts[decisions] - starts)[owners]
        taken = torch.arange(len(owners)).to(shift) + shift
        actions = self.actions.index_select(0, taken)
        state, rivals, hidden = (rows.index_select(0, decisions) for rows in self[:3])
        return Observations(state, rivals, hidden, actions, owners, starts), taken

    def padded(self) -> "Observations":
        """With spare actions at the end, as rounded layers are compiled anew for each number."""
        spare = -len(self.actions) % 256
        return self._replace(
            actions=pad(self.actions, (0, 0, 0, spare)), owners=pad(self.owners, (0, spare))
        )

    def total(self, by_action: Tensor) -> Tensor:
        """By decision, the sum over its actions."""
        zeros = by_action.new_zeros(len(self.starts), *by_action.shape[1:])
        return zeros.index_add(0, self.owners, by_action)


class Widths(NamedTuple):
    """How many units the player's layers have."""

    rival: int = 64
    state: int = 320
    context: int = 192
    hidden: int = 128
    state_in: int = 128
    """With 0, as in the first release's network, the two `_in` and `_out` pairs are left out."""

    @staticmethod
    def of(tensors: dict[str, Tensor]) -> "Widths":
        return Widths(*(len(tensors.get(f"{name}.bias", ())) for name in Widths._fields))


class Player(nn.Module):
    """`bots.network` runs the same layers, all but `guess`, without torch."""

    def __init__(self, widths: Widths) -> None:
        super().__init__()
        rival, state, context, hidden, inner = self.widths = widths
        self.rival = Layer(RIVAL_WIDTH, rival)
        self.state = Layer(STATE_WIDTH, state)
        self.rivals = Layer(RIVAL_SLOTS * rival, state, bias=False)
        self.context = Layer(state, context)
        self.action = Layer(ACTION_WIDTH, context, bias=False)
        self.hidden = Layer(context, hidden)
        self.output = Layer(hidden, 3)
        self.guess = _silent(nn.Linear(state, (SEATS - 1) * RANK_SLOTS))
        if inner:
            self.state_in, self.action_in = Layer(state, inner), Layer(context, inner)
            self.state_out = _silent(Layer(inner, state, bias=False))
            self.action_out = _silent(Layer(inner, context, bias=False))

    def forward(self, seen: Observations) -> tuple[Tensor, Tensor, tuple[Tensor, Tensor]]:
        """For each action its preference, first place and setback, as logits.

        With those come each decision's summary, and the units of each action's last two layers.
        """
        rivals = self.rival(seen.rivals).flatten(1)
        summary = self.rivals(rivals, self.state(seen.state, relu=False))
        if self.widths.state_in:
            summary = self.state_out(self.state_in(summary), summary)
        context = self.context(summary, relu=False).index_select(0, seen.owners)
        actions = self.action(seen.actions, context)
        if self.widths.state_in:
            actions = self.action_out(self.action_in(actions), actions)
        hidden = self.hidden(actions)
        return self.output(hidden, relu=False), summary, (actions, hidden)

    @torch.no_grad()
    def grow_from(self, smaller: dict[str, Tensor]) -> None:
        """Play just as a network with fewer inputs, units or layers does, until it learns more."""
        own = self.state_dict()
        for name, tensor in smaller.items():
            own[name][: len(tensor)] = 0
            own[name][tuple(map(slice, tensor.shape))] = tensor


def _silent(layer: nn.Linear) -> nn.Linear:
    nn.init.zeros_(layer.weight)
    return layer


class Critic(nn.Module):
    def __init__(self, width: int, seats: int) -> None:
        super().__init__()
        self._seats = seats
        self.seat = Layer(HIDDEN_WIDTH, width // 2)
        self.table = Layer(STATE_WIDTH, width // 2, bias=False)
        # Not a `Layer`: what it reads can be negative, which a rounded one has no bytes for.
        self.beside = nn.Linear(width // 2, width, bias=False)
        self.together = Layer(seats * (width // 2), width)
        self.hidden = Layer(width, width // 2)
        self.output = Layer(width // 2, 3 * SEATS)

    def forward(self, state: Tensor, hidden: Tensor) -> tuple[Tensor, Tensor]:
        """By seat, from the deciding one on: its chance of first place, setback and reward.

        With that come the logits of first place.
        """
        table, present = self.table(state, relu=False), hidden[:, :, : len(PLACES)].amax(2) > 0
        seats = self.seat(hidden.flatten(0, 1), table.repeat_interleave(self._seats, 0))
        seats = (seats * present.view(-1, 1)).view(len(state), -1)
        outputs = self.output(self.hidden(self.together(seats, self.beside(table))), relu=False)
        logits, setback, rest = outputs.view(-1, 3, SEATS)[:, :, : self._seats].unbind(1)
        came_first = hidden[:, :, CAME_FIRST] > 0
        may_win = torch.where(came_first.any(1, keepdim=True), came_first, present)
        logits = logits.masked_fill(~may_win, _NEVER)
        first = logits.softmax(1)
        return torch.stack((first, setback, first + rest), 2) * present[:, :, None], logits


class Correction(nn.Module):
    """How much more a move is worth than the critic thinks, in reward.

    The critic has leanings: it overrates passing, for example. This has so few weights that they
    can be fitted to what really follows, with all its luck.
    """

    def __init__(self, widths: Widths) -> None:
        super().__init__()
        self._inputs = [ACTION_WIDTH, widths.context, widths.hidden]
        self.weight = nn.Parameter(torch.zeros(sum(self._inputs)))

    def forward(self, actions: Tensor, units: tuple[Tensor, Tensor]) -> Tensor:
        """For each action, from its features and the player's units, which stay as they are."""
        parts = zip((actions.float(), *units), torch.split(self.weight, self._inputs), strict=True)
        return torch.stack([rows.detach() @ weights for rows, weights in parts]).sum(0)


def log_policy(preferences: Tensor, seen: Observations) -> Tensor:
    """A log-softmax over the actions of each decision."""
    zeros = preferences.new_zeros(len(seen.starts))
    peaks = zeros.scatter_reduce(0, seen.owners, preferences.detach(), "amax", include_self=False)
    shifted = preferences - peaks[seen.owners]
    return shifted - seen.total(shifted.exp()).log().index_select(0, seen.owners)
