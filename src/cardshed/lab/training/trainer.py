"""A training run: rounds of self-play and learning, with checkpoints."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from pickle import UnpicklingError
from random import Random
from time import process_time

import torch
from safetensors import SafetensorError
from safetensors.torch import load, save

from cardshed.bots.network import Network
from cardshed.lab.training.batch.dealer import Dealer
from cardshed.lab.training.batch.tables import Tables
from cardshed.lab.training.losses import critic_loss, player_loss
from cardshed.lab.training.models import Critic, Observations, Player
from cardshed.lab.training.selfplay import Lesson, play
from cardshed.lab.training.soap import Soap
from cardshed.rules import Game

_STEPS = 32
_BATCHES = 8
_FIRST_LEARNING_RATE = 1.2e-3
# High enough to keep trying the runner-up, which is how close moves get told apart.
_FIRST_ENTROPY_BONUS = 0.05
_LAST_ENTROPY_BONUS = 0.015
# A critic that knows nothing yet would only spoil weights that a run starts from.
_CRITIC_HEAD_START_STEPS = 300


class BadCheckpoint(Exception):
    """A file that is damaged, or holds another network."""


class Trainer:
    """It takes up the checkpoint in `folder`. Without one, it begins from `start`'s weights."""

    def __init__(
        self, game: Game, folder: Path, seed: int, start: Path | None = None, tables: int = 1024
    ) -> None:
        # The matrices are too small for threads to pay, and one thread keeps a seed repeatable.
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.manual_seed(seed)
        self._game = game
        self.weights = folder / f"{game.name}.safetensors"
        self._checkpoint = folder / f"{game.name}.checkpoint"
        self.player, self._critic = Player(), Critic()
        self._models = torch.nn.ModuleList((self.player, self._critic))
        self._optimisers = Soap(self.player.parameters()), Soap(self._critic.parameters())
        self._head_start = 0
        self.deals = 0
        self.cpu_seconds = 0.0
        if self._checkpoint.exists():
            self._resume()
        elif start:
            self._start_from(start)

        rng = Random(f"train {seed} {self.deals}")
        torch.manual_seed(rng.getrandbits(63))
        # First deals have no exchange, and whole matches alone would hold too few of them.
        dealers = [Dealer(game, rng, whole_matches=2 * n < tables) for n in range(tables)]
        self._tables = Tables(game, dealers)

    def train_round(self, total_deals: int) -> None:
        """Play about 1,000 deals and learn from them, at the pace of a run of `total_deals`."""
        started = process_time()
        left = max(1 - self.deals / total_deals, 0.0)
        # What limits the play is soon the luck of the cards, and only small steps average it out.
        learning_rate = _FIRST_LEARNING_RATE * left**1.5
        entropy_bonus = _LAST_ENTROPY_BONUS + (_FIRST_ENTROPY_BONUS - _LAST_ENTROPY_BONUS) * left

        self.deals -= self._tables.finished
        steps = play(self._tables, self.player, self._critic, _STEPS)
        self.deals += self._tables.finished

        for_player, for_critic = self._optimisers
        for first in range(_BATCHES):
            seen, lesson = _joined(steps[first::_BATCHES])
            torch.autograd.backward(critic_loss(self._critic, seen, lesson))
            for_critic.step(learning_rate)
            if for_critic.steps > self._head_start:
                torch.autograd.backward(player_loss(self.player, seen, lesson, entropy_bonus))
                for_player.step(learning_rate)
        self.cpu_seconds += process_time() - started

    def save(self) -> None:
        """Write the checkpoint and the weights, each whole or not at all."""
        tensors = {
            name: tensor.t().contiguous()
            for name, tensor in self.player.state_dict().items()
            if not name.startswith("guess")
        }
        # The weights go first: a checkpoint that says "done" is never saved again.
        _replace(self.weights, save(tensors, {"game": self._game.name}))

        checkpoint = {
            "models": self._models.state_dict(),
            "optimisers": [(soap.state, soap.steps) for soap in self._optimisers],
            "head_start": self._head_start,
            "deals": self.deals,
            "cpu_seconds": self.cpu_seconds,
        }
        saved = BytesIO()
        torch.save(checkpoint, saved)
        _replace(self._checkpoint, saved.getvalue())

    def _resume(self) -> None:
        try:
            checkpoint = torch.load(self._checkpoint, weights_only=True)
            self._models.load_state_dict(checkpoint["models"])
            for soap, saved in zip(self._optimisers, checkpoint["optimisers"], strict=True):
                soap.state, soap.steps = saved
            self._head_start = checkpoint["head_start"]
            self.deals, self.cpu_seconds = checkpoint["deals"], checkpoint["cpu_seconds"]
        except (EOFError, LookupError, RuntimeError, TypeError, UnpicklingError, ValueError):
            raise BadCheckpoint(
                f"{self._checkpoint} is not a checkpoint of this release's network. "
                "Remove it, or train in another folder."
            ) from None

    def _start_from(self, weights: Path) -> None:
        try:
            data = weights.read_bytes()
            if Network(data).game != self._game.name:
                raise BadCheckpoint(f"{weights} was not trained for {self._game.title}.")
            tensors = {name: tensor.t() for name, tensor in load(data).items()}
            guess = self.player.guess.state_dict(prefix="guess.")
            self.player.load_state_dict(tensors | {name: 0 * guess[name] for name in guess})
        except OSError as error:
            raise BadCheckpoint(f"{weights} can't be read: {error.strerror}.") from None
        except (RuntimeError, SafetensorError, ValueError):
            raise BadCheckpoint(f"{weights} doesn't hold this release's network.") from None
        self._head_start = _CRITIC_HEAD_START_STEPS


def _replace(file: Path, content: bytes) -> None:
    partial = file.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(file)


def _joined(steps: Sequence[tuple[Observations, Lesson]]) -> tuple[Observations, Lesson]:
    seen, lessons = zip(*steps, strict=True)
    return (
        Observations(*map(torch.cat, zip(*seen, strict=True))),
        Lesson(*map(torch.cat, zip(*lessons, strict=True))),
    )
