"""Measures every tip, and writes the figures that the strategy pages show."""

import json
from hashlib import sha256
from pathlib import Path
from pkgutil import get_data

import typer

from benchmarks.strategy import bigtwo, larevolt
from benchmarks.strategy.forks import run

EFFECTS = Path(__file__).parents[2] / "web/src/strategy/effects.json"


def main(deals: int = 1000, seed: int = 1, out: Path = EFFECTS) -> None:
    weights = {
        game.name: sha256(get_data("cardshed.bots", f"weights/{game.name}.safetensors")).hexdigest()
        for game in (larevolt.GAME, bigtwo.GAME)
    }
    effects = {}
    for experiment in (*larevolt.EXPERIMENTS, *bigtwo.EXPERIMENTS):
        effects |= run(experiment, deals, seed)
    effects["exchange_favours_the_winner"] = larevolt.exchange_favours_the_winner(deals, seed)

    figures = {name: effect.to_json() for name, effect in effects.items()}
    for name, figure in figures.items():
        (wins, error), (setback, its_error) = figure["wins"], figure["setback"]
        print(f"{name:28} wins {wins:+5.1f} ± {error}  setback {setback:+.2f} ± {its_error}")
    tips = ",\n".join(f"    {json.dumps(name)}: {json.dumps(one)}" for name, one in figures.items())
    out.write_text(f'{{\n  "weights": {json.dumps(weights)},\n  "tips": {{\n{tips}\n  }}\n}}\n')


if __name__ == "__main__":
    typer.run(main)
