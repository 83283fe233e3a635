"""`cardshed train`"""

from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated

import typer

from cardshed.cli.arguments import GameName, game_from
from cardshed.cli.terminal import fail, printable, progress

if TYPE_CHECKING:
    from cardshed.lab.training.trainer import Trainer

_SAVE_SECONDS = 60


def train(
    game_name: GameName,
    deals: Annotated[int, typer.Option(min=1, help="How long the whole run is.")] = 1_000_000,
    seed: Annotated[int, typer.Option(min=0, max=2**63, help="Fixes the run.")] = 1,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the checkpoint and the weights go.")
    ] = Path("runs"),
    start: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Weights to improve, instead of random ones."),
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="How many processes play.")] = 1,
    step_size: Annotated[
        int,
        typer.Option(
            metavar="PERCENT", min=1, max=100, help="Less keeps more of well-trained weights."
        ),
    ] = 100,
) -> None:
    """Train the bots' network by self-play. The same command resumes a run that was stopped."""
    game = game_from(game_name, None, players=4)
    try:
        from cardshed.lab.training.trainer import BadCheckpoint, Trainer
    except ModuleNotFoundError as error:
        fail(f"Training needs {error.name}. In the checkout, run: pip install '.[train]'")

    try:
        out.mkdir(parents=True, exist_ok=True)
        trainer = Trainer(game, out, seed, start)
        if trainer.deals:
            print(f"Resuming after {trainer.deals:,} deals.", flush=True)
        _run(trainer, deals, jobs, step_size / 100)
    except BadCheckpoint as error:
        fail(str(error))
    except OSError as error:
        fail(f"{out}: the folder can't be used: {error.strerror}")
    print(printable(f"Done. In the arena, this bot is weights:{trainer.weights}"))


def _run(trainer: "Trainer", deals: int, jobs: int, step_size: float) -> None:
    with progress() as bar, trainer.running(jobs, step_size=step_size) as train_round:
        task = bar.add_task("Self-play", total=deals, completed=trainer.deals)
        saved = monotonic()
        while trainer.deals < deals:
            train_round(deals)
            bar.update(task, completed=trainer.deals)
            if trainer.deals >= deals or monotonic() - saved > _SAVE_SECONDS:
                trainer.save()
                saved = monotonic()
                bar.console.print(
                    f"Saved after {trainer.deals:,} deals and {trainer.seconds:,.0f} s."
                )
