from random import Random

import pytest
import torch

from cardshed.bots.features.decision import encode
from cardshed.bots.features.memory import Memory
from cardshed.bots.network import Network
from cardshed.lab.training.models import Critic, Player, log_policy
from cardshed.lab.training.selfplay import observe, play
from cardshed.lab.training.soap import Soap
from cardshed.lab.training.tables import Table
from cardshed.lab.training.trainer import Trainer
from cardshed.rules import BigTwo, Kind, LaRevolt


def tables_of(game, count):
    rng = Random(1)
    return [Table(game, rng) for _ in range(count)]


@pytest.mark.parametrize("game", [LaRevolt(), BigTwo()])
def test_training_sees_the_features_that_a_bot_works_out_from_the_view(game):
    rng, kinds = Random(2), set()
    for table in tables_of(game, 40):
        for _ in range(100):
            assert table.decision == encode(table.view, Memory.of(table.view))
            kinds.add(table.actions[0].kind)
            table.act(rng.randrange(len(table.actions)))
    assert (Kind.GIVE in kinds) == isinstance(game, LaRevolt)


def test_the_saved_weights_give_the_same_outputs_without_torch(tmp_path):
    trainer = Trainer(BigTwo(), tmp_path, seed=1, tables=4)
    trainer.train_round(total_deals=100)
    trainer.save()
    (table,) = tables_of(BigTwo(), 1)

    expected = trainer.player(observe([table]))[0].detach()
    expected[:, 1:] = expected[:, 1:].sigmoid()
    distinct = table.decision._replace(actions=list(dict.fromkeys(table.decision.actions)))
    outputs = Network(trainer.weights.read_bytes()).evaluate(distinct)
    torch.testing.assert_close(torch.tensor(outputs), expected, atol=1e-5, rtol=0)


def test_a_seed_fixes_the_weights(tmp_path):
    def weights(seed, name):
        (tmp_path / name).mkdir()
        trainer = Trainer(LaRevolt(), tmp_path / name, seed, tables=4)
        trainer.train_round(total_deals=100)
        trainer.save()
        return trainer.weights.read_bytes()

    assert weights(1, "a") == weights(1, "b") != weights(2, "c")


def test_a_checkpoint_restores_the_run(tmp_path):
    stopped = Trainer(BigTwo(), tmp_path, seed=1, tables=4)
    for _ in range(2):
        stopped.train_round(total_deals=100)
    stopped.save()

    resumed = Trainer(BigTwo(), tmp_path, seed=2, tables=4)
    assert resumed.deals == stopped.deals > 0
    torch.testing.assert_close(resumed.player.state_dict(), stopped.player.state_dict())


def test_the_policy_adds_up_to_one_for_each_decision():
    seen = observe(tables_of(BigTwo(), 5))
    chances = log_policy(torch.arange(len(seen.actions)) * 30.0, seen).exp()
    assert [part.sum().item() for part in chances.split(seen.sizes.tolist())] == pytest.approx(
        [1] * 5
    )


def test_the_seats_chances_of_first_place_add_up_to_one_and_some_moves_win():
    torch.manual_seed(1)
    lessons = [lesson for _, lesson in play(tables_of(BigTwo(), 8), Player(), Critic(), steps=60)]
    for lesson in lessons:
        torch.testing.assert_close(lesson.before[:, :, 0].sum(1), torch.ones(8))
    assert [1, 0] in torch.cat([lesson.after for lesson in lessons]).tolist()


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
