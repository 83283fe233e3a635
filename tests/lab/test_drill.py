from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from cardshed.bots.features.house import house_of
from cardshed.bots.features.masks import TOP_RANK
from cardshed.bots.features.moves import MOVE_WIDTH
from cardshed.bots.features.threats import HAND_WIDTH
from cardshed.lab.training.drill.room import Drill
from cardshed.lab.training.rooms import EngineRoom
from cardshed.lab.training.table import Sequel, Table
from cardshed.rules import BigTwo, LaRevolt, Match

REVERSES = HAND_WIDTH + MOVE_WIDTH - 1


def on_the_engine(tables, index):
    """A real table with the cards that one of the drill's has just been dealt."""
    game, players = tables.game, int(tables.players[index])
    order, masks = house_of(game).orders[0], tables.hands[index, :players].tolist()
    starter = int(tables.turns.seat[tables.turn[index]])
    if forced_opening := int(tables.moves.mask[tables.top[index]]):
        starter = (starter - 1) % players
        masks[starter] |= forced_opening
    hands = [tuple(card for card in game.deck if order.mask([card]) & mask) for mask in masks]
    dealer = SimpleNamespace(
        new_match=lambda _: Match(game, players),
        deal=lambda match: Match.add_deal(match, hands, starter),
        rng=SimpleNamespace(random=lambda: 1),
    )
    return EngineRoom([Table(dealer, whole_matches=False)], seats=4)


@pytest.mark.parametrize("game", [LaRevolt(), BigTwo()])
def test_the_drill_shows_and_scores_every_decision_as_the_engine_does(game):
    random = np.random.default_rng(1)
    drill = Drill(game, 24, random, played_out=0.7)
    twins = [on_the_engine(drill.tables, index) for index in range(24)]
    met = Counter()
    for _ in range(130):
        sight = drill.observe()
        actions = np.split(sight.actions, sight.sizes.cumsum()[:-1])
        choice = np.array(
            [(rows[:, REVERSES] + random.random(len(rows))).argmax() for rows in actions]
        )
        met["Revolution"] += drill.tables.reversed.sum()
        sequels, outcomes = drill.act(choice)
        for index, twin in enumerate(twins):
            real = twin.observe()
            for part in ("state", "rivals", "hidden"):
                np.testing.assert_array_equal(getattr(sight, part)[index], getattr(real, part)[0])
            assert sight.facts[index, :4].tolist() == real.facts[0, :4].tolist()
            rows = real.actions.tolist()
            assert sorted(actions[index].tolist()) == sorted(rows)

            if sequels[index] != Sequel.NOTHING:
                chosen = rows.index(actions[index][choice[index]].tolist())
                [sequel], [outcome] = twin.act(np.array([chosen]))
                assert sequels[index] == sequel
                assert outcomes[index] == pytest.approx(outcome)
            if sequels[index] != Sequel.ANOTHER:
                twins[index] = on_the_engine(drill.tables, index)
            met[Sequel(sequels[index]), drill.tables.players[index]] += 1
    assert met[Sequel.RESULT, 4] > 20
    if game.name == "larevolt":
        assert min(met["Revolution"], met[Sequel.RESULT, 3], met[Sequel.NOTHING, 4]) > 0


def test_the_drill_deals_the_larger_hands_and_the_lead_to_every_seat_alike():
    tables = Drill(LaRevolt(), 6000, np.random.default_rng(1)).tables
    four = tables.players == 4
    starters = tables.turns.seat[tables.turn[four]]
    assert np.bincount(starters) / four.sum() == pytest.approx(0.25, abs=0.02)
    assert np.bitwise_count(tables.hands[four, starters]).mean() == pytest.approx(13.5, abs=0.03)
    jokers = np.bitwise_count(tables.hands[four] & TOP_RANK)
    assert jokers.mean(0) == pytest.approx(0.5, abs=0.03)
