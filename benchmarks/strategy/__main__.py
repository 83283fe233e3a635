"""Measures a game's tips under one preset, and writes the figures that its strategy page shows."""

import json
from hashlib import sha256
from pathlib import Path
from pkgutil import get_data

import typer

from benchmarks.strategy.forks import PLAYERS
from benchmarks.strategy.measuring import measure
from cardshed.cli.arguments import GameName, Preset, game_from

EFFECTS = Path(__file__).parents[2] / "web/src/strategy/effects"


def main(game_name: GameName, preset: Preset = None, deals: int = 1000, seed: int = 1) -> None:
    game = game_from(game_name, None, PLAYERS, preset)
    figures = {name: effect.to_json() for name, effect in measure(game, deals, seed).items()}
    for name, figure in figures.items():
        (wins, error), (setback, its_error) = figure["wins"], figure["setback"]
        print(f"{name:28} wins {wins:+5.1f} ± {error}  setback {setback:+.2f} ± {its_error}")

    weights = sha256(get_data("cardshed.bots", f"weights/{game.name}.safetensors")).hexdigest()
    tips = ",\n".join(f"    {json.dumps(name)}: {json.dumps(one)}" for name, one in figures.items())
    file = EFFECTS / f"{game.name}.{preset or next(iter(game.presets), 'standard')}.json"
    file.write_text(f'{{\n  "weights": "{weights}",\n  "tips": {{\n{tips}\n  }}\n}}\n')


if __name__ == "__main__":
    typer.run(main)
