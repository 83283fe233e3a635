"""Which positions show a tip at a glance, and which of their cards the tip is about."""

from collections.abc import Callable

from cardshed.coach.holdings import broken_up, five_card_hands, loose_cards
from cardshed.rules import Action, Cards, SeatView
from cardshed.rules.cards import without
from cardshed.rules.reading import Json

_FEWEST_CARDS = 5

Meant = Callable[[SeatView, Action, Action], Cards]
"""From a view, the advised move and the other: the cards to mark, or none for a poor example."""


def drawing(tip: str, view: SeatView, advised: Action, other: Action) -> Json | None:
    marked = _MEANT[tip](view, advised, other)
    if not marked or len(view.hand) < _FEWEST_CARDS:
        return None
    game, position = view.game, view.position
    rivals = [(view.seat + step) % view.players for step in range(1, view.players)]
    return {
        "hand": game.weakest_first(view.hand, position.reversed_order),
        "marked": game.weakest_first(marked),
        "table": game.weakest_first(position.top.cards) if position.top else [],
        "rivals": [position.counts[seat] for seat in rivals],
        "advised": {"type": advised.kind, "cards": game.weakest_first(advised.cards)},
        "other": {"type": other.kind, "cards": game.weakest_first(other.cards)},
    }


def _advised(view: SeatView, advised: Action, other: Action) -> Cards:
    return advised.cards


def _other(view: SeatView, advised: Action, other: Action) -> Cards:
    return other.cards


def _threes_beside(ranks: str, share: float) -> Meant:
    """At least that share of the other cards have these ranks."""

    def meant(view: SeatView, advised: Action, other: Action) -> Cards:
        threes = tuple(card for card in view.hand if card[0] == "3")
        rest = without(view.hand, threes)
        fitting = sum(card[0] in ranks for card in rest)
        return threes if fitting >= max(3, share * len(rest)) else ()

    return meant


def _split_set(view: SeatView, advised: Action, other: Action) -> Cards:
    split = broken_up(view.game, view.hand, advised.cards + other.cards)
    return split[0].cards if len(split) == 1 else ()


def _loose_card(view: SeatView, advised: Action, other: Action) -> Cards:
    is_loose = not without(advised.cards, loose_cards(view.game, view.hand))
    return advised.cards if is_loose else ()


def _gift_that_spares_a_set(view: SeatView, advised: Action, other: Action) -> Cards:
    splits = broken_up(view.game, view.hand, other.cards)
    return _loose_card(view, advised, other) if splits else ()


def _tribute_for_loose_cards(view: SeatView, tribute: Action, gift: Action) -> Cards:
    is_low = all(card[0] in "2345678" for card in gift.cards)
    return tribute.cards if is_low and _loose_card(view, gift, tribute) else ()


def _only_five(view: SeatView, advised: Action, other: Action) -> Cards:
    """With a second five-card hand, a reader couldn't tell what is being kept."""
    fives = five_card_hands(view.game, view.hand)
    return fives[0].cards if len(fives) == 1 else ()


def _five_spared_by_a_play(view: SeatView, advised: Action, other: Action) -> Cards:
    return _only_five(view, advised, other) if advised.cards else ()


def _buried_two(view: SeatView, advised: Action, other: Action) -> Cards:
    spends_a_two = any(card[0] == "2" for card in advised.cards)
    return () if spends_a_two else _only_five(view, advised, other)


def _small_set(view: SeatView, advised: Action, other: Action) -> Cards:
    return advised.cards if len(advised.cards) <= 3 else ()


_MEANT: dict[str, Meant] = {
    "revolt_with_low_cards": _threes_beside("24567", 0.75),
    "wait_with_high_cards": _threes_beside("TJQKAX", 0.7),
    "threes_last": _threes_beside("JQKAX", 1),
    "keep_low_sets": _split_set,
    "break_high_sets": _split_set,
    "pass_to_keep_a_set": _split_set,
    "shed_loose_cards": _advised,
    "save_the_jokers": _other,
    "give_loose_cards": _gift_that_spares_a_set,
    "give_rather_than_offer": _gift_that_spares_a_set,
    "exchange_favours_the_winner": _tribute_for_loose_cards,
    "cheap_card_before_a_two": _loose_card,
    "save_a_lone_two": _other,
    "spend_a_two_to_finish": _advised,
    "keep_a_straight": _only_five,
    "keep_a_flush": _five_spared_by_a_play,
    "keep_a_full_house": _only_five,
    "spare_twos_from_fives": _buried_two,
    "lead_sets_at_one_card": _small_set,
    "block_with_your_highest": _advised,
    "cut_the_penalty": _advised,
    "dump_the_most_cards": _advised,
}
