"""A training run: rounds of self-play and learning, with checkpoints."""

import gc
from collections.abc import Sequence
from pathlib import Path
from pickle import UnpicklingError
from random import Random
from time import process_time

import torch
from safetensors.torch import save

from cardshed.lab.training.losses import critic_loss, player_loss
from cardshed.lab.training.models import Critic, Observations, Player
from cardshed.lab.training.selfplay import Lesson, play
from cardshed.lab.training.soap import Soap
from cardshed.lab.training.tables import Table
from cardshed.rules import Game

_STEPS = 32
_BATCHES = 8
_EPOCHS = 2
_FIRST_LEARNING_RATE = 1.6e-3
# High enough to keep trying the runner-up, which is how close moves get told apart.
_FIRST_ENTROPY_BONUS = 0.08
_LAST_ENTROPY_BONUS = 0.025


class BadCheckpoint(Exception):
    """A file that is damaged, or holds another network."""


class Trainer:
    """It takes up the checkpoint in `folder`, if there is one."""

    def __init__(self, game: Game, folder: Path, seed: int, tables: int = 256) -> None:
        # The matrices are too small for threads to pay, and one thread keeps a seed repeatable.
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        # Self-play makes no cycles, and the collector would keep walking the feature caches.
        gc.set_threshold(200_000)
        torch.manual_seed(seed)
        self.weights = folder / f"{game.name}.safetensors"
        self._checkpoint = folder / f"{game.name}.checkpoint"
        self.player, self._critic = Player(), Critic()
        self._models = torch.nn.ModuleList((self.player, self._critic))
        self._optimiser = Soap(self._models.parameters())
        self.deals = 0
        self.cpu_seconds = 0.0
        if self._checkpoint.exists():
            try:
                self._resume()
            except (EOFError, LookupError, RuntimeError, TypeError, UnpicklingError):
                raise BadCheckpoint(
                    f"{self._checkpoint} is not a checkpoint of this release's network. "
                    "Remove it, or train in another folder."
                ) from None

        rng = Random(f"train {seed} {self.deals}")
        torch.manual_seed(rng.getrandbits(63))
        self._tables = [Table(game, rng) for _ in range(tables)]

    def train_round(self, total_deals: int) -> None:
        """Play a few hundred deals and learn from them, at the pace of a run of `total_deals`."""
        started = process_time()
        left = max(1 - self.deals / total_deals, 0.0)
        # What limits the play is soon the luck of the cards, and only small steps average it out.
        learning_rate = _FIRST_LEARNING_RATE * left**1.5
        entropy_bonus = _LAST_ENTROPY_BONUS + (_FIRST_ENTROPY_BONUS - _LAST_ENTROPY_BONUS) * left

        self.deals -= sum(table.deals for table in self._tables)
        steps = play(self._tables, self.player, self._critic, _STEPS)
        self.deals += sum(table.deals for table in self._tables)

        batches = [_joined(steps[first::_BATCHES]) for first in range(_BATCHES)]
        for seen, lesson in batches * _EPOCHS:
            loss = player_loss(self.player, seen, lesson, entropy_bonus)
            torch.autograd.backward(loss + critic_loss(self._critic, seen, lesson))
            self._optimiser.step(learning_rate)
        self.cpu_seconds += process_time() - started

    def save(self) -> None:
        """Write the checkpoint and the weights, each whole or not at all."""
        partial = self._checkpoint.with_suffix(".partial")
        checkpoint = {
            "models": self._models.state_dict(),
            "optimiser": self._optimiser.state,
            "steps": self._optimiser.steps,
            "deals": self.deals,
            "cpu_seconds": self.cpu_seconds,
        }
        torch.save(checkpoint, partial)
        partial.replace(self._checkpoint)

        tensors = {
            name: tensor.t().contiguous()
            for name, tensor in self.player.state_dict().items()
            if not name.startswith("guess")
        }
        partial.write_bytes(save(tensors))
        partial.replace(self.weights)

    def _resume(self) -> None:
        checkpoint = torch.load(self._checkpoint, weights_only=True)
        self._models.load_state_dict(checkpoint["models"])
        self._optimiser.state, self._optimiser.steps = checkpoint["optimiser"], checkpoint["steps"]
        self.deals, self.cpu_seconds = checkpoint["deals"], checkpoint["cpu_seconds"]


def _joined(steps: Sequence[tuple[Observations, Lesson]]) -> tuple[Observations, Lesson]:
    seen, lessons = zip(*steps, strict=True)
    return (
        Observations(*map(torch.cat, zip(*seen, strict=True))),
        Lesson(*map(torch.cat, zip(*lessons, strict=True))),
    )
