"""Playing many tables in lockstep, in one process or in several."""

import gc
import pickle
import signal
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray

from cardshed.bots.features.choices import ACTION_WIDTH
from cardshed.bots.features.decision import RIVAL_SLOTS
from cardshed.lab.training.dealer import Dealer
from cardshed.lab.training.hands import SEATS
from cardshed.lab.training.models import Observations, Player, Widths, log_policy
from cardshed.lab.training.table import Table
from cardshed.rules import Game

Array: TypeAlias = NDArray[Any]

STEPS = 32
# The share of moves that are drawn blindly, table by table in turn. The estimates learn from
# them about poor moves, and about the positions that weak players reach.
_BLIND_MOVES = (0.02,) * 9 + (0.25,)


class Steps(NamedTuple):
    """Decisions, step by step and within a step table by table."""

    state: Array
    rivals: Array
    hidden: Array
    actions: Array
    sizes: Array
    facts: Array
    choice: Array
    trust: Array
    """The policy's chance of the choice, as a share of the one with which it was drawn."""
    sequel: Array
    outcomes: Array


class Stage(NamedTuple):
    """What each actor plays, and with what."""

    game: type[Game]
    tables: int
    widths: Widths
    device: str


class Actor:
    def __init__(self, stage: Stage, seed: str) -> None:
        game, tables, widths, device = stage
        rng = Random(seed)
        dealer = Dealer(game, rng)
        # First deals have no exchange, and whole matches alone would hold too few of them.
        self._tables = [Table(dealer, whole_matches=n % 2 == 1) for n in range(tables)]
        self._blind = np.resize(_BLIND_MOVES, tables)
        self._random = np.random.default_rng(rng.getrandbits(63))
        self._player, self._device = Player(widths).to(device), device
        self._last: list[Steps] = []

    @torch.no_grad()
    def play(self, weights: Array, in_earnest: bool = False) -> tuple[Steps, int]:
        """STEPS decisions at each table and one to follow them, and how many deals ended.

        `in_earnest`, every seat makes the move that it prefers, as the expert does.
        """
        vector = torch.from_numpy(weights).to(self._device)
        torch.nn.utils.vector_to_parameters(vector, self._player.parameters())
        ended = -sum(table.deals for table in self._tables)
        gc.disable()  # Looking through the caches again and again would take a fifth of the time.
        try:
            steps = self._last + [
                self._step(in_earnest) for _ in range(STEPS + 1 - len(self._last))
            ]
        finally:
            gc.enable()
        self._last = steps[-1:]
        ended += sum(table.deals for table in self._tables)
        return Steps(*map(np.concatenate, zip(*steps, strict=True))), ended

    def _step(self, in_earnest: bool) -> Steps:
        count = len(self._tables)
        state, rivals, hidden, actions, facts = zip(*map(Table.observe, self._tables), strict=True)
        rows = (
            _matrix(b"".join(state), count, -1),
            _matrix(b"".join(rivals), count, RIVAL_SLOTS, -1),
            _matrix(b"".join(hidden), count, SEATS, -1),
            _matrix(b"".join(map(b"".join, actions)), -1, ACTION_WIDTH),
            np.array(list(map(len, actions))),
        )
        choice, trust = self._choose(rows, in_earnest)
        sequels, outcomes = np.zeros(count, np.int8), np.zeros((count, SEATS, 3), np.float32)
        for index, (table, chosen) in enumerate(zip(self._tables, choice.tolist(), strict=True)):
            sequels[index], by_seat = table.act(chosen)
            if by_seat:
                outcomes[index, : len(by_seat)] = by_seat
        return Steps(*rows, np.array(facts, np.float32), choice, trust, sequels, outcomes)

    def _choose(self, rows: tuple[Array, ...], in_earnest: bool) -> tuple[Array, Array]:
        seen = Observations.of(*(torch.from_numpy(each).to(self._device) for each in rows))
        sharpness, blind = (1000, 0 * self._blind) if in_earnest else (1, self._blind)
        policy = log_policy(sharpness * self._player(seen)[0][:, 0], seen).exp().cpu().numpy()
        sizes, starts = rows[-1], rows[-1].cumsum() - rows[-1]
        chances = policy * (1 - blind).repeat(sizes) + (blind / sizes).repeat(sizes)
        # Each decision's chances add up to 1, so the running sum passes its index within its rows.
        draws = np.arange(len(sizes)) + self._random.random(len(sizes))
        choice = (chances.cumsum().searchsorted(draws) - starts).clip(0, sizes - 1)
        trust = policy[starts + choice] / chances[starts + choice].clip(min=1e-9)
        return choice, trust.clip(max=1).astype(np.float32)


def _matrix(rows: bytes, *shape: int) -> Array:
    return np.frombuffer(bytearray(rows), np.uint8).reshape(shape)


class Actors:
    """They play the next round while the caller learns from this one.

    Rounds travel as files in `folder`: a pipe would hold the players up until it had been read.
    """

    def __init__(self, stage: Stage, seed: str, jobs: int, folder: Path) -> None:
        self._folder, self._round = folder, 0
        settings = [(stage, f"{seed} {job}") for job in range(jobs)]
        self._own = Actor(*settings[0]) if jobs == 1 else None
        self._pools: list[Executor] = [
            ProcessPoolExecutor(1, get_context("spawn"), _start, each)
            for each in (settings if jobs > 1 else ())
        ]
        self._playing: list[Future[Path]] = []
        self._in_earnest = False

    def play(self, weights: Array, in_earnest: bool = False) -> list[tuple[Steps, int]]:
        if self._own:
            return [self._own.play(weights, in_earnest)]
        if in_earnest != self._in_earnest:
            self._in_earnest = in_earnest
            for future in self._playing:  # That round was asked for in the other manner.
                future.result().unlink()
            self._playing = []
        files = [future.result() for future in self._playing or self._ask(weights, in_earnest)]
        self._playing = self._ask(weights, in_earnest)
        rounds = [pickle.loads(file.read_bytes()) for file in files]
        for file in files:
            file.unlink()
        return rounds

    def close(self) -> None:
        for pool in self._pools:
            pool.shutdown()

    def _ask(self, weights: Array, in_earnest: bool) -> list[Future[Path]]:
        self._round += 1
        np.save(file := self._folder / "weights.npy", weights)
        return [
            pool.submit(_play, file, in_earnest, self._folder / f"{self._round}-{job}")
            for job, pool in enumerate(self._pools)
        ]


_actor: Actor


def _start(stage: Stage, seed: str) -> None:
    global _actor
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    torch.set_num_threads(1)
    _actor = Actor(stage, seed)


def _play(weights: Path, in_earnest: bool, out: Path) -> Path:
    with out.open("wb") as file:
        pickle.dump(_actor.play(np.load(weights), in_earnest), file, protocol=5)
    return out
