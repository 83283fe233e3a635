from contextlib import closing
from copy import deepcopy
from pathlib import Path
from random import Random

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from cardshed import bots
from cardshed.bots.features.choices import BEATERS
from cardshed.bots.features.decision import Decision
from cardshed.bots.features.memory import Memory
from cardshed.bots.features.threats import HAND_WIDTH
from cardshed.bots.network import Network
from cardshed.lab.training.calibration import calibrate
from cardshed.lab.training.dealer import Dealer
from cardshed.lab.training.hands import HIDDEN_WIDTH, RANK_COUNTS_AT, OpenHands
from cardshed.lab.training.layers import CAN_ROUND, rounded
from cardshed.lab.training.lessons import Round
from cardshed.lab.training.losses import player_loss
from cardshed.lab.training.models import Critic, Observations, Player, Widths, log_policy
from cardshed.lab.training.selfplay import STEPS, Actor, Actors, Stage
from cardshed.lab.training.soap import Soap
from cardshed.lab.training.trainer import Trainer
from cardshed.rules import Action, BigTwo, Deal, Kind, LaRevolt, President, Result
from cardshed.rules.cards import parse_cards

FIRST_RELEASE = Path(__file__).parents[1] / "bots/first_release/bigtwo.safetensors"
LAREVOLT = Path(bots.__file__).with_name("weights") / "larevolt.safetensors"


def player_of(file):
    tensors = {name: tensor.t() for name, tensor in load_file(file).items()}
    player = Player(Widths.of(tensors))
    player.grow_from(tensors)
    return player


def played(game, tables, rounds=1):
    torch.manual_seed(1)
    actor, player = Actor(Stage(game, tables, Widths(), "cpu"), "1"), Player(Widths())
    weights = torch.nn.utils.parameters_to_vector(player.parameters()).detach().numpy()
    return [actor.play(weights)[0] for _ in range(rounds)], player


def observations(game):
    [steps], _ = played(game, tables=1)
    return Observations.of(*map(torch.from_numpy, steps.sight[:5]))


def trained(trainer, rounds=1):
    with trainer.running(tables=4) as train_round:
        for _ in range(rounds):
            train_round(10**6)
    trainer.save()
    return trainer


def test_the_saved_weights_give_the_same_outputs_without_torch(tmp_path):
    trainer = trained(Trainer(President(), tmp_path, seed=1))
    for layer in (trainer.player.state_out, trainer.player.action_out):
        torch.nn.init.normal_(layer.weight, std=0.1)
    trainer.save()
    trainer.player.grow_from({n: t.t() for n, t in load_file(trainer.weights).items()})
    seen = observations(President)

    expected = trainer.player(seen)[0].detach()[seen.owners == 0]
    expected[:, 1:] = expected[:, 1:].sigmoid()
    state, rivals = (rows[0].numpy().tobytes() for rows in seen[:2])
    actions = [row.numpy().tobytes() for row in seen.actions[seen.owners == 0]]
    outputs = Network(trainer.weights.read_bytes()).evaluate(Decision(state, rivals, actions))
    torch.testing.assert_close(torch.tensor(outputs), expected, atol=1e-5, rtol=0)


@torch.no_grad()
def test_rounded_networks_stay_close_to_the_exact_ones_and_leave_them_as_they_were():
    seen = observations(President)
    player, critic = Player(Widths()), Critic(40, seats=6)
    for layer in (player.state_out, player.action_out):
        torch.nn.init.normal_(layer.weight, std=0.1)

    for model, inputs in ((player, [seen]), (critic, [seen.state, seen.hidden])):
        exact = model(*inputs)[0]
        quick = rounded(model, *inputs)(*inputs)[0]
        assert (quick - exact).square().mean().sqrt() < 0.1 * exact.std(0).mean()
        assert torch.equal(quick, exact) != CAN_ROUND
        assert torch.equal(model(*inputs)[0], exact)


