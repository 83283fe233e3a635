import pytest

from cardshed.bots import estimate
from cardshed.bots.knowledge import exchanged_cards, unseen_cards
from cardshed.rules import (
    Action,
    BigTwo,
    Deal,
    Kind,
    LaRevolt,
    Malformed,
    Result,
    SeatView,
    parse_cards,
)
from tests.bots.positions import deal_of


def after_tribute() -> Deal:
    """Seat 3 pays two Aces to seat 0, and seat 2 a King to seat 1."""
    hands = ["2C 3C 4C 5C", "6C 7C 8C", "9C TC KC", "JC AC AD"]
    previous = Result((0, 1, 2, 3), (1, 0, 0, 0))
    return Deal(LaRevolt(), [parse_cards(hand) for hand in hands], 3, previous)


def test_unseen_cards_are_neither_held_nor_played():
    view = deal_of(BigTwo(), "3C 4C", "5C 6C", moves=("3C",)).view(1)
    assert set(BigTwo.deck) - set(unseen_cards(view)) == {"3C", "5C", "6C"}


def test_each_side_of_an_exchange_knows_what_it_handed_over():
    deal = after_tribute()
    deal.apply(0, Action(Kind.GIVE, "2C 3C"))
    assert exchanged_cards(deal.view(0)) == {3: {"2C", "3C"}}
    assert exchanged_cards(deal.view(3)) == {0: {"AC", "AD"}}
    assert exchanged_cards(deal.view(2)) == {1: {"KC"}}


def test_the_payer_knows_the_offered_cards_that_it_left():
    deal = after_tribute()
    deal.apply(1, Action(Kind.OFFER, "6C 7C"))
    deal.apply(0, Action(Kind.OFFER, "2C 3C 4C"))
    deal.apply(2, Action(Kind.PICK, "7C"))
    deal.apply(3, Action(Kind.PICK, "3C 4C"))
    assert exchanged_cards(deal.view(3)) == {0: {"AC", "AD", "2C"}}
    assert exchanged_cards(deal.view(0)) == {3: {"3C", "4C"}}


@pytest.mark.parametrize(
    "change",
    [
        {"hand": ["5C", "5C"]},
        {"hand": ["5C", "3C"]},
        {"hand": ["5C", "X1"]},
        {"hand": ["5C", "6C", "7C"]},
        {"sizes": [99, 2]},
        {"sizes": [1, 2]},
        *(
            {"legal": [{"type": "play", "cards": cards}, {"type": "pass"}]}
            for cards in (["X1"], ["2S"], ["5C", "5C"], ["5C", "6C"], [])
        ),
    ],
)
def test_a_view_whose_cards_do_not_add_up_is_refused(change):
    view = deal_of(BigTwo(), "3C 4C", "5C 6C", moves=("3C",)).view(1)
    with pytest.raises(Malformed):
        estimate(SeatView.from_json(view.to_json() | change | {"previous": None}))
