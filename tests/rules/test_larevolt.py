from random import Random

from cardshed.rules import Kind, LaRevolt, Match, Move, Reason, Result
from tests.positions import action, deal_of, play, refusal


def larevolt(*hands):
    return deal_of(LaRevolt(), *hands)


def exchange():
    """Seat 0 won the last deal, and seat 3 came last."""
    hands = ("2C 3C 4C 5C AC", "2D 3D 4D", "6C 7C KH KS", "6D AS X1 AH")
    return deal_of(LaRevolt(), *hands, starter=3, previous=Result((0, 1, 2, 3), (1, 0, 0, 0)))


def test_only_three_twos_beat_the_threes_that_started_the_revolution():
    deal = larevolt("3C 3D 3H 9S", "AC AD AH KS", "2C 2D 2H 5S")
    play(deal, "3C 3D 3H")
    assert refusal(deal, "AC AD AH").reason is Reason.TOO_WEAK
    play(deal, "pass", "2C 2D 2H")
    assert deal.position.owner == 2


def test_four_threes_start_no_revolution():
    deal = larevolt("3C 3D 3H 3S 9S", "AC", "2C")
    play(deal, "3C 3D 3H 3S")
    assert not deal.position.reversed_order


def test_the_revolution_happens_on_a_players_last_cards_too():
    deal = larevolt("3C 3D 3H", "AC 5C", "2C 6C")
    play(deal, "3C 3D 3H", "pass", "pass", "AC", "2C")
    assert deal.position.owner == 2


def test_a_joker_is_not_wild():
    assert "never wild" in refusal(larevolt("9C X1", "2C", "3C"), "9C X1").message


def test_a_pass_is_not_binding():
    deal = larevolt("4C 5C", "KC 2C", "9C 2D")
    play(deal, "4C", "pass", "9C", "pass", "KC")
    assert deal.position.owner == 1


def test_an_unbeaten_last_play_hands_the_lead_to_the_next_seat_with_cards():
    deal = larevolt("AC", "4C 5C", "6C 7C")
    play(deal, "AC", "pass", "pass")
    assert (deal.awaited, deal.position.top) == ((1,), None)


def test_the_tribute_is_the_strongest_cards_with_suits_breaking_ties():
    assert exchange().log == (Move(3, Kind.TRIBUTE, ("AS", "X1")), Move(2, Kind.TRIBUTE, ("KS",)))


def test_only_the_very_cards_received_are_barred():
    deal = exchange()
    assert refusal(deal, "give AS 2C", seat=0).reason is Reason.JUST_RECEIVED
    deal.apply(0, action("give AC 2C"))
    assert deal.hands[3] == ("2C", "6D", "AC", "AH")


def test_the_payer_picks_from_an_offer_while_the_other_exchange_goes_on():
    deal = exchange()
    deal.apply(0, action("offer 2C 3C 4C"))
    assert deal.awaited == (1, 3)
    assert refusal(deal, "pick 2C 5C", seat=3).reason is Reason.NOT_OFFERED
    deal.apply(3, action("pick 3C 4C"))
    assert deal.hands[0] == ("2C", "5C", "AC", "AS", "X1")


def test_only_the_two_in_an_exchange_see_its_cards():
    assert exchange().view(1).to_json()["actions"] == [
        {"seat": 3, "type": "tribute", "count": 2},
        {"seat": 2, "type": "tribute", "cards": ["KS"]},
    ]


def test_the_spare_cards_go_to_any_two_neighbours():
    deals = [Match(LaRevolt()).next_deal(Random(seed)) for seed in range(40)]
    assert {deal.position.counts for deal in deals} == {
        (14, 14, 13, 13),
        (13, 14, 14, 13),
        (13, 13, 14, 14),
        (14, 13, 13, 14),
    }
