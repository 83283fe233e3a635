"""Measures a game's tips under one preset, and writes the figures that its strategy page shows."""

import json
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from pathlib import Path
from pkgutil import get_data

import typer

from benchmarks.strategy import bigtwo, larevolt, president
from benchmarks.strategy.forks import PLAYERS, Effect, run
from cardshed.cli.arguments import GameName, Preset, game_from
from cardshed.rules import Game

EFFECTS = Path(__file__).parents[2] / "web/src/strategy/effects"
TIPS = {"larevolt": larevolt, "bigtwo": bigtwo, "president": president}


def measure(game: Game, deals: int, seed: int, number: int) -> dict[str, Effect]:
    """An experiment goes by its number, as its functions can't be sent to another process."""
    return run(TIPS[game.name].experiments(game)[number], deals, seed)


def main(game_name: GameName, preset: Preset = None, deals: int = 1000, seed: int = 1) -> None:
    game = game_from(game_name, None, PLAYERS, preset)
    with ProcessPoolExecutor() as pool:
        numbers = range(len(TIPS[game.name].experiments(game)))
        parts = [pool.submit(measure, game, deals, seed, number) for number in numbers]
        if game.name == "larevolt":
            parts.append(pool.submit(larevolt.exchange_favours_the_winner, deals, seed))
    effects = {name: effect for part in parts for name, effect in part.result().items()}

    figures = {name: effect.to_json() for name, effect in effects.items()}
    for name, figure in figures.items():
        (wins, error), (setback, its_error) = figure["wins"], figure["setback"]
        print(f"{name:28} wins {wins:+5.1f} ± {error}  setback {setback:+.2f} ± {its_error}")

    weights = sha256(get_data("cardshed.bots", f"weights/{game.name}.safetensors")).hexdigest()
    tips = ",\n".join(f"    {json.dumps(name)}: {json.dumps(one)}" for name, one in figures.items())
    file = EFFECTS / f"{game.name}.{preset or next(iter(game.presets), 'standard')}.json"
    file.write_text(f'{{\n  "weights": "{weights}",\n  "tips": {{\n{tips}\n  }}\n}}\n')


if __name__ == "__main__":
    typer.run(main)
