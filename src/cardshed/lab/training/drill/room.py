"""The drill as a room of self-play."""

from typing import NamedTuple

import numpy as np

from cardshed.bots.outcomes import SETBACK_WEIGHT, worst_setback
from cardshed.lab.training.drill.sights import Sights
from cardshed.lab.training.drill.tables import STILL_IN, Tables
from cardshed.lab.training.drill.turns import OVER
from cardshed.lab.training.rooms import Array, Overview, Sight
from cardshed.lab.training.table import Sequel
from cardshed.rules import Game


class Setting(NamedTuple):
    players: tuple[int, ...]
    """Table by table in turn. They must be dealt the whole deck."""
    engine_share: float
    """Of the engine's tables, those that stay for later deals and for house rules."""


DRILLS = {"larevolt": Setting((4,) * 11 + (3,), 0.12), "bigtwo": Setting((4,), 0.3)}


class Drill:
    def __init__(
        self, game: Game, count: int, random: np.random.Generator, played_out: float = 0.15
    ) -> None:
        """`played_out` is the share of deals that may go on once first place is taken."""
        self.tables = Tables(game, np.resize(DRILLS[game.name].players, count), random)
        self.deals = 0
        self._random = random
        self._played_out, self._lots = played_out, random.random(count)
        self._penalties = np.array([game.penalty(game.deck[:n]) for n in range(len(game.deck))])
        self._worst = np.zeros(max(game.table_sizes) + 1)
        self._worst[list(game.table_sizes)] = [worst_setback(game, n) for n in game.table_sizes]

    def observe(self) -> Sight:
        sight, self._moves = Sights(self.tables).for_player()
        self._starts = sight.starts
        return sight

    def foresee(self, actions: Array) -> tuple[Overview, Array, Array]:
        """What these rows of the last sight would lead to. No table moves.

        That is the next decision, or where the flag is set, the end of the deal and its outcome.
        """
        tried = self.tables.copies(self._starts.searchsorted(actions, "right") - 1)
        tried.move(np.arange(len(actions)), self._moves[actions])
        over = tried.turn == OVER
        return Sights(tried).for_critic(), over, self._outcomes(tried, over)

    def act(self, choice: Array) -> tuple[Array, Array]:
        tables = self.tables
        given_up = (tables.places.max(1) != STILL_IN) & (self._lots >= self._played_out)
        [at] = (~given_up).nonzero()
        tables.move(at, self._moves[self._starts + choice][at])
        over = tables.turn == OVER
        sequels = np.select((given_up, over), (Sequel.NOTHING, Sequel.RESULT), Sequel.ANOTHER)
        outcomes = np.zeros((*tables.hands.shape, 3), np.float32)
        outcomes[over] = self._outcomes(tables, over)

        [ended] = (given_up | over).nonzero()
        self.deals += len(ended)
        self._lots[ended] = self._random.random(len(ended))
        tables.deal(ended)
        return sequels.astype(np.int8), outcomes

    def _outcomes(self, tables: Tables, at: Array) -> Array:
        """As `bots.outcomes` has them. Without house rules, it is all one which cards are left."""
        places, cards = tables.places[at], np.bitwise_count(tables.hands[at])
        if tables.game.lowest_wins:
            setbacks = self._penalties[cards]
        else:
            setbacks = np.where(cards, tables.players[at, None] - 1, places.clip(0))
        first, share = places == 0, setbacks / self._worst[tables.players[at, None]]
        return np.stack((first, share, first - SETBACK_WEIGHT * share), 2)
