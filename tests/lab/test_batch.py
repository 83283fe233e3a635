from random import Random

import numpy as np
import pytest

from cardshed.bots.features.decision import encode
from cardshed.bots.features.memory import Memory
from cardshed.bots.outcomes import setback, worst_setback
from cardshed.lab.training.batch import decisions
from cardshed.lab.training.batch.dealer import Dealer
from cardshed.lab.training.batch.tables import Tables
from cardshed.rules import BigTwo, Kind, LaRevolt, Result


def next_choice(deal):
    """Make the forced moves on the engine. Returns the next view, if the deal goes on."""
    while deal.awaited:
        view = deal.view(deal.awaited[0])
        if len(view.legal) > 1:
            return view
        deal.apply(view.seat, view.legal[0])
    return None


def shadowed(game, count, steps):
    """Random play in the arrays, with every move made on the engine's own deals too."""
    rng = Random(1)
    tables = Tables(game, [Dealer(game, rng, whole_matches=True) for _ in range(count)])
    for _ in range(steps):
        batch, deals, moves, turns = decisions.encode(tables), list(tables.deals), [], []
        for table, deal in enumerate(deals):
            view, own = next_choice(deal), batch.owners == table
            actions = [tables.moves.actions[move] for move in batch.moves[own]]
            rows = dict(zip(actions, map(bytes, batch.actions[own]), strict=True))
            turns.append((view, bytes(batch.state[table]), batch.rivals[table].tobytes(), rows))
            moves.append(rng.choice(batch.moves[own]))
            deal.apply(view.seat, tables.moves.actions[moves[-1]])
        endings = tables.act(np.array(moves))
        yield turns, [(deal, endings.get(table)) for table, deal in enumerate(deals)]


@pytest.mark.parametrize("game", [LaRevolt(), BigTwo()])
def test_training_sees_the_actions_and_features_that_a_bot_works_out_from_the_view(game):
    kinds, variants = set(), set()
    for turns, _ in shadowed(game, count=60, steps=200):
        for view, state, rivals, rows in turns:
            decision = encode(view, Memory.of(view))
            assert (state, rivals) == (decision.state, decision.rivals)
            assert rows.items() <= dict(zip(view.legal, decision.actions, strict=True)).items()
            assert sorted(rows.values()) == sorted(set(decision.actions))
            kinds.add(view.legal[0].kind)
            variants.add((view.players, view.game, view.position.reversed_order))
    assert ({Kind.GIVE, Kind.PICK} <= kinds) == isinstance(game, LaRevolt)
    assert len(variants) == 2 * len(game.table_sizes)


@pytest.mark.parametrize("game", [LaRevolt(), BigTwo()])
def test_deals_end_as_they_do_on_the_engine(game):
    ended = 0
    for _, deals in shadowed(game, count=10, steps=200):
        for deal, ending in deals:
            assert (next_choice(deal) is None) == (ending is not None)
            if result := deal.result:
                ended += 1
                worst = worst_setback(game, len(deal.hands))
                for seat in range(len(deal.hands)):
                    expected = [result.order[0] == seat, setback(game, result, seat) / worst]
                    assert ending[seat].tolist() == pytest.approx([*map(float, expected)])
    assert ended > 20


def test_a_dealer_of_whole_matches_deals_on_until_the_match_is_over():
    dealer = Dealer(LaRevolt(wins=3), Random(1), whole_matches=True)
    deal, firsts = dealer.next_deal(None), []
    for _ in range(7):
        firsts.append(deal.position.first_deal)
        seats = tuple(range(len(deal.hands)))
        deal = dealer.next_deal(Result(seats, tuple(int(seat == 0) for seat in seats)))
    assert firsts == [True, False, False, True, False, False, True]
