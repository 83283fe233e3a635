"""A training run: rounds of self-play and learning, with checkpoints."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from copy import deepcopy
from functools import partial
from io import BytesIO
from pathlib import Path
from pickle import UnpicklingError
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

import torch
from safetensors import SafetensorError
from safetensors.torch import load, save

from cardshed.bots.network import Network
from cardshed.lab.training.calibration import CALIBRATING_LAMBDA, calibrate
from cardshed.lab.training.drill.room import DRILLS
from cardshed.lab.training.lessons import Round
from cardshed.lab.training.losses import critic_loss, player_loss
from cardshed.lab.training.models import Correction, Critic, Player, Widths
from cardshed.lab.training.pace import DRILLING, LEARNING, REFINING
from cardshed.lab.training.selfplay import Actors, Stage
from cardshed.lab.training.soap import Soap
from cardshed.rules import Game
from cardshed.rules.catalogue import GAMES

_FEWEST_BATCHES = 2
_FIRST_LEARNING_RATE = 1.2e-3
_CORRECTION_LEARNING_RATE = 6e-5
# A critic that knows nothing yet would only spoil weights that a run starts from.
_CRITIC_HEAD_START_STEPS = 400
_HEAD_START_BATCH = 2000
# The end of a run, whose steps would be too small to matter, only fits the chances.
_CALIBRATING_SHARE, _MOST_CALIBRATING_DEALS = 0.03, 25_000
_CRITIC_WIDTHS = {"cpu": 256, "cuda": 510}


class BadCheckpoint(Exception):
    """A file that is damaged, or holds another network."""


class Trainer:
    """It takes up the checkpoint in `folder`. Without one, it begins from `start`'s weights."""

    def __init__(self, game: Game, folder: Path, seed: int, start: Path | None = None) -> None:
        # The cores are needed for playing, and one thread keeps a seed repeatable.
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.set_float32_matmul_precision("high")
        torch.manual_seed(seed)
        self._game, self._seed = game, seed
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self.weights = folder / f"{game.name}.safetensors"
        self._checkpoint = folder / f"{game.name}.checkpoint"
        self._head_start = 0
        self._teacher: Player | None = None
        self.deals = 0
        self.seconds = 0.0
        if self._checkpoint.exists():
            self._resume()
        elif start:
            self._start_from(start)
        else:
            self._build(Widths())

    def _build(self, widths: Widths, critic_width: int | None = None) -> None:
        self._critic_width = critic_width or _CRITIC_WIDTHS[self._device]
        self.player = Player(widths)
        self._critic = Critic(self._critic_width, seats=max(self._game.table_sizes))
        self._models = torch.nn.ModuleList((self.player, self._critic)).to(self._device)
        self._correction = Correction(widths).to(self._device)
        self._optimisers = [Soap(each.parameters()) for each in (*self._models, self._correction)]

    @contextmanager
    def running(
        self, jobs: int = 1, tables: int = 256, step_size: float = 1
    ) -> Iterator[Callable[[int], None]]:
        """Gives a function that plays and learns a round, given the deals of the whole run.

        Each of the `jobs` is a process with that many `tables`. `step_size` scales the player's
        learning rate, and leaves the critic's alone.
        """
        seed = f"train {self._seed} {self.deals}"
        widths = self.player.widths, self._critic_width
        stage = Stage(type(self._game), tables, *widths, self._device)
        with TemporaryDirectory() as folder:
            actors = Actors(stage, seed, jobs, Path(folder))
            torch.manual_seed(Random(seed).getrandbits(63))
            with closing(actors):
                yield partial(self._train_round, actors, step_size)

    def _train_round(self, actors: Actors, step_size: float, total: int) -> None:
        started, left = monotonic(), max(1 - self.deals / total, 0.0)
        undrilled = REFINING if self._teacher else LEARNING
        pace = DRILLING if self._game.name in DRILLS else undrilled
        # What limits the play is soon the luck of the cards, and only small steps average it out.
        learning_rate = _FIRST_LEARNING_RATE * left**pace.cooling
        bonus = pace.first_entropy_bonus * left + pace.last_entropy_bonus * (1 - left)

        weights = torch.nn.utils.parameters_to_vector(self._models.parameters())
        calibrating = left < min(_CALIBRATING_SHARE, _MOST_CALIBRATING_DEALS / total)
        played, deals = zip(*actors.play(weights.detach().cpu().numpy(), calibrating), strict=True)
        for_player, for_critic, for_correction = self._optimisers
        batch = _HEAD_START_BATCH if for_critic.steps < self._head_start else pace.batch
        batches = max(sum(len(steps.choice) for steps in played) // batch, _FEWEST_BATCHES)
        learned = Round(played, CALIBRATING_LAMBDA if calibrating else pace.lambda_, self._device)
        for part in learned.for_critic(batches, pace.critic_share):
            torch.autograd.backward(critic_loss(self._critic, *part))
            for_critic.step(learning_rate)
        if for_critic.steps > self._head_start:
            for lesson in learned.lessons(batches, 1 if calibrating else pace.fewest_kept):
                if calibrating:
                    calibrate(self.player, lesson)
                else:
                    loss = player_loss(self.player, self._correction, lesson, bonus, self._teacher)
                    torch.autograd.backward(loss)
                    for_correction.step(_CORRECTION_LEARNING_RATE)
                    for_player.step(learning_rate * pace.player_steps * step_size)
        self.deals += sum(deals)
        self.seconds += monotonic() - started

    def save(self) -> None:
        """Write the checkpoint and the weights, each whole or not at all."""
        tensors = {
            name: tensor.t().contiguous().to("cpu", torch.bfloat16)
            for name, tensor in self.player.state_dict().items()
            if not name.startswith("guess")
        }
        # The weights go first: a checkpoint that says "done" is never saved again.
        _replace(self.weights, save(tensors, {"game": self._game.name, "options": "all"}))

        checkpoint = {
            "widths": tuple(self.player.widths),
            "critic_width": self._critic_width,
            "correction": self._correction.state_dict(),
            "models": self._models.state_dict(),
            "optimisers": [(soap.state, soap.steps) for soap in self._optimisers],
            "head_start": self._head_start,
            "teacher": self._teacher.state_dict() if self._teacher else None,
            "deals": self.deals,
            "seconds": self.seconds,
        }
        saved = BytesIO()
        torch.save(checkpoint, saved)
        _replace(self._checkpoint, saved.getvalue())

    def _resume(self) -> None:
        try:
            checkpoint = torch.load(self._checkpoint, self._device, weights_only=True)
            if "cpu_seconds" in checkpoint:
                # The first release's. Its critic is of no use now, but its weights and count are.
                self._start_from(self.weights)
                self.deals, self.seconds = checkpoint["deals"], checkpoint["cpu_seconds"]
                return
            self._build(Widths(*checkpoint["widths"]), checkpoint["critic_width"])
            self._models.load_state_dict(checkpoint["models"])
            # An older checkpoint has no correction, which then begins from nothing.
            self._correction.load_state_dict(checkpoint.get("correction", {}), strict=False)
            for soap, saved in zip(self._optimisers, checkpoint["optimisers"], strict=False):
                soap.state, soap.steps = saved
            if checkpoint["teacher"]:
                self._teacher = deepcopy(self.player)
                self._teacher.load_state_dict(checkpoint["teacher"])
            self._head_start = checkpoint["head_start"]
            self.deals, self.seconds = checkpoint["deals"], checkpoint["seconds"]
        except (EOFError, LookupError, RuntimeError, TypeError, UnpicklingError, ValueError):
            raise BadCheckpoint(
                f"{self._checkpoint} is not a checkpoint of this release's network. "
                "Remove it, or train in another folder."
            ) from None

    def _start_from(self, weights: Path) -> None:
        """This game's weights are refined, at their own widths and with any layers that they lack.

        Another game's will do as a beginning if it, too, is played for places or for penalties.
        """
        try:
            data = weights.read_bytes()
            game = GAMES.get(Network(data).game or "")
            if game is None or game.lowest_wins != self._game.lowest_wins:
                raise BadCheckpoint(f"{weights} was not trained for {self._game.title}.")
            refining = game.name == self._game.name
            tensors = {name: tensor.t() for name, tensor in load(data).items()}
            own = Widths.of(tensors)
            deepened = own._replace(state_in=own.state_in or Widths().state_in)
            self._build(deepened if refining else Widths())
            self.player.grow_from(tensors)
        except OSError as error:
            raise BadCheckpoint(f"{weights} can't be read: {error.strerror}.") from None
        except (RuntimeError, SafetensorError, ValueError):
            raise BadCheckpoint(f"{weights} doesn't hold this release's network.") from None
        self._head_start = _CRITIC_HEAD_START_STEPS
        # Without house rules, the drill leaves little that could be forgotten.
        self._teacher = deepcopy(self.player) if refining and self._game.presets else None


def _replace(file: Path, content: bytes) -> None:
    unfinished = file.with_suffix(".partial")
    unfinished.write_bytes(content)
    unfinished.replace(file)
