"""`cardshed simulate`"""

import json
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from cardshed.bots import BOT_NAMES, Bot
from cardshed.cli.arguments import GameName, Options, Seed, bot_from, game_from
from cardshed.cli.terminal import fail, progress
from cardshed.rules import Game, Match, to_record


def simulate(
    game_name: GameName,
    bots: Annotated[
        str, typer.Option(metavar="A,B,...", help=f"One for each seat: {', '.join(BOT_NAMES)}.")
    ],
    matches: Annotated[int, typer.Option(min=1, max=10**9)],
    seed: Seed = None,
    options: Options = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.jsonl", help="Write the records here, one a line.")
    ] = None,
) -> None:
    """Let bots play whole matches, and print how each seat did."""
    names = [name.strip() for name in bots.split(",")]
    game = game_from(game_name, options, len(names))
    rng = Random(None if seed is None else str(seed))
    players = [bot_from(name, rng.getrandbits(32)) for name in names]

    wins = [0] * len(names)
    deals = 0
    try:
        with (
            out.open("w", encoding="utf-8", newline="\n") if out else nullcontext() as file,
            progress() as bar,
        ):
            for _ in bar.track(range(matches), description="Playing"):
                match = play_match(game, players, rng)
                deals += len(match.deals)
                for seat in match.winners or ():
                    wins[seat] += 1
                if file:
                    file.write(json.dumps(to_record(match), separators=(",", ":")) + "\n")
    except OSError as error:
        fail(f"{out}: the file can't be written: {error.strerror}")

    # Records that go to standard output are not to be mixed with the summary.
    summary = sys.stderr if out == Path("/dev/stdout") else sys.stdout
    print(f"{game.title}: {matches} matches, {deals} deals", file=summary)
    for seat, (name, won) in enumerate(zip(names, wins, strict=True)):
        print(f"  seat {seat}  {name:<8}{won:>8} won {won / matches:>7.1%}", file=summary)


def play_match(game: Game, bots: Sequence[Bot], rng: Random) -> Match:
    match = Match(game, len(bots))
    while not match.is_over:
        deal = match.next_deal(rng)
        while awaited := deal.awaited:
            seat = awaited[0]
            deal.apply(seat, bots[seat].choose(deal.view(seat)))
    return match
