"""Random play through seat views, against RLCard's Dou Dizhu in the same run.

The contestants take turns in short rounds and are timed in CPU seconds, so a busy machine slows
them alike.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

import rlcard

from cardshed.bots import make_bot
from cardshed.cli.simulate import play_match
from cardshed.rules import BigTwo, Game, LaRevolt

ROUNDS = 10
ROUND_SECONDS = 0.5
TARGET = 8


def doudizhu(rng: Random) -> Callable[[], int]:
    env = rlcard.make("doudizhu", config={"seed": 0})

    def play() -> int:
        state, _ = env.reset()
        decisions = 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return play


def cardshed(game: Game, rng: Random) -> Callable[[], int]:
    bots = [make_bot("random", seed) for seed in range(4)]
    return lambda: sum(
        move.kind != "tribute" for deal in play_match(game, bots, rng).deals for move in deal.log
    )


def rates(contestants: dict[str, Callable[[], int]]) -> dict[str, float]:
    decisions: Counter[str] = Counter()
    seconds = dict.fromkeys(contestants, 0.0)
    for _ in range(ROUNDS):
        for name, play in contestants.items():
            start = time.process_time()
            while time.process_time() - start < ROUND_SECONDS:
                decisions[name] += play()
            seconds[name] += time.process_time() - start
    return {name: decisions[name] / seconds[name] for name in contestants}


def simulate(game: str, matches: int) -> tuple[float, float]:
    """The command's decisions a second, its start and its records included, and its peak MB."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "records.jsonl"
        arguments = f"{game} --bots random,random,random,random --matches {matches} --seed 1"
        command = [sys.executable, "-m", "cardshed", "simulate", *arguments.split(), "--out", out]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, _, usage = os.wait4(process.pid, 0)
        decisions = sum(
            move["type"] != "tribute"
            for line in out.open()
            for deal in json.loads(line)["deals"]
            for move in deal["actions"]
        )
    return decisions / (usage.ru_utime + usage.ru_stime), usage.ru_maxrss / 1024


def main() -> None:
    # First, since a child's peak memory is never reported as less than its parent's.
    runs = {game: (simulate(game, 50), simulate(game, 500)) for game in ("larevolt", "bigtwo")}
    rng = Random(0)
    games = {game.name: cardshed(game, rng) for game in (LaRevolt(), BigTwo())}
    measured = rates({"rlcard": doudizhu(rng), **games})
    base = measured.pop("rlcard")
    print(f"RLCard doudizhu: {base:,.0f} decisions/s. The target is {TARGET} times that.")
    for name, rate in measured.items():
        (_, few_mb), (command_rate, many_mb) = runs[name]
        print(
            f"{name}: {rate:,.0f}/s ({rate / base:.1f}x); "
            f"simulate --out {command_rate / base:.1f}x, "
            f"peak {few_mb:.0f} MB for 50 matches and {many_mb:.0f} MB for 500"
        )


if __name__ == "__main__":
    main()
