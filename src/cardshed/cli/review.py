"""`cardshed review`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from cardshed.cli.record_files import read_records
from cardshed.cli.terminal import Status, complain, printable
from cardshed.coach.grading import Grade
from cardshed.coach.naming import capitalised, name_action
from cardshed.coach.review import Decision, Review, review_deal
from cardshed.coach.verdict import percent, verdict
from cardshed.rules import Malformed, Refused


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False)],
    seat: Annotated[int | None, typer.Option(min=0, help="Only this seat, counted from 0.")] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each decision.")
    ] = False,
) -> None:
    """Grade the decisions in a match record, and tell luck from skill."""
    status = Status.DONE
    for entry in read_records(file):
        try:
            match = entry.replay()
            if seat is not None and seat >= match.players:
                raise Malformed(f"a table of {match.players} has no seat {seat}")
        except (Refused, Malformed) as fault:
            complain(entry.describe(fault))
            status = max(status, Status.of(fault))
            continue

        if not as_json:
            print(printable(f"{entry.place}: {match.game.title}"))
        for deal in range(len(match.deals)):
            seats = range(match.players) if seat is None else [seat]
            reviews = [review_deal(match, deal, each) for each in seats]
            if as_json:
                _print_lines(deal, reviews)
            else:
                for each in reviews:
                    _print_review(deal, each)
    raise typer.Exit(status)


def _print_lines(deal: int, reviews: list[Review]) -> None:
    decisions = [decision for each in reviews for decision in each.decisions]
    for decision in sorted(decisions, key=lambda decision: decision.position):
        judgement = decision.judgement
        line = {
            "deal": deal,
            "action": decision.position,
            "seat": decision.view.seat,
            "grade": judgement.grade,
            "loss": round(judgement.loss, 4),
            "best": judgement.best.action.to_json(),
            "reason": judgement.reason,
            "chance": round(judgement.outlook.first_place, 4),
            "best_chance": round(judgement.best.first_place, 4),
        }
        print(json.dumps(line))


def _print_review(deal: int, reviewed: Review) -> None:
    said = verdict(reviewed)
    print(f"\nDeal {deal + 1}, seat {reviewed.seat}: {said.headline}\n{said.text}")
    for decision in reviewed.decisions:
        print(_describe(decision))
    if reviewed.decisions:
        print(f"  Decisions gave up {100 * reviewed.chance_lost:.0f} points of the chance to win.")


def _describe(decision: Decision) -> str:
    game, judgement = decision.view.game, decision.judgement
    where = f"trick {decision.trick}" if decision.trick else "exchange"
    chance = percent(judgement.outlook.first_place)
    played = capitalised(name_action(game, judgement.played))
    line = f"  {where:<9} {chance:>4}  {judgement.grade:<10}  {played}"
    if judgement.grade in (Grade.BEST, Grade.GOOD):
        return line
    better = f"{name_action(game, judgement.best.action)} ({percent(judgement.best.first_place)})"
    return f"{line}\n{'':30}Better: {better}. {judgement.reason}"
