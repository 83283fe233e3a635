"""The same positions of Big Two, with another standing or another rule for penalties."""

from functools import cache

from cardshed.bots import make_bot
from cardshed.rules import BigTwo
from tests.bots.positions import decisions

EXPERT = make_bot("expert")


@cache
def choices():
    views = (view for _, view in decisions(BigTwo(), 4, deals=30, bot="expert"))
    level = [view._replace(standing=(0,) * 4) for view in views if len(view.legal) > 1]
    return [(view, EXPERT.choose(view).cards) for view in level]


def more_and_fewer(changed, count):
    """How often the expert's play has a higher count in the changed view, and a lower one."""
    gains = [count(EXPERT.choose(changed(view)).cards) - count(usual) for view, usual in choices()]
    return sum(gain > 0 for gain in gains), sum(gain < 0 for gain in gains)


def test_with_a_narrow_lead_near_the_limit_it_sheds_cards_rather_than_gamble():
    def near_the_limit(view):
        return view._replace(standing=tuple(42 if n == view.seat else 45 for n in range(4)))

    more, fewer = more_and_fewer(near_the_limit, len)
    assert more > 3 * fewer
    assert more >= 10


def test_where_each_2_doubles_the_penalty_it_plays_them_sooner():
    more, fewer = more_and_fewer(
        lambda view: view._replace(game=BigTwo(penalties="twos_double")),
        lambda cards: sum(card[0] == "2" for card in cards),
    )
    assert more > 3 * fewer
    assert more >= 5
