"""`cardshed train`: teach the network a game by self-play."""

from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from cardshed.cli.arguments import GameName, game_from
from cardshed.cli.terminal import fail, progress

_SAVE_SECONDS = 60


def train(
    game: GameName,
    deals: Annotated[
        int, typer.Option(min=1, help="How many deals the whole run plays.")
    ] = 800_000,
    seed: Annotated[int, typer.Option(min=0, max=2**63, help="Fixes the run.")] = 1,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the checkpoint and the weights go.")
    ] = Path("runs"),
) -> None:
    """Train the bots' network by self-play. The same command resumes a run that was stopped."""
    rules = game_from(game, None, players=4)
    try:
        from cardshed.lab.training.trainer import Trainer
    except ModuleNotFoundError as error:
        fail(f"Training needs {error.name}. Install it with: pip install 'cardshed[train]'")

    out.mkdir(parents=True, exist_ok=True)
    trainer = Trainer(rules, out, seed)
    with progress() as bar:
        task = bar.add_task("Deals", total=deals, completed=trainer.deals)
        saved = monotonic()
        while trainer.deals < deals:
            trainer.train_round(deals)
            bar.update(task, completed=trainer.deals)
            if trainer.deals >= deals or monotonic() - saved > _SAVE_SECONDS:
                trainer.save()
                saved = monotonic()
                typer.echo(f"Saved after {trainer.deals:,} deals, {trainer.cpu_seconds:,.0f} s.")
