from contextlib import closing

import numpy as np
import pytest
import torch

from cardshed.lab.training.drill.room import Drill
from cardshed.lab.training.hands import SEATS
from cardshed.lab.training.judge import Judge
from cardshed.lab.training.models import SETBACK, Critic, Player, Widths, log_policy
from cardshed.lab.training.selfplay import STEPS, Actor, Actors, Steps
from cardshed.lab.training.table import Facts, Sequel
from cardshed.rules import BigTwo, LaRevolt, President
from tests.lab.selfplay import LAREVOLT, player_of, seen_in, staged


def test_two_processes_play_twice_the_decisions_and_different_ones(tmp_path):
    stage, weights = staged(President, 4, Player(Widths()))
    with closing(Actors(stage, "1", 2, tmp_path)) as actors:
        (one, _), (other, _) = actors.play(weights)
    assert len(one.sight.sizes) == len(other.sight.sizes) == 4 * (STEPS + 1)
    assert not np.array_equal(one.sight.hidden, other.sight.hidden)


def test_in_earnest_every_seat_makes_its_preferred_move():
    torch.manual_seed(1)
    player = Player(Widths())
    torch.nn.init.normal_(player.output.weight, std=30)
    stage, weights = staged(BigTwo, 4, player)
    actor = Actor(stage, "1")

    def worst_regret(in_earnest):
        steps, _ = actor.play(weights, in_earnest)
        seen = seen_in(steps)
        by_decision = player(seen)[0][:, 0].split(steps.sight.sizes.tolist())
        return max(each.max() - each[n] for each, n in zip(by_decision, steps.choice, strict=True))

    assert worst_regret(True) < 0.02 < worst_regret(False)


def test_a_round_follows_its_own_weights_and_passes_on_only_moves_that_count():
    player = player_of(LAREVOLT)
    stage, weights = staged(LaRevolt, 16, player)
    actor = Actor(stage, "1")
    actor.play(-weights)
    steps, _ = actor.play(weights)
    seen = seen_in(steps)
    chances = log_policy(player(seen)[0][:, 0], seen).exp().detach().numpy()
    chosen = seen.starts.numpy() + steps.choice

    assert np.abs(chances[chosen] - steps.chance).mean() < 0.05
    assert chances[chosen].min() < 1e-6, "a move that was drawn blindly is kept"
    own_round = slice(len(steps.choice) // (STEPS + 1), None)
    by_decision = np.split(chances, seen.starts[1:].numpy())[own_round]
    ruled_out = [(each < 1e-6).sum() for each in by_decision]
    assert max(ruled_out) <= 2, "the runner-up and the move that was drawn"
    assert min(map(len, by_decision)) == 2


@torch.no_grad()
@pytest.mark.parametrize("game", [LaRevolt(), BigTwo()])
def test_the_judge_foresees_what_it_says_once_the_move_is_made(game):
    torch.manual_seed(1)
    random = np.random.default_rng(1)
    drill, results = Drill(game, 24, random, played_out=1), 0
    judge = Judge(Critic(32, seats=4), drill.observe().overview)
    for _ in range(70):
        sight = drill.observe()
        choice = random.integers(sight.sizes)
        foreseen = judge.values_after(drill, np.arange(len(sight.actions)))
        sequels, outcomes = drill.act(choice)
        values, ended = judge.values(drill.observe().overview), sequels == Sequel.RESULT
        values[ended] = outcomes[ended]
        np.testing.assert_allclose(foreseen[sight.starts + choice], values, atol=1e-5)
        results += ended.sum()
    assert results > 5


@torch.no_grad()
def test_the_judge_counts_seats_from_seat_0():
    torch.manual_seed(1)
    overview = Drill(LaRevolt(), 24, np.random.default_rng(1)).observe().overview
    critic = Critic(32, seats=4)
    critic.output.bias.view(3, -1)[SETBACK] = 10 * torch.arange(SEATS)
    setbacks = Judge(critic, overview).values(overview)[:, :, SETBACK]
    for row, (mover, players) in zip(setbacks, overview.facts[:, :2].astype(int), strict=True):
        steps_from_mover = (np.arange(players) - mover) % players
        assert row[:players] == pytest.approx(10 * steps_from_mover, abs=1)


def test_only_the_drills_close_moves_are_compared_and_only_while_first_place_is_open():
    stage, weights = staged(LaRevolt, 4, player_of(LAREVOLT))
    actor = Actor(stage, "1")
    steps = Steps.joined([actor.play(weights)[0] for _ in range(3)])
    facts, starts = Facts(*steps.sight.facts.T), steps.sight.starts
    counts = np.add.reduceat(steps.close > 0, starts, dtype=int)
    compared, may_be = counts > 0, facts.drilled * facts.first_place_open > 0

    assert (facts.drilled > facts.first_place_open).any()
    assert not compared[~may_be].any()
    assert counts[compared].min() == 2
    assert not compared[steps.chance > 0.99].any()
    assert compared[may_be & (abs(steps.chance - 0.5) < 0.3)].all()
    np.testing.assert_allclose(np.add.reduceat(steps.close, starts), compared, atol=1e-6)
