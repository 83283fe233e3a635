"""The drill's tables, each stopped at a decision that offers a choice."""

from copy import copy

import numpy as np

from cardshed.bots.features.house import house_of
from cardshed.bots.features.memory import CONDUCT_WIDTH
from cardshed.lab.training.drill.moves import listed, moves_of
from cardshed.lab.training.drill.turns import OVER, Turns
from cardshed.lab.training.rooms import Array
from cardshed.rules import Game

STILL_IN = -1
_BY_TABLE = ("players", "hands", "places", "conduct", "reversed", "top", "turn", "_held", "legal")
"""Every array that has a row for each table."""


class Tables:
    """Hands are masks in the normal order. An argument `at` names some of the tables."""

    def __init__(self, game: Game, players: Array, random: np.random.Generator) -> None:
        self.game, self.players, self._random = game, players, random
        self.moves, self.turns = moves_of(game), Turns(game)
        order, shape = house_of(game).orders[0], (len(players), max(game.table_sizes))
        self._deck = np.array([order.mask([card]) for card in game.deck], np.uint64)

        self.hands = np.zeros(shape, np.uint64)
        self.places = np.zeros(shape, int)
        self.conduct = np.zeros((*shape, CONDUCT_WIDTH), np.uint8)
        self.reversed, self.top, self.turn = np.zeros((3, len(players)), int)
        self._held = np.zeros((*shape, len(self.moves.opening)), np.uint64)
        """By seat, the choice of moves for which it has the cards."""
        self.legal = self._held[:, 0].copy()
        self.deal(np.arange(len(players)))

    def deal(self, at: Array) -> None:
        self.hands[at] = 0
        for players in np.unique(self.players[at]).tolist():
            tables = at[self.players[at] == players]
            decks = self._random.permuted(np.tile(self._deck, (len(tables), 1)), axis=1)
            sizes = np.array(self.game.hand_sizes(players))
            seats = np.arange(players) + self._random.integers(players, size=(len(tables), 1))
            hands = np.add.reduceat(decks, sizes.cumsum() - sizes, 1)
            self.hands[tables[:, None], seats % players] = hands
        self._held[at] = self._held_by(self.hands[at])
        self.places[at], self.conduct[at] = STILL_IN, 0
        self.reversed[at], self.top[at] = 0, self.moves.passing

        # The lead goes by lot among the seats that have a move to open with.
        openings = self._held[at] & self.moves.opening
        starter = (openings.any(2) * (1 + self._random.random(openings.shape[:2]))).argmax(1)
        self.turn[at] = self.turns.opening[self.players[at], starter]
        self.move(*self._forced(at, openings[np.arange(len(at)), starter]))

    def copies(self, at: Array) -> "Tables":
        """Of these tables, to move on without them. One may be named several times."""
        copies = copy(self)
        for name in _BY_TABLE:
            setattr(copies, name, getattr(self, name).take(at, 0))
        return copies

    def move(self, at: Array, moves: Array) -> None:
        """Make a move at each of these tables, and any forced ones after it."""
        while len(at):
            self._make(at, moves)
            at = at[self.turn[at] != OVER]
            answers = self.moves.answers[self.reversed[at], self.moves.grade[self.top[at]]]
            at, moves = self._forced(at, answers & self._held[at, self.turns.seat[self.turn[at]]])

    def _forced(self, at: Array, legal: Array) -> tuple[Array, Array]:
        self.legal[at] = legal
        choice, moves = listed(legal)
        forced = np.bincount(choice)[choice] == 1
        return at[choice[forced]], moves[forced]

    def _make(self, at: Array, made: Array) -> None:
        moves, turns = self.moves, self.turns
        seat, plays = turns.seat[self.turn[at]], made != moves.passing
        self.conduct[at, seat] += moves.conduct(self.reversed[at], self.top[at], made)
        self.turn[at] += 1  # As after a pass. Where a seat played, it is set again below.

        played, seat, made = at[plays], seat[plays], made[plays]
        self.hands[played, seat] = left = self.hands[played, seat] ^ moves.mask[made]
        self._held[played, seat] = self._held_by(left)
        out, turned = left == 0, played[moves.reverses[made]]
        self.places[played[out], seat[out]] = self.places[played[out]].max(1) + 1
        self.reversed[turned] ^= 1
        self.conduct[turned] = 0
        holders = np.packbits(self.hands[played] > 0, 1, "little")[:, 0]
        situation = self.players[played], self.reversed[played], holders, seat
        self.turn[played], self.top[played] = turns.after_play[situation], made
        self.top[at[turns.leads[self.turn[at]]]] = moves.passing

    def _held_by(self, hands: Array) -> Array:
        suits = hands.view(np.int64)
        held: Array = self.moves.fitting[0].take(suits & 0xF, 0)
        for rank, fitting in enumerate(self.moves.fitting[1:], start=1):
            held &= fitting.take(suits >> 4 * rank & 0xF, 0)
        return held
