from random import Random

import pytest

from cardshed.bots import make_bot
from cardshed.bots.knowledge import unseen_cards
from cardshed.bots.sure_win import strongest_plays, sure_wins
from cardshed.rules import BigTwo, Kind, LaRevolt
from cardshed.rules.cards import in_deck_order
from tests.bots.positions import TABLES, deal_of, decisions, play


def test_unbeatable_plays_come_before_the_last_play():
    deal = deal_of(BigTwo(), "2S 2H 4C", "5C 6C 7D", "8C 9C TD")
    assert set(sure_wins(deal.view(0))) == {play("2S"), play("2H"), play("2H 2S")}


def test_two_beatable_plays_are_no_sure_win():
    deal = deal_of(BigTwo(), "2S 4C 6D", "5C 6C 7D", "8C 9C TD")
    assert sure_wins(deal.view(0)) == ()


def test_a_play_is_safe_when_every_rival_holds_too_few_cards():
    deal = deal_of(BigTwo(), "3C 3D 4C", "2S", "2H")
    assert sure_wins(deal.view(0)) == (play("3C 3D"),)


def test_the_ladder_lets_an_unseen_flush_spoil_the_best_straight():
    hands = ("TC JD QH KS AS 3C", "4C 5C 6D 7D 9H", "4D")
    assert sure_wins(deal_of(BigTwo(), *hands).view(0)) == (play("TC JD QH KS AS"),)
    assert sure_wins(deal_of(BigTwo(five_card_ladder=True), *hands).view(0)) == ()


def test_a_sure_win_can_lead_through_the_revolution():
    deal = deal_of(LaRevolt(), "X1 3C 3D 3H 2C 2D 9S", "5C 5D 5H", "6C 6D 6H")
    # The Joker has to go while it is still the strongest card, and the 2s only afterwards.
    assert sure_wins(deal.view(0)) == (play("X1"),)


def goes_out(view, hand, reversed_order, cards):
    """The definition, with no short cuts."""
    game, rest = view.game, tuple(card for card in hand if card not in cards)
    if not rest:
        return True
    made = game.combination(cards)
    reversed_order ^= game.reverses(made)
    longest = max(n for seat, n in enumerate(view.position.counts) if seat != view.seat)
    if len(cards) <= longest and game.plays(unseen_cards(view), made, reversed_order):
        return False
    leads = game.plays(rest, None, reversed_order)
    return any(goes_out(view, rest, reversed_order, lead.cards) for lead in leads)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_solver_agrees_with_trying_every_sequence(game, players):
    found = 0
    for _, view in decisions(game, players, deals=12):
        if len(view.hand) <= 6:
            plays = [action for action in view.legal if action.kind is Kind.PLAY]
            order = view.position.reversed_order
            expected = tuple(a for a in plays if goes_out(view, view.hand, order, a.cards))
            assert sure_wins(view) == expected
            found += len(expected)
    assert found > 10


@pytest.mark.parametrize("game", [BigTwo(), BigTwo(five_card_ladder=True)])
def test_the_strongest_plays_beat_all_that_any_play_beats(game):
    rng = Random(1)
    for _ in range(60):
        # Few ranks make straight flushes and full houses common.
        deck = rng.sample(game.deck[4 : rng.choice((36, 52))], 26)
        theirs, ours = in_deck_order(deck[: rng.randint(5, 16)]), in_deck_order(deck[16:])
        strongest = {size: strongest_plays(game, theirs, size) for size in range(1, 6)}
        for top in game.plays(ours, None, False):
            beaten = any(not game.objection(p, top, False) for p in strongest[len(top.cards)])
            assert beaten == bool(game.plays(theirs, top, False))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_expert_is_the_next_out_once_it_has_a_sure_win(game, players):
    promises = [
        (deal, len(view.position.places), view.seat)
        for deal, view in decisions(game, players, deals=4, bot="expert")
        if sure_wins(view)
    ]
    assert promises
    assert all(deal.result.order[place] == seat for deal, place, seat in promises)


def test_the_expert_takes_the_only_sure_win():
    deal = deal_of(LaRevolt(), "X1 3C 3D 3H 2C 2D 9S", "5C 5D 5H", "6C 6D 6H")
    assert make_bot("expert").choose(deal.view(0)) == play("X1")
