from itertools import combinations
from statistics import fmean

import pytest

from cardshed.bots import estimate
from cardshed.coach.grading import ERRORS, SOUND, Grade, judge
from cardshed.rules import Action, BigTwo, Kind, LaRevolt, President
from tests.bots.positions import TABLES, deal_of, decisions
from tests.positions import action, match_where


def test_the_experts_move_is_best():
    for _, view in decisions(BigTwo(), 4, deals=1):
        if len(view.legal) > 1:
            judgement = judge(view, estimate(view)[0].action)
            assert (judgement.grade, judgement.loss) == (Grade.BEST, 0)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_throwing_away_a_sure_win_is_a_mistake_or_worse(game, players):
    thrown = 0
    for _, view in decisions(game, players, deals=25, bot="greedy"):
        if len(view.hand) > 4 or len(view.legal) == 1 or view.position.places:
            continue
        estimates = estimate(view)
        for each in estimates if estimates[0].sure_win else ():
            grade = judge(view, each.action).grade
            assert grade is Grade.BEST if each.sure_win else grade in ERRORS
            thrown += not each.sure_win
    assert thrown > 3


def test_a_foul_that_could_wait_is_never_sound_and_saves_nothing_for_later():
    game = President(foul_finish=True)
    view = deal_of(game, "4C 5C", "2D", "6C 7C", moves=["4C"]).view(1)
    judgement = judge(view, action("2D"))
    assert judgement.grade not in SOUND
    assert str(judgement.reason).startswith("Don't finish on the 2")
    assert "later" not in str(judgement.reason)


def test_in_larevolt_the_suits_that_were_played_make_no_difference():
    view = deal_of(LaRevolt(), "5C 5D 5S 9C KC", "6C 7C", "8C 8D").view(0)
    listed, other = judge(view, action("5C 5D")), judge(view, action("5D 5S"))
    assert (other.grade, other.loss, other.best) == (listed.grade, listed.loss, listed.best)


@pytest.mark.parametrize("players", [3, 4])
def test_an_offer_is_judged_as_the_worst_gift_that_could_be_picked_from_it(players):
    deal = match_where(LaRevolt(), players, lambda deal: deal.position.exchanges).deal
    view = deal.view(deal.awaited[0])
    cards = view.game.weakest_first({card for give in view.legal for card in give.cards})
    for offer in (cards[:4], cards[-4:], cards[::3][:4]):
        picks = combinations(offer, len(view.legal[0].cards))
        gifts = [judge(view, Action(Kind.GIVE, pick)).outlook for pick in picks]
        worths = {gift: gift.first_place - gift.setback / (players - 1) / 4 for gift in gifts}
        offered = judge(view, Action(Kind.OFFER, offer)).outlook
        assert worths[offered] == min(worths.values())


@pytest.mark.parametrize("game", [LaRevolt(), BigTwo()], ids=lambda game: game.name)
def test_most_second_choices_are_within_the_noise_and_cost_less_than_last_ones(game):
    second, last = [], []
    for _, view in decisions(game, 4, deals=6, bot="expert"):
        if len(view.legal) > 3:
            ranked = estimate(view)
            second.append(judge(view, ranked[1].action))
            last.append(judge(view, ranked[-1].action))
    assert fmean(each.grade not in ERRORS for each in second) > 0.8
    assert fmean(each.loss for each in second) < fmean(each.loss for each in last)
