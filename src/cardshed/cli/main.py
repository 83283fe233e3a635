"""The `cardshed` command."""

import typer

app = typer.Typer(
    help="LaRevolt and Big Two: a site, a terminal game and tools for bots.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
