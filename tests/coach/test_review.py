from dataclasses import replace
from random import Random

import pytest

from cardshed.bots import make_bot
from cardshed.coach.grading import ERRORS
from cardshed.coach.review import review_deal
from cardshed.coach.verdict import verdict
from cardshed.rules import Action, BigTwo, Kind, LaRevolt, Match
from tests.positions import finished_match, match_where, moments


@pytest.mark.parametrize("game", [LaRevolt(), BigTwo()], ids=lambda game: game.name)
def test_cards_that_the_seat_has_not_seen_change_nothing(game):
    match = match_where(game, 4, lambda deal: len(deal.log) == 24)
    deal = match.deal
    hidden = [card for hand in deal.hands[1:] for card in hand]
    swapped = dict(zip(hidden, hidden[::-1], strict=True))

    other = Match(game, 4)
    other.add_deal(
        [[swapped.get(card, card) for card in hand] for hand in deal.dealt], deal.starter
    )
    for move in deal.log:
        other.deal.apply(move.seat, Action(move.kind, move.cards))

    assert other.deal.dealt != deal.dealt
    assert review_deal(match, 0, 0).decisions
    assert review_deal(other, 0, 0) == review_deal(match, 0, 0)


def test_every_choice_is_graded_and_nothing_else():
    choices = [
        (len(match.deals) - 1, len(match.deal.log))
        for match in moments(LaRevolt(), 3, seed=1)
        if match.deal.awaited[-1:] == (0,) and len(match.deal.view(0).legal) > 1
    ]
    match = finished_match(LaRevolt(), 3, seed=1)
    reviews = [review_deal(match, deal, 0) for deal in range(len(match.deals))]
    graded = [(deal, each) for deal, review in enumerate(reviews) for each in review.decisions]
    assert [(deal, each.position) for deal, each in graded] == choices
    assert {Kind.OFFER, Kind.PICK} & {each.judgement.played.kind for _, each in graded}


def reviews_of(bot):
    """Of deals against three experts."""
    bots = [make_bot(bot), *[make_bot("expert")] * 3]
    for seed in range(200):
        match = Match(BigTwo())
        deal = match.next_deal(Random(seed))
        while deal.awaited:
            deal.apply(deal.awaited[0], bots[deal.awaited[0]].choose(deal.view(deal.awaited[0])))
        yield review_deal(match, 0, 0)


def lost(review):
    return review.result.order[0] != 0


def test_a_weak_hand_played_well_is_put_down_to_the_cards():
    review = next(r for r in reviews_of("expert") if lost(r) and r.dealt_chance < 0.1)
    assert review.chance_lost == 0
    assert verdict(review).headline == "It was the cards"
    assert "a weak hand" in verdict(review).text
    assert verdict(replace(review, dealt_chance=0.5)).headline == "It was how the cards fell"


def test_a_strong_hand_thrown_away_is_put_down_to_the_move():
    review = next(r for r in reviews_of("random") if lost(r) and r.dealt_chance > 0.6)
    worst = review.turning_points[0]
    assert worst.judgement.grade in ERRORS
    assert verdict(review).headline == "It was a move"
    assert f"In trick {worst.trick}, " in verdict(review).text


def test_a_deal_that_has_not_reached_the_seat_has_nothing_to_judge():
    match = Match(BigTwo())
    match.next_deal(Random(0))
    assert verdict(review_deal(match, 0, 0)).headline == "Nothing to judge"
