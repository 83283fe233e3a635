from pathlib import Path
from random import Random

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from cardshed.bots.features.choices import BEATERS
from cardshed.bots.features.decision import Decision
from cardshed.bots.features.memory import Memory
from cardshed.bots.features.threats import HAND_WIDTH
from cardshed.bots.network import Network
from cardshed.lab.training.dealer import Dealer
from cardshed.lab.training.hands import HIDDEN_WIDTH, RANK_COUNTS_AT, OpenHands
from cardshed.lab.training.layers import CAN_ROUND, rounded
from cardshed.lab.training.models import Critic, Player, Widths, log_policy
from cardshed.lab.training.soap import Soap
from cardshed.lab.training.trainer import Trainer
from cardshed.rules import Action, BigTwo, Deal, Kind, LaRevolt, President, Result
from cardshed.rules.cards import parse_cards
from tests.lab.selfplay import LAREVOLT, observations, player_of

FIRST_RELEASE = Path(__file__).parents[1] / "bots/first_release/bigtwo.safetensors"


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


def test_a_checkpoint_restores_the_run(tmp_path):
    stopped = trained(Trainer(BigTwo(), tmp_path, seed=1), rounds=2)
    resumed = Trainer(BigTwo(), tmp_path, seed=2)
    assert resumed.deals == stopped.deals > 0
    torch.testing.assert_close(resumed.player.state_dict(), stopped.player.state_dict())

    saved = torch.load(tmp_path / "bigtwo.checkpoint")["correction"]
    resumed.save()
    assert saved["weight"].any()
    assert torch.equal(
        torch.load(tmp_path / "bigtwo.checkpoint")["correction"]["weight"], saved["weight"]
    )


def test_a_checkpoint_without_a_correction_is_resumed(tmp_path):
    stopped = trained(Trainer(BigTwo(), tmp_path, seed=1))
    older = torch.load(file := tmp_path / "bigtwo.checkpoint")
    del older["correction"], older["optimisers"][2]
    torch.save(older, file)
    resumed = Trainer(BigTwo(), tmp_path, seed=1)
    torch.testing.assert_close(resumed.player.state_dict(), stopped.player.state_dict())
    assert trained(resumed).deals > stopped.deals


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


def test_the_critic_sees_who_could_answer_the_play_on_the_table():
    hands = ("3C 9D 9H 4S", "TC TD 5C", "KH 2S 6D", "8C 8D 7S")
    deal = Deal(BigTwo(), [parse_cards(hand) for hand in hands], 0, Result((0,), (0, 1, 1, 1)))
    deal.apply(0, Action(Kind.PLAY, "9D 9H"))
    rows = OpenHands(deal, Memory.of(deal.view(None))).rows(1)
    at = RANK_COUNTS_AT + HAND_WIDTH
    beaters = [rows[seat * HIDDEN_WIDTH + at :][: len(BEATERS[0])] for seat in range(4)]
    assert beaters == [BEATERS[1], BEATERS[0], BEATERS[0], BEATERS[0]]


def test_the_end_of_a_run_changes_only_the_chances(tmp_path):
    trainer = Trainer(BigTwo(), tmp_path, seed=1)
    seen = observations(BigTwo)
    before = trainer.player(seen)[0]
    trainer.deals = 980_000
    with trainer.running(tables=4) as train_round:
        train_round(10**6)
    changed = (trainer.player(seen)[0] != before).any(0)
    assert changed.tolist() == [False, True, False]


def test_weights_of_the_same_game_keep_their_widths_and_those_of_another_grow(tmp_path):
    for _ in ("started", "resumed"):
        refined = trained(Trainer(BigTwo(), tmp_path, seed=1, start=FIRST_RELEASE))
        deepened = player_of(FIRST_RELEASE).widths._replace(state_in=Widths().state_in)
        assert refined.player.widths == deepened != Widths()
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
