import pytest

from cardshed.rules import parse_card


@pytest.mark.parametrize("typed", ["TS", "ts", "10s", "10♠", " 10♠\ufe0f ", "T♤", "10 S"])
def test_a_card_is_read_as_people_type_it(typed):
    assert parse_card(typed) == "TS"


@pytest.mark.parametrize("typed", ["", "1S", "T", "X3", "TSS", "100S"])
def test_anything_else_is_no_card(typed):
    with pytest.raises(ValueError, match="is not a card"):
        parse_card(typed)
