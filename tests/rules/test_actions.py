import pytest

from cardshed.rules import Action, BigTwo, Kind
from tests.positions import deal_of


def test_an_action_is_taken_as_a_programmer_might_write_it():
    deal = deal_of(BigTwo(), "TC TS 2C", "2D")
    deal.apply(0, Action("play", ["10♠", "tc"]))
    assert deal.hands[0] == ("2C",)


@pytest.mark.parametrize(("kind", "cards"), [("fold", []), (Kind.PLAY, ["1C"]), (Kind.PLAY, [3])])
def test_what_is_no_kind_or_no_card_is_named(kind, cards):
    with pytest.raises(ValueError, match="is not a"):
        Action(kind, cards)
