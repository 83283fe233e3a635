"""`cardshed arena`"""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from cardshed.bots import BOT_NAMES
from cardshed.cli.arguments import GameName, Options, game_from
from cardshed.cli.terminal import Status, complain, fail, printable, progress
from cardshed.rules.reading import Json

if TYPE_CHECKING:
    from cardshed.lab.contest import Contest, Report

_BOTS_HELP = (
    f"The bot to measure and its opponent: {', '.join(BOT_NAMES)}, 'cmd:PROGRAM ARGS' for an "
    "outside program, or weights:FILE for a network from `cardshed train`."
)
_MATCHES_HELP = "How many of the deals go on to the end of their match. A tenth if left out."


def arena(
    game_name: GameName,
    bots: Annotated[str, typer.Option(metavar="A,B", help=_BOTS_HELP)],
    deals: Annotated[int, typer.Option(min=1, max=10**9, help="How many first deals to play.")],
    players: int = 4,
    matches: Annotated[int | None, typer.Option(min=0, help=_MATCHES_HELP)] = None,
    seed: Annotated[int, typer.Option(help="Fixes the shuffles and the bots' choices.")] = 0,
    options: Options = None,
    timeout: Annotated[
        int, typer.Option(min=1, max=3600, help="Seconds for each answer of an outside program.")
    ] = 10,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes. One a core if left out.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure one A against a table of Bs. Each shuffle is played once from every seat."""
    from cardshed.lab.arena import WorkerLost, measure
    from cardshed.lab.contest import BotFailed, Contest
    from cardshed.lab.entrants import BadEntrant, split_pair

    game = game_from(game_name, options, players)
    if matches is None:
        matches = max(deals // 10, 1)
    if matches > deals:
        fail("Each match starts with one of the deals, so --matches can't be more than --deals.")

    try:
        contest = Contest(game, players, *split_pair(bots), deals, matches, seed, timeout)
        with progress() as bar:
            task = bar.add_task("Playing", total=contest.shuffles * players)
            report = measure(contest, jobs, lambda: bar.advance(task, players))
    except (BadEntrant, WorkerLost) as error:
        fail(str(error))
    except BotFailed as failure:
        complain(f"{failure.name} {failure.fault}. The view was:")
        fail(json.dumps(failure.view), Status.BROKE_A_RULE)
    print(json.dumps(_document(contest, report)) if as_json else _summary(contest, report))


def _document(contest: "Contest", report: "Report") -> Json:
    return {
        "game": contest.game.name,
        "players": contest.players,
        "options": contest.game.options,
        "bots": [contest.bot, contest.opponent],
        "seed": contest.seed,
        "par": 1 / contest.players,
        "deals": report.deals,
        "deals_won": asdict(report.won),
        _finish(contest): asdict(report.finish),
        "matches": report.matches,
        "matches_won": asdict(report.matches_won) if report.matches_won else None,
    }


def _summary(contest: "Contest", report: "Report") -> str:
    table = f"{contest.bot} against {contest.players - 1} of {contest.opponent}"
    lines = [
        f"{contest.game.title}: {printable(table)} (par {1 / contest.players:.1%})",
        f"  first deals won  {report.won:.1%} of {report.deals:,}",
        f"  mean {_finish(contest):<12}{report.finish:.2f}",
    ]
    if report.matches_won:
        lines.append(f"  matches won      {report.matches_won:.1%} of {report.matches:,}")
    return "\n".join(lines)


def _finish(contest: "Contest") -> str:
    return "penalty" if contest.game.lowest_wins else "place"
