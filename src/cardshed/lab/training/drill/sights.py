"""The rows of `features.decision` and of the critic's `hands`, for all of the drill's tables."""

from functools import cache, reduce
from random import Random

import numpy as np

from cardshed.bots.features.choices import ACTION_WIDTH
from cardshed.bots.features.decision import RIVAL_WIDTH, STATE_WIDTH
from cardshed.bots.features.memory import Memory
from cardshed.lab.training.drill.masks import mirrored, rank_shape
from cardshed.lab.training.drill.moves import listed
from cardshed.lab.training.drill.tables import STILL_IN, Tables
from cardshed.lab.training.drill.threats import (
    CARD_COUNT_ROWS,
    beaters,
    deciders,
    describe,
    holding,
)
from cardshed.lab.training.drill.turns import NOBODY
from cardshed.lab.training.hands import HIDDEN_WIDTH, HOLDING, PLACES
from cardshed.lab.training.rooms import Array, Overview, Sight, matrix, seats_from
from cardshed.lab.training.table import Facts
from cardshed.rules import Game, Match

_PLACES = matrix(PLACES)
_OWNS_AND_PASSED = slice(1, 3)
"""Among a seat's flags."""


class Sights:
    """Of the tables as they stand, until the next move.

    Seats count from the one that decides, and masks are in the order that is in force.
    """

    def __init__(self, tables: Tables) -> None:
        self._tables, self._suits = tables, tables.game.suits_matter
        self._match, self._standing = (rows.take(tables.players, 0) for rows in _level(tables.game))
        movers = tables.turns.seat[tables.turn]
        self._seats = seats_from(movers, tables.players, tables.hands.shape[1])
        self._present = self._seats < tables.players[:, None]
        hands = np.take_along_axis(tables.hands, self._seats, 1)
        self._hands = mirrored(hands, tables.reversed[:, None])
        self._hand, rivals = self._hands[:, 0].copy(), self._hands.T[1:]
        self._unseen = reduce(np.bitwise_or, rivals)
        self._longest = reduce(np.maximum, np.bitwise_count(rivals))
        self._theirs = deciders(self._unseen, self._longest)

    def for_player(self) -> tuple[Sight, Array]:
        """With that comes the move of each action's row."""
        state, hidden, facts = self.for_critic()
        actions, sizes, moves = self._actions()
        return Sight(state, self._rivals(), hidden, actions, sizes, facts), moves

    def for_critic(self) -> Overview:
        tables, seat = self._tables, self._seats[:, 0]
        is_open = tables.places.max(1) == STILL_IN
        known = {"seat": seat, "players": tables.players, "first_place_open": is_open}
        known |= dict.fromkeys(("setback_scale", "drilled"), np.ones(len(seat)))
        facts = np.column_stack([known[name] for name in Facts._fields])
        return Overview(self._state(), self._hidden(), facts.astype(np.float32))

    def _state(self) -> Array:
        tables, lying, turns = self._tables, self._tables.moves.lying, self._tables.turns
        hand, unseen, theirs, turn = self._hand, self._unseen, self._theirs, tables.turn
        top, own = (tables.reversed, tables.top), (np.arange(len(turn)), self._seats[:, 0])
        parts = [
            *(lying.row[top], turns.rows[turn], *self._seat_rows(*own)),
            *(*describe(hand, theirs, self._suits), *rank_shape(unseen)),
            *(beaters(theirs, lying.type[top], lying.bar[top]), lying.detail[top]),
            *(turns.more_rows[turn], holding(hand, self._suits), holding(unseen, self._suits)),
        ]
        return _joined(STATE_WIDTH, parts, [self._match, self._standing])

    def _seat_rows(self, at: Array, seat: Array) -> list[Array]:
        tables = self._tables
        cards = CARD_COUNT_ROWS.take(np.bitwise_count(tables.hands[at, seat]), 0)
        return [cards, tables.turns.flags[tables.turn[at], seat], np.zeros((len(at), 2), np.uint8)]

    def _rivals(self) -> Array:
        slots = self._tables.turns.rivals[self._tables.turn]
        at, seat = np.arange(len(slots)).repeat(slots.shape[1]), slots.ravel()
        parts = [*self._seat_rows(at, seat), self._tables.conduct[at, seat]]
        rows = _joined(RIVAL_WIDTH, parts, [self._standing.take(at, 0)])
        rows[seat == NOBODY] = 0
        return rows.reshape(*slots.shape, -1)

    def _actions(self) -> tuple[Array, Array, Array]:
        hand, unseen, theirs, longest = self._hand, self._unseen, self._theirs, self._longest
        moves, made = self._tables.moves, self._tables.moves.made
        at, move = listed(self._tables.legal)
        order, turning = self._tables.reversed[at], moves.reverses[move]
        left, theirs = hand[at] ^ mirrored(moves.mask[move], order), theirs.take(at, 0)
        breaks_set = (left & made.ranks[order, move] > 0).view(np.uint8)[:, None]
        left, turned = mirrored(left, turning), at[turning]
        theirs[turning] = deciders(mirrored(unseen[turned], turning[turning]), longest[turned])

        parts = [
            *(*describe(left, theirs, self._suits), made.row[order, move]),
            beaters(theirs, made.type[order, move], made.bar[order, move]),
            *(breaks_set, made.detail[order, move]),
        ]
        rows = _joined(ACTION_WIDTH, parts, [holding(left, self._suits)])
        if self._suits:
            # Moves that the network can't tell apart are one to it.
            keys = np.column_stack((at.astype(">u4")[:, None].view(np.uint8), rows))
            _, kept = np.unique(keys.view(f"V{keys.shape[1]}").ravel(), return_index=True)
            rows, at, move = rows.take(kept, 0), at[kept], move[kept]
        return rows, np.bincount(at), move

    def _hidden(self) -> Array:
        seats, hands = self._seats, self._hands
        tables, lying = self._tables, self._tables.moves.lying
        at, seat = np.arange(len(seats)).repeat(seats.shape[1]), seats.ravel()
        own = deciders(hands, np.bitwise_count(hands))
        others = reduce(np.bitwise_or, own.swapaxes(0, 1))[:, None] ^ own
        top, places = (tables.reversed[at], tables.top[at]), tables.places[at, seat]
        parts = [
            _PLACES.take(np.where(places == STILL_IN, HOLDING, places), 0),
            *describe(hands.ravel(), others.reshape(len(at), -1), self._suits),
            beaters(own.reshape(len(at), -1), lying.type[top], lying.bar[top]),
            tables.turns.flags[tables.turn[at], seat, _OWNS_AND_PASSED],
        ]
        rows = _joined(HIDDEN_WIDTH, parts, [self._standing.take(at, 0)])
        rows[~self._present.ravel()] = 0
        return rows.reshape(*seats.shape, -1)


@cache
def _level(game: Game) -> tuple[Array, Array]:
    """By the number of players, the rows for the match and for a seat before its first deal."""
    sizes = [max(size, min(game.table_sizes)) for size in range(max(game.table_sizes) + 1)]
    memories = [Memory(Match(game, size).next_deal(Random(0)).view(None)) for size in sizes]
    return matrix([m.match for m in memories]), matrix([m.standings[0] for m in memories])


def _joined(width: int, first: list[Array], last: list[Array]) -> Array:
    """Between the two lie features of house rules and later deals, which are all 0 here."""
    unused = width - sum(part.shape[1] for part in first + last)
    return np.concatenate((*first, np.zeros((len(first[0]), unused), np.uint8), *last), 1)