def test_a_seed_fixes_the_weights(tmp_path):
    def weights(seed, name):
        (tmp_path / name).mkdir()
        tensors = load_file(trained(Trainer(LaRevolt(), tmp_path / name, seed)).weights)
        return {layer: tensor.tolist() for layer, tensor in tensors.items()}

    assert weights(1, "a") == weights(1, "b") != weights(2, "c")


def test_two_processes_play_twice_the_decisions_and_different_ones(tmp_path):
    weights = torch.nn.utils.parameters_to_vector(Player(Widths()).parameters()).detach().numpy()
    with closing(Actors(Stage(President, 4, Widths(), "cpu"), "1", 2, tmp_path)) as actors:
        (one, _), (other, _) = actors.play(weights)
    assert len(one.sight.sizes) == len(other.sight.sizes) == 4 * (STEPS + 1)
    assert not np.array_equal(one.sight.hidden, other.sight.hidden)


def test_a_checkpoint_restores_the_run(tmp_path):
    stopped = trained(Trainer(BigTwo(), tmp_path, seed=1), rounds=2)
    resumed = Trainer(BigTwo(), tmp_path, seed=2)
    assert resumed.deals == stopped.deals > 0
    torch.testing.assert_close(resumed.player.state_dict(), stopped.player.state_dict())


def test_a_run_of_the_first_release_is_resumed_from_its_weights_and_its_count(tmp_path):
    (tmp_path / "bigtwo.safetensors").write_bytes(FIRST_RELEASE.read_bytes())
    torch.save({"deals": 1000, "cpu_seconds": 5.0}, tmp_path / "bigtwo.checkpoint")
    resumed, seen = Trainer(BigTwo(), tmp_path, seed=1), observations(BigTwo)
    assert (resumed.deals, resumed.seconds) == (1000, 5)
    torch.testing.assert_close(resumed.player(seen), player_of(FIRST_RELEASE)(seen))


def test_the_dealer_deals_every_preset_and_table_size_and_mixes_too():
    dealer = Dealer(President, Random(1))
    matches = [dealer.new_match(any_length=False) for _ in range(200)]
    assert {match.game for match in matches} > {President(**p) for p in President.presets.values()}
    assert {match.players for match in matches} == set(President.table_sizes)


def test_a_run_whose_weights_could_not_be_saved_is_not_taken_for_done(tmp_path):
    trainer = Trainer(BigTwo(), tmp_path, seed=1)
    trainer.deals = 100
    trainer.weights.mkdir()
    with pytest.raises(IsADirectoryError):
        trainer.save()
    assert Trainer(BigTwo(), tmp_path, seed=1).deals == 0


def test_a_run_from_weights_keeps_them_while_the_new_critic_catches_up(tmp_path):
    earlier = trained(Trainer(LaRevolt(), tmp_path, seed=1))
    (tmp_path / "next").mkdir()
    for _ in ("started", "resumed"):
        later = trained(Trainer(LaRevolt(), tmp_path / "next", seed=2, start=earlier.weights))
        torch.testing.assert_close(load_file(later.weights), load_file(earlier.weights))


def test_the_policy_adds_up_to_one_for_each_decision():
    seen = observations(BigTwo)
    chances = log_policy(torch.arange(len(seen.actions)) * 30.0, seen).exp()
    np.testing.assert_allclose(seen.total(chances), 1, atol=1e-6)


def test_the_seats_chances_of_first_place_add_up_to_one_and_some_moves_win():
    rounds, _ = played(BigTwo, tables=2, rounds=3)
    [lesson] = Round(rounds, Critic(12, seats=4), 0.85).lessons(1)
    np.testing.assert_allclose(lesson.worths[:, :, 0].sum(1), 1, atol=1e-5)
    assert pytest.approx([1, 0], abs=1e-6) in lesson.worths[:, 0, :2].tolist()


