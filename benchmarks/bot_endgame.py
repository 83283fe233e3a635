"""What the exact search gains for LaRevolt's last two players.

From the moment that two are left, each in turn searches while the other does not. Without search,
exactly one of the two would come last.
"""

from copy import deepcopy
from dataclasses import dataclass
from random import Random
from unittest.mock import patch

import typer

from cardshed.bots import Bot, make_bot
from cardshed.lab.contest import play_deal
from cardshed.lab.figures import Figure
from cardshed.rules import Action, Deal, LaRevolt, Match, SeatView


@dataclass(frozen=True)
class WithoutSearch:
    bot: Bot

    def choose(self, view: SeatView) -> Action:
        with patch("cardshed.bots.estimates.forced_win", lambda *_: None):
            return self.bot.choose(view)


EXPERT = make_bot("expert")
PLAIN = WithoutSearch(EXPERT)


def comes_last(start: Deal, seat: int, bot: Bot) -> bool:
    deal = deepcopy(start)
    play_deal(deal, [("expert", bot if other == seat else PLAIN) for other in range(4)])
    return deal.result.order[-1] == seat


def main(deals: int = 1000, seed: int = 1) -> None:
    rng, gains = Random(seed), []
    for _ in range(deals):
        deal = Match(LaRevolt()).next_deal(rng)
        while len(deal.position.places) < 2:
            deal.apply(deal.awaited[0], EXPERT.choose(deal.view(deal.awaited[0])))
        pair = [seat for seat, hand in enumerate(deal.hands) if hand]
        lasts = sum(comes_last(deal, seat, EXPERT) for seat in pair)
        gains.append(100 * (1 - lasts) / len(pair))
    print(f"Third place instead of last: {Figure.of(gains):+.1f} points")


if __name__ == "__main__":
    typer.run(main)
