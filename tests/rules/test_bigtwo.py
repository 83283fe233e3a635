from collections import Counter

import pytest

from cardshed.rules import BigTwo, Match, Reason, Result
from tests.positions import deal_of, play, refusal

LATER_DEAL = Result((0,), (0, 1))


def bigtwo(*hands, ladder=False):
    return deal_of(BigTwo(five_card_ladder=ladder), *hands, previous=LATER_DEAL)


def test_a_full_deck_holds_the_known_number_of_each_type():
    plays = BigTwo().plays(BigTwo.deck, None, False)
    assert Counter(play.type for play in plays) == {
        "single": 52,
        "pair": 78,
        "two_pairs": 2808,
        "triple": 52,
        "four": 13,
        "full_house": 3744,
        "straight": 8160,
        "flush": 5116,
        "straight_flush": 32,
    }


def test_a_flush_does_not_beat_a_straight():
    deal = bigtwo("3C 4D 5H 6S 7C KD", "3H 8H 9H JH 2H")
    play(deal, "3C 4D 5H 6S 7C")
    assert refusal(deal, "3H 8H 9H JH 2H").message == (
        "A flush doesn't beat a straight here: play a higher straight, or pass."
    )


def test_on_the_ladder_a_flush_beats_any_straight_and_no_straight_answers():
    deal = bigtwo("3C 4D 5H 6S 7C TC JD QD KD AD", "3H 4H 6H 8H 9H 2C", ladder=True)
    play(deal, "3C 4D 5H 6S 7C", "3H 4H 6H 8H 9H")
    assert refusal(deal, "TC JD QD KD AD").reason is Reason.TOO_WEAK


def test_a_straight_flush_upgrades_a_trick_of_straights():
    deal = bigtwo("3C 4D 5D 6S 7C TC JD QD KD AD", "4H 5H 6H 7H 8H 2C")
    play(deal, "3C 4D 5D 6S 7C", "4H 5H 6H 7H 8H")
    assert refusal(deal, "TC JD QD KD AD").reason is Reason.WRONG_TYPE


def test_a_straight_flush_needs_the_higher_top_card_to_go_on_a_straight():
    deal = bigtwo("5C 6D 7D 8S 9C KD", "4H 5H 6H 7H 8H")
    play(deal, "5C 6D 7D 8S 9C")
    assert refusal(deal, "4H 5H 6H 7H 8H").reason is Reason.TOO_WEAK


def test_the_higher_suit_decides_between_pairs_of_a_rank():
    deal = bigtwo("3C 3S 9C", "3D 3H")
    play(deal, "3C 3S")
    assert refusal(deal, "3D 3H").message.startswith("3♥ is below 3♠, as suits rank")


@pytest.mark.parametrize(
    ("cards", "sentence"),
    [
        ("JC QD KD AD 2S", "A straight can't hold a 2"),
        ("9C 9D 9H 9S JC", "Four of a kind is played alone"),
        ("9C 9D 9H JC", "Four cards must be two pairs"),
        ("9C 9D 9H 9S JC QD", "A play has five cards at most"),
    ],
)
def test_cards_that_form_no_type_are_told_why(cards, sentence):
    deal = bigtwo("9C 9D 9H 9S JC QD KD AD 2S", "3C")
    assert refusal(deal, cards).message.startswith(sentence)


def test_the_first_lead_of_a_match_holds_the_lowest_card():
    deal = deal_of(BigTwo(), "4D 9C", "5C 6C")
    assert refusal(deal, "9C").reason is Reason.MUST_INCLUDE_LOWEST
    assert [action.cards for action in deal.view(0).legal] == [("4D",)]


def test_players_tied_for_lowest_share_the_match():
    results = [Result((0,), (0, 2, 13)), Result((1,), (2, 0, 13))]
    assert Match(BigTwo(limit=20), 3, earlier=results).winners == (0, 1)