def test_the_sure_choices_that_are_kept_stand_for_those_that_are_left_out():
    [steps], _ = played(LaRevolt, tables=24)
    sure = steps.sight.facts[:, 0] == 0
    steps = steps._replace(chance=np.where(sure, 0.99, 0.3).astype(np.float32))
    learned = Round([steps], Critic(12, seats=4), 0.85)
    [whole], [thinned] = learned.lessons(1), learned.lessons(1, fewest=0.25)
    assert len(thinned.chosen) < 0.9 * len(whole.chosen)
    assert thinned.stands_for.sum() == pytest.approx(len(whole.chosen), rel=0.05)


def test_the_critic_sees_who_could_answer_the_play_on_the_table():
    hands = ("3C 9D 9H 4S", "TC TD 5C", "KH 2S 6D", "8C 8D 7S")
    deal = Deal(BigTwo(), [parse_cards(hand) for hand in hands], 0, Result((0,), (0, 1, 1, 1)))
    deal.apply(0, Action(Kind.PLAY, "9D 9H"))
    rows = OpenHands(deal, Memory.of(deal.view(None))).rows(1)
    at = RANK_COUNTS_AT + HAND_WIDTH
    beaters = [rows[seat * HIDDEN_WIDTH + at :][: len(BEATERS[0])] for seat in range(4)]
    assert beaters == [BEATERS[1], BEATERS[0], BEATERS[0], BEATERS[0]]


def test_with_nothing_to_gain_a_policy_is_drawn_back_to_its_teacher():
    rounds, player = played(BigTwo, tables=2)
    [lesson] = Round(rounds, Critic(12, seats=4), 0.85).lessons(1)
    lesson, teacher = lesson._replace(trust=0 * lesson.trust), Player(Widths())
    lesson = lesson._replace(drilled=0 * lesson.drilled)
    torch.nn.init.normal_(teacher.output.weight, std=3)

    def distance_after_a_step(loyal_to):
        pupil = deepcopy(player)
        player_loss(pupil, lesson, 0, loyal_to).backward()
        torch.optim.SGD([pupil.output.weight], lr=1).step()
        own, taught = (log_policy(p(lesson.seen)[0][:, 0], lesson.seen) for p in (pupil, teacher))
        return (own.exp() * (own - taught)).sum()

    assert distance_after_a_step(teacher) < distance_after_a_step(None)


def test_a_decision_counts_for_as_many_as_it_stands_for_and_a_drilled_one_has_no_teacher():
    rounds, player = played(LaRevolt, tables=1)
    [lesson], teacher = Round(rounds, Critic(12, seats=4), 0.85).lessons(1), Player(Widths())
    torch.nn.init.normal_(teacher.output.weight, std=3)
    assert lesson.drilled.mean() == pytest.approx(4 / 5)

    @torch.no_grad()
    def teachers_part(**changes):
        changed = lesson._replace(**changes)
        with_it, without = (player_loss(player, changed, 0, each) for each in (teacher, None))
        return float(with_it - without)

    undrilled = teachers_part(drilled=0 * lesson.drilled, stands_for=1 - lesson.drilled)
    assert undrilled > 0.001
    assert teachers_part() == pytest.approx(undrilled / 5, rel=0.01)
    assert teachers_part(stands_for=lesson.drilled) == 0


def test_in_earnest_every_seat_makes_its_preferred_move():
    torch.manual_seed(1)
    actor, player = Actor(Stage(BigTwo, 4, Widths(), "cpu"), "1"), Player(Widths())
    torch.nn.init.normal_(player.output.weight, std=30)
    weights = torch.nn.utils.parameters_to_vector(player.parameters()).detach().numpy()

    def worst_regret(in_earnest):
        steps, _ = actor.play(weights, in_earnest)
        seen = Observations.of(*map(torch.from_numpy, steps.sight[:5]))
        by_decision = player(seen)[0][:, 0].split(steps.sight.sizes.tolist())
        return max(each.max() - each[n] for each, n in zip(by_decision, steps.choice, strict=True))

    assert worst_regret(True) < 0.02 < worst_regret(False)


