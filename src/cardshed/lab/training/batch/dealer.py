"""Which deals self-play gets: table sizes, the house rule, whole matches and offers."""

from dataclasses import replace
from random import Random

from cardshed.rules import Action, BigTwo, Deal, Game, Kind, Match, Result
from cardshed.rules.exchange import LARGEST_OFFER, cards_moved

_FULL_TABLES = 0.8
_LADDER_TABLES = 0.12
# Giving is never worse than offering, but people do offer, so picking has to be learned.
_OFFERS = 0.1


class Dealer:
    """It serves one table, with whole matches or with first deals alone."""

    def __init__(self, game: Game, rng: Random, whole_matches: bool) -> None:
        self.whole_matches = whole_matches
        self._rng = rng
        self._match = self._new_match(game)
        self._results: list[Result] = []

    def next_deal(self, result: Result | None) -> Deal:
        """The deal that follows one with this result."""
        if self.whole_matches and result:
            self._results.append(result)
            self._match = Match(self._match.game, self._match.players, earlier=self._results)
        if self._match.deals or self._match.is_over:
            self._match, self._results = self._new_match(self._match.game), []

        deal = self._match.next_deal(self._rng)
        for payer, receiver, *_ in deal.position.exchanges:
            if self._rng.random() < _OFFERS:
                tribute = cards_moved(deal.log, payer, Kind.TRIBUTE)
                spare = [card for card in deal.hands[receiver] if card not in tribute]
                deal.apply(receiver, Action(Kind.OFFER, self._rng.sample(spare, LARGEST_OFFER)))
        return deal

    def _new_match(self, game: Game) -> Match:
        rng = self._rng
        if isinstance(game, BigTwo):
            game = replace(game, five_card_ladder=rng.random() < _LADDER_TABLES)
        *smaller, full = game.table_sizes
        return Match(game, full if rng.random() < _FULL_TABLES else rng.choice(smaller))
