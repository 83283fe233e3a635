"""Whether the network's estimates come true, for the expert's moves and for poor ones."""

from random import Random
from statistics import fmean
from typing import NamedTuple

import typer

from cardshed.bots import Estimate, estimate
from cardshed.bots.outcomes import setback
from cardshed.cli.arguments import GameName, game_from
from cardshed.rules import Deal, Game, Match

ENOUGH = 200
"""Estimates, for a tenth of the scale to be judged."""


class Forecast(NamedTuple):
    estimate: Estimate
    won: bool
    setback: int


def forecasts(deal: Deal, poor_move: int | None, rng: Random) -> list[Forecast]:
    """Experts play the deal, and each choice for first place is a forecast.

    With `poor_move`, that choice is drawn from the other legal actions, and it alone counts.
    """
    made, choices = [], 0
    while deal.awaited:
        seat = deal.awaited[0]
        view = deal.view(seat)
        if len(view.legal) == 1:
            deal.apply(seat, view.legal[0])
            continue
        best, *others = estimate(view)
        chosen = rng.choice(others) if choices == poor_move else best
        if poor_move in (None, choices) and not view.position.places:
            made.append((seat, chosen))
        choices += 1
        deal.apply(seat, chosen.action)

    result = deal.result
    return [Forecast(e, result.order[0] == s, setback(deal.game, result, s)) for s, e in made]


def measure(game: Game, players: int, deals: int, poor: bool, rng: Random) -> list[Forecast]:
    match, made = Match(game, players), []
    for _ in range(deals):
        match = Match(game, players) if match.is_over else match
        made += forecasts(match.next_deal(rng), rng.randrange(24) if poor else None, rng)
    return made


def report(title: str, made: list[Forecast]) -> None:
    print(f"{title}\n  tenth  estimates  estimated  happened")
    gaps = []
    for tenth in range(10):
        group = [f for f in made if min(int(10 * f.estimate.first_place), 9) == tenth]
        if len(group) >= ENOUGH:
            said, won = fmean(f.estimate.first_place for f in group), fmean(f.won for f in group)
            gaps.append(100 * abs(said - won))
            print(f"  {tenth + 1:>5}  {len(group):>9,}  {said:>9.1%}  {won:>8.1%}")
    if gaps:
        print(f"  largest gap: {max(gaps):.1f} points")
    said, suffered = fmean(f.estimate.setback for f in made), fmean(f.setback for f in made)
    print(f"  mean setback: {said:.2f} estimated, {suffered:.2f} happened")


def main(game_name: GameName, players: int = 4, deals: int = 2000, seed: int = 1) -> None:
    game, rng = game_from(game_name, None, players), Random(seed)
    report("The expert's moves", measure(game, players, deals, False, rng))
    report("One other move in each deal", measure(game, players, deals, True, rng))


if __name__ == "__main__":
    typer.run(main)