def test_calibrating_brings_the_chances_to_the_lessons_worths_and_changes_no_move():
    rounds, player = played(BigTwo, tables=2, rounds=3)
    [lesson] = Round(rounds, Critic(12, seats=4), 0.85).lessons(1)
    before = player(lesson.seen)[0]
    for _ in range(100):
        calibrate(player, lesson)
    after = player(lesson.seen)[0]

    def gap(outputs):
        return (outputs[lesson.chosen, 1].sigmoid() - lesson.worths[:, 0, 0]).mean().abs()

    assert gap(after) < 0.01 < 0.1 < gap(before)
    torch.testing.assert_close(after[:, [0, 2]], before[:, [0, 2]])


def test_the_end_of_a_run_changes_only_the_chances(tmp_path):
    trainer = Trainer(BigTwo(), tmp_path, seed=1)
    seen = observations(BigTwo)
    before = trainer.player(seen)[0]
    trainer.deals = 980_000
    with trainer.running(tables=4) as train_round:
        train_round(10**6)
    changed = (trainer.player(seen)[0] != before).any(0)
    assert changed.tolist() == [False, True, False]


def test_weights_of_the_same_game_keep_their_size_and_those_of_another_grow(tmp_path):
    for _ in ("started", "resumed"):
        refined = trained(Trainer(BigTwo(), tmp_path, seed=1, start=FIRST_RELEASE))
        assert refined.player.widths == Widths.of(load_file(FIRST_RELEASE)) != Widths()
        assert Network(refined.weights.read_bytes()).knows(BigTwo(**BigTwo.presets["taiwan"]))

    assert Trainer(President(), tmp_path, seed=1, start=LAREVOLT).player.widths == Widths()


def test_the_step_size_scales_how_far_the_player_moves(tmp_path):
    def moved(step_size):
        trainer = Trainer(LaRevolt(), tmp_path, seed=1)
        before = trainer.player.output.weight.detach().clone()
        with trainer.running(tables=1, step_size=step_size) as train_round:
            train_round(10**6)
        return float((trainer.player.output.weight.detach() - before).norm())

    assert moved(0.25) / moved(1) == pytest.approx(0.25, rel=0.1)


def test_a_round_follows_its_own_weights_and_passes_on_only_moves_that_count():
    player = player_of(LAREVOLT)
    weights = torch.nn.utils.parameters_to_vector(player.parameters()).detach().numpy()
    actor = Actor(Stage(LaRevolt, 16, player.widths, "cpu"), "1")
    actor.play(-weights)
    steps, _ = actor.play(weights)
    seen = Observations.of(*map(torch.from_numpy, steps.sight[:5]))
    chances = log_policy(player(seen)[0][:, 0], seen).exp().detach().numpy()
    chosen = seen.starts.numpy() + steps.choice

    assert np.abs(chances[chosen] - steps.chance).mean() < 0.05
    assert chances[chosen].min() < 1e-6, "a move that was drawn blindly is kept"
    own_round = slice(len(steps.choice) // (STEPS + 1), None)
    by_decision = np.split(chances, seen.starts[1:].numpy())[own_round]
    ruled_out = [(each < 1e-6).sum() for each in by_decision]
    assert max(ruled_out) <= 2, "the runner-up and the move that was drawn"
    assert min(map(len, by_decision)) == 2


def test_soap_fits_strongly_correlated_features():
    torch.manual_seed(1)
    inputs = torch.randn(200, 1) + 0.1 * torch.randn(200, 8)
    target, weights = 0.3 * torch.randn(8, 3), torch.zeros(8, 3, requires_grad=True)
    optimiser, losses = Soap([weights]), []
    for _ in range(300):
        loss = (inputs @ (weights - target)).square().mean()
        loss.backward()
        optimiser.step(0.02)
        losses.append(loss.item())
    assert losses[-1] < losses[0] / 100
