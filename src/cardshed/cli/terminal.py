"""What all commands share: output, exit statuses and progress bars."""

from enum import IntEnum
from typing import NoReturn

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from cardshed.rules import Malformed, Refused


class Status(IntEnum):
    DONE = 0
    BROKE_A_RULE = 1
    UNUSABLE = 2
    """Wrong usage, or an empty or unreadable file."""

    @staticmethod
    def of(fault: Refused | Malformed) -> "Status":
        return Status.BROKE_A_RULE if isinstance(fault, Refused) else Status.UNUSABLE


def printable(text: str) -> str:
    """Text from outside, with whatever a terminal would act on spelled out instead."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def complain(message: str) -> None:
    typer.echo(printable(message), err=True)


def fail(message: str, status: Status = Status.UNUSABLE) -> NoReturn:
    complain(message)
    raise typer.Exit(status)


def progress() -> Progress:
    """A progress bar on standard error, drawn only where that is a terminal."""
    console = Console(stderr=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        disable=not console.is_terminal,
        transient=True,
        redirect_stdout=False,
    )
