"""What a seat knows about the cards that it doesn't hold."""

from cardshed.rules import Card, Cards, Kind, SeatView
from cardshed.rules.exchange import cards_moved

_LONGEST_EXCHANGE = 6
"""Moves: two tributes, two offers and two picks."""


def unseen_cards(view: SeatView) -> Cards:
    """The cards that are in a rival's hand or were never dealt, in deck order."""
    seen = set(view.hand).union(*(move.cards for move in view.actions if move.kind is Kind.PLAY))
    return tuple(card for card in view.game.deck if card not in seen)


def exchanged_cards(view: SeatView) -> dict[int, set[Card]]:
    """By rival, the cards that the exchange showed it to hold. It may have played them since."""
    if view.previous is None:
        return {}
    for payer, receiver, _ in view.game.tributes(view.previous):
        if view.seat in (payer, receiver):
            log = view.actions[:_LONGEST_EXCHANGE]
            given = cards_moved(log, receiver, Kind.GIVE) or cards_moved(log, payer, Kind.PICK)
            if view.seat == receiver:
                return {payer: set(given)}
            shown = cards_moved(log, payer, Kind.TRIBUTE) + cards_moved(log, receiver, Kind.OFFER)
            return {receiver: set(shown).difference(given)}
    return {}
