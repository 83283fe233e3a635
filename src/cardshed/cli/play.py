"""`cardshed play`"""

import time
from random import Random, SystemRandom
from typing import Annotated

import typer
from rich.console import Console

from cardshed.bots import BOT_NAMES, Bot
from cardshed.cli.arguments import Options, Seed, bot_from, game_from
from cardshed.cli.narrator import Narrator
from cardshed.cli.typed_actions import HELP, read_typed
from cardshed.rules import PASS, Action, Match, Refused
from cardshed.rules.catalogue import GAMES
from cardshed.rules.display import display

YOU = 0
NAMES = ("You", "Maple", "Juniper", "Ginkgo")


def play(
    game_name: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help=" or ".join(GAMES))
    ] = None,
    players: int = 4,
    bot: Annotated[str, typer.Option(metavar="NAME", help=", ".join(BOT_NAMES))] = "medium",
    seed: Seed = None,
    options: Options = None,
) -> None:
    """Play a match against bots in the terminal."""
    console = Console(highlight=False)
    try:
        if game_name is None:
            game_name = _choose_game(console)
        match = Match(game_from(game_name, options, players), players)
        rng = SystemRandom() if seed is None else Random(seed)
        _play_match(console, match, bot_from(bot, rng.getrandbits(32)), rng)
    except (EOFError, KeyboardInterrupt):
        console.print("\nGoodbye.")


def _choose_game(console: Console) -> str:
    by_number = {str(number): name for number, name in enumerate(GAMES, start=1)}
    menu = ", ".join(f"{number} for {GAMES[name].title}" for number, name in by_number.items())
    while True:
        typed = _input(console, f"Which game? Type {menu}: ").replace(" ", "")
        if (name := by_number.get(typed, typed)) in GAMES:
            return name


def _play_match(console: Console, match: Match, bot: Bot, rng: Random) -> None:
    narrator = Narrator(console, NAMES[: match.players])
    console.print(f"[bold]{match.game.title}[/]  [dim]Type ? for help, quit to leave.")
    while not match.is_over:
        deal = match.next_deal(rng)
        narrator.begin(display(match, YOU))
        while awaited := deal.awaited:
            seat = awaited[-1]
            if seat == YOU:
                narrator.position(display(match, YOU))
                deal.apply(seat, _ask(console, match))
            else:
                if console.is_terminal and deal.hands[YOU]:
                    time.sleep(0.6)
                deal.apply(seat, bot.choose(deal.view(seat)))
            narrator.catch_up(display(match, YOU))
        narrator.result(display(match, YOU))
        if not match.is_over:
            _input(console, "[dim]Press Enter for the next deal.[/] ")


def _ask(console: Console, match: Match) -> Action:
    if match.deal.view(YOU).legal == (PASS,):
        return PASS
    while True:
        text = _input(console, "[bold yellow]>[/] ")
        if text in ("", "?", "h", "help"):
            console.print(HELP, markup=False)
            continue
        try:
            action = read_typed(text, display(match, YOU))
            match.deal.check(YOU, action)
        except (ValueError, Refused) as error:
            console.print(str(error), style="red", markup=False)
        else:
            return action


def _input(console: Console, prompt: str) -> str:
    try:
        text = console.input(prompt).strip().lower()
    except UnicodeDecodeError:
        # Some terminals erase only one byte of a suit sign.
        text = "\ufffd"
    if text in ("quit", "exit"):
        raise EOFError
    return text
