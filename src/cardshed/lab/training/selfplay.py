"""Playing many tables in lockstep, in one process or in several."""

import gc
import pickle
import signal
from collections.abc import Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from math import ceil
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import torch

from cardshed.lab.training.dealer import Dealer
from cardshed.lab.training.drill.room import DRILLS, Drill
from cardshed.lab.training.judge import Judge
from cardshed.lab.training.layers import rounded
from cardshed.lab.training.models import Critic, Observations, Player, Widths, log_policy
from cardshed.lab.training.rooms import Array, EngineRoom, Room, Sight
from cardshed.lab.training.table import Facts, Table
from cardshed.rules import Game

STEPS = 32
# The share of moves that are drawn blindly, table by table in turn. The estimates learn from
# them about poor moves, and about the positions that weak players reach.
_BLIND_MOVES = (0.02,) * 9 + (0.25,)
_DRILLED_BLIND_MOVES = (0.01,) * 18 + (0.25,)
"""The drill has deals to spare. A cycle of 19 comes round to each of its table sizes."""
_DRILLED = 4
"""How many of the drill's tables stand in for one of the engine's."""
_LEAST_CHANCE = 3e-4
"""Nearly half of all moves are less likely. They teach little, so few of them are passed on."""
_CLOSE_CHANCE = 0.015
"""Where two or more of the drill's moves are this likely, the critic looks at each of them."""
_COMPARED_IF = [Facts._fields.index(name) for name in ("drilled", "first_place_open")]
"""The columns of the facts that must both hold for that."""


class Steps(NamedTuple):
    """Decisions, step by step and within a step table by table."""

    sight: Sight
    choice: Array
    chance: Array
    """Of that choice, under the policy."""
    trust: Array
    """That chance, as a share of the one with which it was drawn."""
    sequel: Array
    outcomes: Array
    values: Array
    """The judge's, before the choice."""
    close: Array
    """For each action its share of the close moves' chances, or 0 if it isn't one of them."""
    foreseen: Array
    """For each close move that wasn't chosen, the judge's values after it."""

    @staticmethod
    def joined(parts: Sequence["Steps"]) -> "Steps":
        sights, *others = zip(*parts, strict=True)
        return Steps(Sight.joined(sights), *map(np.concatenate, others))


class Stage(NamedTuple):
    """What each actor plays, and with what."""

    game: type[Game]
    tables: int
    widths: Widths
    critic_width: int
    device: str


