"""One table of self-play: the real engine, stopped at each decision that offers a choice."""

from enum import IntEnum, auto
from typing import NamedTuple

from cardshed.bots.features.decision import encode
from cardshed.bots.features.memory import Memory
from cardshed.bots.outcomes import reward, setback, setback_scale, worst_setback
from cardshed.bots.standing import prospects
from cardshed.lab.training.dealer import Dealer
from cardshed.lab.training.hands import OpenHands
from cardshed.rules import Match

_LATER_DEAL_WEIGHTS = (0.4, 2.5)
"""What a later deal is worth for itself, and what the match is. A first deal is all there is."""
_GIVEN_UP = 0.6
"""The share of first deals that stop once first place is taken, where less is left to learn."""


class Sequel(IntEnum):
    """What followed a decision."""

    ANOTHER = auto()
    RESULT = auto()
    NOTHING = auto()


class Facts(NamedTuple):
    seat: int
    players: int
    first_place_open: bool
    setback_scale: float
    """As a share of the worst setback."""
    drilled: bool = False


class Table:
    def __init__(self, dealer: Dealer, whole_matches: bool) -> None:
        self._dealer, self._whole_matches = dealer, whole_matches
        self.deals = 0
        self._begin(dealer.new_match(whole_matches))

    def observe(self) -> tuple[bytes, bytes, bytes, list[bytes], Facts]:
        """Rows for the state, the rivals, every hand and each distinct action; and some facts."""
        view, memory = self._view, self._memory
        memory.catch_up(view)
        state, rivals, actions = encode(view, memory)
        self._distinct = dict(zip(reversed(actions), reversed(view.legal), strict=True))
        assert view.seat is not None
        scale = setback_scale(view) / self._worst if memory.house.multiplies else 1
        facts = Facts(view.seat, view.players, not view.position.places, scale)
        return state, rivals, self._hands.rows(view.seat), list(self._distinct), facts

    def act(self, choice: int) -> tuple[Sequel, list[tuple[float, float, float]]]:
        """With a result come each seat's first place, share of the worst setback, and reward."""
        deal, seat = self._match.deal, self._view.seat
        assert seat is not None
        if self._stops_early and deal.position.places:
            self._next_deal()
            return Sequel.NOTHING, []
        deal.apply(seat, list(self._distinct.values())[choice])
        if self._reach_a_choice():
            return Sequel.ANOTHER, []
        outcomes = self._outcomes()
        self._next_deal()
        return Sequel.RESULT, outcomes

    def _next_deal(self) -> None:
        self.deals += 1
        goes_on = self._whole_matches and not self._match.is_over
        self._begin(self._match if goes_on else self._dealer.new_match(self._whole_matches))

    def _begin(self, match: Match) -> None:
        self._match = match
        self._memory = Memory(self._dealer.deal(match).view(None))
        self._hands = OpenHands(match.deal, self._memory)
        self._before = prospects(match.game, match.standing)
        self._worst = worst_setback(match.game, match.players)
        self._stops_early = not self._whole_matches and self._dealer.rng.random() < _GIVEN_UP
        self._reach_a_choice()

    def _reach_a_choice(self) -> bool:
        deal = self._match.deal
        while awaited := deal.awaited:
            self._view = view = deal.view(awaited[0])
            if len(view.legal) > 1:
                return True
            deal.apply(awaited[0], view.legal[0])
        return False

    def _outcomes(self) -> list[tuple[float, float, float]]:
        match, game, result = self._match, self._match.game, self._match.results[-1]
        seats, winners = range(match.players), match.winners
        if winners:
            chances = tuple((seat in winners) / len(winners) for seat in seats)
        else:
            chances = prospects(game, match.standing).chances
        for_deal, for_match = _LATER_DEAL_WEIGHTS if len(match.results) > 1 else (1, 0)
        return [
            (
                result.order[0] == seat,
                setback(game, result, seat) / self._worst,
                for_deal * reward(game, result, seat)
                + for_match * (chances[seat] - self._before.chances[seat]),
            )
            for seat in seats
        ]
