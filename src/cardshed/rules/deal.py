"""One deal, from the dealt hands to the result."""

from collections.abc import Sequence

from cardshed.rules.actions import Action, Kind, Move
from cardshed.rules.cards import Cards, in_deck_order, without
from cardshed.rules.course import after, opening
from cardshed.rules.game import Game
from cardshed.rules.position import Result
from cardshed.rules.referee import check, legal_actions
from cardshed.rules.view import SeatView


class Deal:
    """It knows every hand, so it is never handed to a player: see `view`.

    Deals are made by a Match, which checks the hands and the starter.
    """

    def __init__(
        self,
        game: Game,
        hands: Sequence[Cards],
        starter: int,
        previous: Result | None = None,
        standing: tuple[int, ...] | None = None,
    ) -> None:
        self.game = game
        self.dealt = tuple(in_deck_order(hand) for hand in hands)
        self.starter = starter
        self._previous = previous
        self.standing = standing or (0,) * len(hands)
        """The match's standing, with this deal's points once it has a result."""
        self._sizes = tuple(len(hand) for hand in hands)
        self._hands = list(self.dealt)
        self._log: tuple[Move, ...] = ()
        # The exchange as each seat (None: a spectator) saw it. The rest of the log is public.
        self._exchange_seen: dict[int | None, tuple[Move, ...]] = dict.fromkeys(
            (*range(len(hands)), None), ()
        )
        self.position = opening(game, self._sizes, starter, previous)

        for exchange in self.position.exchanges:
            strongest = game.weakest_first(self.dealt[exchange.payer])[-exchange.size :]
            self._make(Move(exchange.payer, Kind.TRIBUTE, in_deck_order(strongest)))

    @property
    def hands(self) -> tuple[Cards, ...]:
        return tuple(self._hands)

    @property
    def log(self) -> tuple[Move, ...]:
        return self._log

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that may act now; none once the deal is over."""
        return self.position.awaited

    @property
    def result(self) -> Result | None:
        return self.position.result

    def check(self, seat: int, action: Action) -> None:
        """Raise Refused unless `apply` would accept the action."""
        hand = self._hands[seat] if 0 <= seat < len(self._hands) else ()
        check(self.game, self.position, seat, hand, self._log, action)

    def apply(self, seat: int, action: Action) -> None:
        """Take the action, or raise Refused and change nothing."""
        self.check(seat, action)
        self._make(Move(seat, action.kind, () if action.kind is Kind.PASS else action.cards))

    def view(self, seat: int | None) -> SeatView:
        """What the seat may know; with None, what a spectator may."""
        if seat not in self._exchange_seen:
            raise ValueError(f"this table has no seat {seat}")
        seen = self._exchange_seen[seat]
        actions = seen + self._log[len(seen) :]

        dealt: Cards = ()
        hand: Cards = ()
        legal: tuple[Action, ...] = ()
        if seat is not None:
            dealt = self.dealt[seat]
            hand = self._hands[seat] if self.position.counts[seat] else ()
            legal = legal_actions(self.game, self.position, seat, hand, actions)

        fixed = self.game, seat, self.standing, self._previous, self.starter, self._sizes
        # This is much faster than the constructor.
        return tuple.__new__(SeatView, (*fixed, dealt, actions, hand, legal, self.position))

    def _make(self, move: Move) -> None:
        if self.position.exchanges:
            self._exchange(move)
        elif move.cards:
            self._take(move.seat, move.cards)
        self._log += (move,)
        self.position = after(self.game, self.position, move)
        if self.position.result:
            result = self.game.scored(self.position.result, self._hands)
            self.position = self.position._replace(result=result)
            self.standing = tuple(map(sum, zip(self.standing, result.points, strict=True)))

    def _exchange(self, move: Move) -> None:
        exchange = self.position.exchange_of(move.seat)
        assert exchange is not None
        parties = (exchange.payer, exchange.receiver)
        face_down = Move(move.seat, move.kind, hidden=len(move.cards))
        for seat in self._exchange_seen:
            self._exchange_seen[seat] += (move if seat in parties else face_down,)

        if move.kind is not Kind.OFFER:
            source, target = parties if move.kind is Kind.TRIBUTE else reversed(parties)
            self._take(source, move.cards)
            self._hands[target] = in_deck_order(self._hands[target] + move.cards)

    def _take(self, seat: int, cards: Cards) -> None:
        self._hands[seat] = without(self._hands[seat], cards)