class Actor:
    def __init__(self, stage: Stage, seed: str) -> None:
        self._stage, self._rng = stage, Random(seed)
        self._random = np.random.default_rng(self._rng.getrandbits(63))
        self._player = Player(stage.widths)
        self._critic = Critic(stage.critic_width, seats=max(stage.game.table_sizes))
        self._models = torch.nn.ModuleList((self._player, self._critic)).to(stage.device)
        self._playing: Player | None = None
        self._judge: Judge | None = None
        """Both are this round's, once a decision has shown how to round them."""
        self._rooms: list[Room] = []
        self._blind = np.zeros(0)
        """By table, the share of moves that are drawn blindly."""
        self._in_earnest = False
        self._last: list[Steps] = []

    @torch.no_grad()
    def play(self, weights: Array, in_earnest: bool = False) -> tuple[Steps, int]:
        """STEPS decisions at each table and one to follow them, and how many deals ended.

        `weights` are the player's and then the critic's. `in_earnest`, every seat makes the move
        that it prefers, as the expert does.
        """
        vector = torch.from_numpy(weights).to(self._stage.device)
        torch.nn.utils.vector_to_parameters(vector, self._models.parameters())
        self._playing, self._judge = self._player if in_earnest else None, None
        if not self._rooms or in_earnest != self._in_earnest:
            self._in_earnest = in_earnest
            self._open_rooms()
        ended = -sum(room.deals for room in self._rooms)
        gc.disable()  # Looking through the caches again and again would take a fifth of the time.
        try:
            steps = self._last + [self._step() for _ in range(STEPS + 1 - len(self._last))]
        finally:
            gc.enable()
        # Its moves were judged by this round's critic, and the chosen one will be by the next.
        # The two differ by a few small steps, which is little beside the luck of the hands.
        self._last = steps[-1:]
        ended += sum(room.deals for room in self._rooms)
        return Steps.joined(steps), ended

    def _open_rooms(self) -> None:
        game, count = self._stage[:2]
        self._rooms, self._last, drilled = [], [], 0
        if game.name in DRILLS and not self._in_earnest:
            drilled = _DRILLED * count
            self._rooms.append(Drill(game(), drilled, self._random))
            count = ceil(DRILLS[game.name].engine_share * count)
        # Whole matches hold few first deals, so half the tables play only those, unless a drill
        # has them all. LaRevolt's matches are also what its chances are fitted to.
        dealer, only_matches = Dealer(game, self._rng), not game.presets
        tables = [Table(dealer, whole_matches=only_matches or n % 2 == 1) for n in range(count)]
        self._rooms.append(EngineRoom(tables, max(game.table_sizes)))
        shares = np.resize(_DRILLED_BLIND_MOVES, drilled), np.resize(_BLIND_MOVES, count)
        self._blind = np.concatenate(shares) * (not self._in_earnest)

    def _step(self) -> Steps:
        sights = [room.observe() for room in self._rooms]
        sight = Sight.joined(sights)
        starts, policy = sight.starts, self._policy(sight)
        chosen, trust = self._draw(policy, sight.sizes)
        close = _close(policy, sight)
        values, foreseen = self._judged(sight, close, chosen)
        parts = np.split(chosen - starts, np.cumsum([len(each.sizes) for each in sights]))
        results = (room.act(part) for room, part in zip(self._rooms, parts, strict=False))
        sequels, outcomes = map(np.concatenate, zip(*results, strict=True))

        kept = _in_the_running(policy, sight)
        kept[chosen] = True
        before = kept.cumsum() - kept
        choice = before[chosen] - before[starts]
        made = choice, policy[chosen], trust, sequels, outcomes
        return Steps(sight.with_only(kept), *made, values, close[kept], foreseen)

    def _judged(self, sight: Sight, close: Array, chosen: Array) -> tuple[Array, Array]:
        self._judge = judge = self._judge or Judge(self._critic, sight.overview)
        values, drill = judge.values(sight.overview), self._rooms[0]
        others = close > 0
        others[chosen] = False
        if isinstance(drill, Drill) and others.any():
            return values, judge.values_after(drill, others.nonzero()[0])
        return values, values[:0]

    def _policy(self, sight: Sight) -> Array:
        seen = Observations.of(*(torch.from_numpy(a).to(self._stage.device) for a in sight[:5]))
        self._playing = self._playing or rounded(self._player, seen)
        preferences = self._playing(seen.padded())[0][: len(seen.actions), 0]
        sharpness = 1000 if self._in_earnest else 1
        return log_policy(sharpness * preferences, seen).exp().cpu().numpy()

    def _draw(self, policy: Array, sizes: Array) -> tuple[Array, Array]:
        """For each decision the row of an action, and the trust in it."""
        chances = policy * (1 - self._blind).repeat(sizes) + (self._blind / sizes).repeat(sizes)
        # Each decision's chances add up to 1, so the running sum passes its index within its rows.
        draws = np.arange(len(sizes)) + self._random.random(len(sizes))
        ends = sizes.cumsum()
        chosen = chances.cumsum().searchsorted(draws).clip(ends - sizes, ends - 1)
        trust = policy[chosen] / chances[chosen].clip(min=1e-9)
        return chosen, trust.clip(max=1).astype(np.float32)


def _close(policy: Array, sight: Sight) -> Array:
    """As `Steps.close` has it."""
    starts, sizes = sight.starts, sight.sizes
    likely = policy * (policy >= _CLOSE_CHANCE)
    compared = sight.facts[:, _COMPARED_IF].all(1) & (np.add.reduceat(likely > 0, starts) > 1)
    total = np.add.reduceat(likely, starts).clip(min=_CLOSE_CHANCE)
    shares: Array = likely * (compared / total).repeat(sizes)
    return shares


def _in_the_running(policy: Array, sight: Sight) -> Array:
    """A flag for each action. The runner-up always is, as the lower levels sometimes play it."""
    starts, sizes = sight.starts, sight.sizes
    is_best = policy == np.maximum.reduceat(policy, starts).repeat(sizes)
    second = np.maximum.reduceat(policy * ~is_best, starts)
    flags: Array = policy >= second.clip(max=_LEAST_CHANCE).repeat(sizes)
    return flags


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
    torch.set_flush_denormal(True)
    torch.set_float32_matmul_precision("high")
    _actor = Actor(stage, seed)


def _play(weights: Path, in_earnest: bool, out: Path) -> Path:
    with out.open("wb") as file:
        pickle.dump(_actor.play(np.load(weights), in_earnest), file, protocol=5)
    return out
