"""The `cardshed` command."""

import typer

from cardshed.cli.arena import arena
from cardshed.cli.engine import engine
from cardshed.cli.play import play
from cardshed.cli.review import review
from cardshed.cli.serve import serve
from cardshed.cli.simulate import simulate
from cardshed.cli.train import train
from cardshed.cli.verify import verify

app = typer.Typer(
    help="LaRevolt and Big Two: a site, a terminal game and tools for bots.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

for command in (serve, play, simulate, verify, review, engine, arena, train):
    app.command()(command)
