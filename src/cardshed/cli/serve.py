"""`cardshed serve`"""

from pathlib import Path
from typing import Annotated

import typer

from cardshed.cli.terminal import fail


def serve(
    host: Annotated[
        str | None, typer.Option(help="127.0.0.1 by default; 0.0.0.0 serves the home network.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="8000 by default; 0 takes any free one.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder for what the site stores.")
    ] = None,
) -> None:
    """Run the site."""
    # The server takes a second to import, which the other commands needn't wait for.
    from cardshed.server.launch import CannotStart, launch

    try:
        launch(host=host, port=port, data=data)
    except CannotStart as error:
        fail(str(error))
