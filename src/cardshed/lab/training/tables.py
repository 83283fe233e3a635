"""A table at which the network plays every seat, match after match."""

from dataclasses import replace
from operator import sub
from random import Random

from cardshed.bots.features.decision import (
    RIVAL_SLOTS,
    distinct_actions,
    encode,
    has_ladder,
    rival_slots,
)
from cardshed.bots.features.memory import Memory
from cardshed.bots.features.threats import HAND_WIDTH, Threats, deciders
from cardshed.bots.outcomes import worst_setback
from cardshed.rules import Action, BigTwo, Game, Kind, Match, SeatView
from cardshed.rules.exchange import LARGEST_OFFER

SEATS = RIVAL_SLOTS + 1

_FULL_TABLES = 0.8
_LADDER_TABLES = 0.12
# First deals have no exchange, and whole matches alone would hold too few of them.
_WHOLE_MATCHES = 0.08
# Giving is never worse than offering, but people do offer, so picking has to be learned.
_OFFERS = 0.1


class Table:
    """It always stands at a decision, with the features of that decision at hand."""

    def __init__(self, game: Game, rng: Random) -> None:
        self._game = game
        self._rng = rng
        self.deals = 0
        self._new_match()
        self._reach_decision()

    @property
    def is_spent(self) -> bool:
        """Whether first place has gone in a lone deal. Whole matches teach the later places."""
        return not self._whole_match and bool(self._deal.position.places)

    def outcomes(self) -> list[float]:
        """Two numbers a seat, once they are certain: first place, and its share of the setback."""
        position, game = self._deal.position, self._match.game
        worst = worst_setback(game, self._match.players)
        outcomes = [0.0] * (2 * SEATS)
        for place, seat in enumerate(position.places):
            outcomes[2 * seat : 2 * seat + 2] = place == 0, place / worst
        if position.result and game.lowest_wins:
            for seat, points in enumerate(position.result.points):
                outcomes[2 * seat + 1] = points / worst
        return outcomes

    def act(self, choice: int) -> list[float] | None:
        """Take one of `actions` and go on to the next decision. Returns how a deal ended."""
        if self.is_spent:
            self._new_deal()
        else:
            self._apply(self.view, self.actions[choice])
        return self._reach_decision()

    def _reach_decision(self) -> list[float] | None:
        ending = None
        while True:
            if self._deal.result:
                ending = self.outcomes()
                self._new_deal()
            view = self._deal.view(self._deal.awaited[0])
            if len(view.legal) == 1:
                self._apply(view, view.legal[0])
            elif view.legal[0].kind is Kind.GIVE and self._rng.random() < _OFFERS:
                self._apply(view, self._offer(view))
            else:
                self._observe(view)
                return ending

    def _apply(self, view: SeatView, action: Action) -> None:
        assert view.seat is not None
        self._memory.note(view.position.top, view.seat, action.kind, action.cards)
        self._deal.apply(view.seat, action)

    def _offer(self, view: SeatView) -> Action:
        spare = sorted({card for action in view.legal for card in action.cards})
        return Action(Kind.OFFER, self._rng.sample(spare, LARGEST_OFFER))

    def _observe(self, view: SeatView) -> None:
        assert view.seat is not None
        self.view = view
        self.decision = encode(view, self._memory)
        distinct = distinct_actions(view, self.decision)
        self.rows, self.actions = b"".join(distinct), list(distinct.values())
        self.seats = (view.seat, *rival_slots(view.position.counts, view.seat))
        self.first_place_open = not view.position.places
        self.hands = self._open_hands()

    def _open_hands(self) -> bytes:
        """For the critic: the hand in each of `seats`, against what the others really hold."""
        order, ladder = self._memory.order, has_ladder(self._match.game)
        hands = self._deal.hands
        masks = [0 if seat is None else order.mask(hands[seat]) for seat in self.seats]
        own = [deciders(order, mask, mask.bit_count(), ladder) for mask in masks]
        # No card is in two hands, so a seat's part can be taken out of the sum again.
        everyone = list(map(sum, zip(*own, strict=True)))
        return b"".join(
            [
                Threats(order, tuple(map(sub, everyone, mine))).describe(mask)
                if mask
                else bytes(HAND_WIDTH)
                for mask, mine in zip(masks, own, strict=True)
            ]
        )

    def _new_deal(self) -> None:
        self.deals += 1
        if self._whole_match and not self._match.is_over:
            self._shuffle()
        else:
            self._new_match()

    def _new_match(self) -> None:
        game, rng = self._game, self._rng
        if isinstance(game, BigTwo):
            game = replace(game, five_card_ladder=rng.random() < _LADDER_TABLES)
        *smaller, full = game.table_sizes
        self._match = Match(game, full if rng.random() < _FULL_TABLES else rng.choice(smaller))
        self._whole_match = rng.random() < _WHOLE_MATCHES
        self._shuffle()

    def _shuffle(self) -> None:
        self._deal = self._match.next_deal(self._rng)
        self._memory = Memory(self._match.game, self._match.players)
