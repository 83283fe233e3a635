"""A few rounds of self-play, for the tests of training."""

from pathlib import Path

import torch
from safetensors.torch import load_file

from cardshed import bots
from cardshed.lab.training.models import Critic, Observations, Player, Widths
from cardshed.lab.training.selfplay import Actor, Stage

LAREVOLT = Path(bots.__file__).with_name("weights") / "larevolt.safetensors"
CRITIC_WIDTH = 32


def player_of(file):
    tensors = {name: tensor.t() for name, tensor in load_file(file).items()}
    player = Player(Widths.of(tensors))
    player.grow_from(tensors)
    return player


def staged(game, tables, player):
    """A stage, and the weights of that player and of a new critic."""
    models = torch.nn.ModuleList((player, Critic(CRITIC_WIDTH, seats=max(game.table_sizes))))
    weights = torch.nn.utils.parameters_to_vector(models.parameters()).detach().numpy()
    return Stage(game, tables, player.widths, CRITIC_WIDTH, "cpu"), weights


def played(game, tables, rounds=1):
    torch.manual_seed(1)
    stage, weights = staged(game, tables, player := Player(Widths()))
    actor = Actor(stage, "1")
    return [actor.play(weights)[0] for _ in range(rounds)], player


def seen_in(steps):
    return Observations.of(*map(torch.from_numpy, steps.sight[:5]))


def observations(game):
    [steps], _ = played(game, tables=1)
    return seen_in(steps)
