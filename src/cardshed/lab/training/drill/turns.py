"""How the engine passes the turn on, and what the features say of each turn, as arrays."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from cardshed.bots.features.decision import rival_slots, seat_flags, table_rows
from cardshed.lab.training.rooms import matrix
from cardshed.rules import Game, Kind, Move
from cardshed.rules.course import after
from cardshed.rules.position import Position
from cardshed.rules.tricks import move_on

OVER = -1
NOBODY = -1


class Turns:
    """A turn is a position without its cards: who is in, who has played or passed, who is next.

    The turn that follows a pass is the next one in the arrays.
    """

    def __init__(self, game: Game) -> None:
        seats = max(game.table_sizes)
        self.opening = np.zeros((seats + 1, seats), int)
        """By the number of players and the starter."""
        self.after_play = np.full((seats + 1, 2, 1 << seats, seats), OVER)
        """By the number of players, the order, a bit for each seat with cards, and who played."""
        positions: list[Position] = []
        for players in game.table_sizes:
            for order, holders, seat in product((0, 1), range(1, 1 << players), range(players)):
                counts = tuple(holders >> each & 1 for each in range(players))
                if trick := list(_all_pass(game, order, counts, seat)):
                    self.after_play[players, order, holders, seat] = len(positions)
                    positions += trick
                if all(counts) and not order:
                    self.opening[players, seat] = len(positions) - 1

        self.seat = np.array([each.turn for each in positions])
        self.leads = np.array([each.top is None for each in positions])
        rows = (table_rows(each, ladder=False) for each in positions)
        self.rows, self.more_rows = map(matrix, zip(*rows, strict=True))
        flags = [seat_flags(each, seat) for each, seat in product(positions, range(seats))]
        self.flags = matrix(flags, len(positions), seats)
        slots = (rival_slots(each.counts, each.turn)[: seats - 1] for each in positions)
        self.rivals = np.array([[NOBODY if s is None else s for s in each] for each in slots])


def _all_pass(game: Game, order: int, counts: tuple[int, ...], seat: int) -> Iterator[Position]:
    """From just after a seat's play up to the next lead, unless the play ends the deal."""
    places = tuple(each for each, count in enumerate(counts) if not count)
    top = game.combination(game.deck[:1])
    played = Position(seat, 1, (), counts, None, top, seat, seat if order else None, places)
    if not (places and game.result(played)):
        yield (position := move_on(played))
        while position.top:
            yield (position := after(game, position, Move(position.turn, Kind.PASS)))
