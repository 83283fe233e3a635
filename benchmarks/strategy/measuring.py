"""Running a game's experiments side by side."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.strategy import bigtwo, larevolt, president
from benchmarks.strategy.forks import Effect, run
from cardshed.rules import Game

TIPS = {"larevolt": larevolt, "bigtwo": bigtwo, "president": president}


def measure(game: Game, deals: int, seed: int) -> dict[str, Effect]:
    os.environ["OMP_NUM_THREADS"] = "1"  # For the workers' numpy.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        numbers = range(len(TIPS[game.name].experiments(game)))
        parts = [pool.submit(_run, game, number, deals, seed) for number in numbers]
        if game.name == "larevolt":
            parts.append(pool.submit(larevolt.exchange_favours_the_winner, deals, seed))
    return {name: effect for part in parts for name, effect in part.result().items()}


def _run(game: Game, number: int, deals: int, seed: int) -> dict[str, Effect]:
    """An experiment goes by its number, as its functions can't be sent to another process."""
    return run(TIPS[game.name].experiments(game)[number], deals, seed)
