"""Everything about a deal that the whole table can see, and how each move changes it."""

from enum import StrEnum, auto
from typing import NamedTuple

from cardshed.rules.actions import Kind, Move
from cardshed.rules.game import Combination, Game, Result


class Phase(StrEnum):
    EXCHANGE = auto()
    PLAY = auto()
    OVER = auto()


class Exchange(NamedTuple):
    """An exchange that is still going on. Its cards are private, so they are not here."""

    payer: int
    receiver: int
    size: int
    offered: bool = False

    @property
    def awaited(self) -> int:
        return self.payer if self.offered else self.receiver


class Trick(NamedTuple):
    """A trick that has been cleared."""

    end: int
    """How long the log was at that moment."""
    winner: int
    top: Combination


class Position(NamedTuple):
    """It follows from the public part of the log, so it can give no hidden card away."""

    turn: int
    moves: int
    passed: tuple[int, ...]
    """The seats that have passed since the latest play."""
    counts: tuple[int, ...]
    first_deal: bool
    top: Combination | None = None
    owner: int | None = None
    reversed_by: int | None = None
    places: tuple[int, ...] = ()
    """The seats that have run out, in order."""
    tricks: tuple[Trick, ...] = ()
    exchanges: tuple[Exchange, ...] = ()
    result: Result | None = None

    @staticmethod
    def opening(
        game: Game, sizes: tuple[int, ...], starter: int, previous: Result | None
    ) -> "Position":
        """The position once the cards are dealt, before any tribute is paid."""
        tributes = game.tributes(previous) if previous else ()
        exchanges = tuple(Exchange(*tribute) for tribute in tributes)
        return Position(starter, 0, (), sizes, first_deal=previous is None, exchanges=exchanges)

    @property
    def reversed_order(self) -> bool:
        return self.reversed_by is not None

    @property
    def phase(self) -> Phase:
        if self.result:
            return Phase.OVER
        return Phase.EXCHANGE if self.exchanges else Phase.PLAY

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that may act: two exchanges go on at the same time."""
        if self.exchanges:
            return tuple(sorted(exchange.awaited for exchange in self.exchanges))
        return () if self.result else (self.turn,)

    def exchange_of(self, seat: int) -> Exchange | None:
        return next((e for e in self.exchanges if seat in (e.payer, e.receiver)), None)

    def after(self, game: Game, move: Move) -> "Position":
        """The position after a move, which is taken to be legal."""
        if move.kind is Kind.PASS:
            return self._after_pass(move.seat)
        if move.kind is Kind.PLAY:
            return self._after_play(game, move)
        return self._after_exchange(move)

    def _after_pass(self, seat: int) -> "Position":
        if self.top is None or self.owner is None:
            raise ValueError("a pass on an empty table")
        moves = self.moves + 1
        passed = (*self.passed, seat)
        following = _next_holder(self.counts, seat)
        if following != self.owner and following not in passed:
            # The commonest move of all, and this is much faster than `_replace`.
            return Position(following, moves, passed, *self[3:])

        return self._replace(
            turn=self.owner if self.counts[self.owner] else _next_holder(self.counts, self.owner),
            moves=moves,
            top=None,
            owner=None,
            passed=(),
            tricks=(*self.tricks, Trick(moves, self.owner, self.top)),
        )

    def _after_play(self, game: Game, move: Move) -> "Position":
        seat = move.seat
        play = game.combination(move.cards)
        if play is None:
            raise ValueError("a play that is no combination")
        counts = _changed(self.counts, seat, -len(move.cards))
        places, result = self.places, None
        if counts[seat] == 0:
            result = game.result((*places, seat), counts)
            places = result.order if result else (*places, seat)

        return Position(
            turn=_next_holder(counts, seat),
            counts=counts,
            first_deal=self.first_deal,
            moves=self.moves + 1,
            passed=(),
            top=play,
            owner=seat,
            reversed_by=seat if game.reverses(play) else self.reversed_by,
            places=places,
            tricks=self.tricks,
            result=result,
        )

    def _after_exchange(self, move: Move) -> "Position":
        exchange = self.exchange_of(move.seat)
        if exchange is None:
            raise ValueError(f"a {move.kind} by a seat that is in no exchange")
        counts, exchanges = self.counts, self.exchanges

        if move.kind is Kind.OFFER:
            exchanges = tuple(e._replace(offered=True) if e is exchange else e for e in exchanges)
        else:
            paid = exchange.size if move.kind is Kind.TRIBUTE else -exchange.size
            counts = _changed(_changed(counts, exchange.payer, -paid), exchange.receiver, paid)
            if move.kind is not Kind.TRIBUTE:
                exchanges = tuple(e for e in exchanges if e is not exchange)
        return self._replace(moves=self.moves + 1, counts=counts, exchanges=exchanges)


def _changed(counts: tuple[int, ...], seat: int, change: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + change, *counts[seat + 1 :])


def _next_holder(counts: tuple[int, ...], seat: int) -> int:
    for step in range(1, len(counts)):
        following = (seat + step) % len(counts)
        if counts[following]:
            return following
    raise ValueError("a move when nobody else holds cards")
