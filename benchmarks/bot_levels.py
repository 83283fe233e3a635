"""Each level against a table of the level below, at every table size and with the house rule."""

import typer

from cardshed.lab.arena import measure
from cardshed.lab.contest import Contest
from cardshed.rules import BigTwo, LaRevolt

TABLES = {
    "LaRevolt, 4": (LaRevolt(), 4),
    "LaRevolt, 3": (LaRevolt(), 3),
    "Big Two, 4": (BigTwo(), 4),
    "Big Two, 3": (BigTwo(), 3),
    "Big Two, 2": (BigTwo(), 2),
    "Big Two, 4, ladder": (BigTwo(five_card_ladder=True), 4),
}
PAIRS = (("expert", "medium"), ("medium", "easy"))


def main(deals: int = 4000, matches: int = 192, seed: int = 2027, jobs: int | None = None) -> None:
    for table, (game, players) in TABLES.items():
        for bot, opponent in PAIRS:
            report = measure(Contest(game, players, bot, opponent, deals, matches, seed), jobs)
            print(
                f"{table:<19} par {1 / players:.1%}  {bot} against {opponent:<7}"
                f"deals {report.won:.1%}  matches {report.matches_won:.1%}",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
