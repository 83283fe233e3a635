from copy import deepcopy

import numpy as np
import pytest
import torch

from cardshed.bots.features.threats import HAND_WIDTH
from cardshed.lab.training.calibration import calibrate
from cardshed.lab.training.lessons import Round
from cardshed.lab.training.losses import player_loss
from cardshed.lab.training.models import REWARD, Correction, Player, Widths, log_policy
from cardshed.lab.training.selfplay import STEPS
from cardshed.lab.training.soap import Soap
from cardshed.rules import BigTwo, LaRevolt
from tests.lab.selfplay import played


def whole_lesson(rounds, lambda_):
    """Always in the same order."""
    torch.manual_seed(1)
    [lesson] = Round(rounds, lambda_, "cpu").lessons(1)
    return lesson


def passes(lesson):
    return (lesson.seen.actions[:, HAND_WIDTH] > 0).float()


def favouring(lesson, flags):
    """Edges that put the flagged moves 0.1 above the other close ones."""
    mean = lesson.seen.total(lesson.close * flags)[lesson.seen.owners]
    return 0.1 * (flags - mean) * (lesson.close > 0)


def test_the_seats_chances_of_first_place_add_up_to_one_and_some_moves_win():
    rounds, _ = played(BigTwo, tables=2, rounds=3)
    [lesson] = Round(rounds, 0.85, "cpu").lessons(1)
    np.testing.assert_allclose(lesson.worths[:, :, 0].sum(1), 1, atol=1e-5)
    assert pytest.approx([1, 0], abs=1e-6) in lesson.worths[:, 0, :2].tolist()


def test_the_sure_choices_that_are_kept_stand_for_those_that_are_left_out():
    [steps], _ = played(LaRevolt, tables=24)
    sure = steps.sight.facts[:, 0] == 0
    steps = steps._replace(chance=np.where(sure, 0.99, 0.3).astype(np.float32))
    learned = Round([steps], 0.85, "cpu")
    [whole], [thinned] = learned.lessons(1), learned.lessons(1, fewest=0.25)
    assert len(thinned.chosen) < 0.9 * len(whole.chosen)
    assert thinned.stands_for.sum() == pytest.approx(len(whole.chosen), rel=0.05)


def test_with_nothing_to_gain_a_policy_is_drawn_back_to_its_teacher():
    rounds, player = played(BigTwo, tables=2)
    [lesson] = Round(rounds, 0.85, "cpu").lessons(1)
    lesson, teacher = lesson._replace(trust=0 * lesson.trust), Player(Widths())
    lesson = lesson._replace(drilled=0 * lesson.drilled, edge=0 * lesson.edge)
    torch.nn.init.normal_(teacher.output.weight, std=3)

    def distance_after_a_step(loyal_to):
        pupil = deepcopy(player)
        player_loss(pupil, Correction(Widths()), lesson, 0, loyal_to).backward()
        torch.optim.SGD([pupil.output.weight], lr=1).step()
        own, taught = (log_policy(p(lesson.seen)[0][:, 0], lesson.seen) for p in (pupil, teacher))
        return (own.exp() * (own - taught)).sum()

    assert distance_after_a_step(teacher) < distance_after_a_step(None)


def test_a_decision_counts_for_as_many_as_it_stands_for_and_a_drilled_one_has_no_teacher():
    rounds, player = played(LaRevolt, tables=1)
    [lesson], teacher = Round(rounds, 0.85, "cpu").lessons(1), Player(Widths())
    torch.nn.init.normal_(teacher.output.weight, std=3)
    assert lesson.drilled.mean() == pytest.approx(4 / 5)

    @torch.no_grad()
    def teachers_part(**changes):
        changed = lesson._replace(**changes)
        with_it, without = (
            player_loss(player, Correction(Widths()), changed, 0, each) for each in (teacher, None)
        )
        return float(with_it - without)

    undrilled = teachers_part(drilled=0 * lesson.drilled, stands_for=1 - lesson.drilled)
    assert undrilled > 0.001
    assert teachers_part() == pytest.approx(undrilled / 5, rel=0.01)
    assert teachers_part(stands_for=lesson.drilled) == 0


def test_calibrating_brings_the_chances_to_the_lessons_worths_and_changes_no_move():
    rounds, player = played(BigTwo, tables=2, rounds=3)
    [lesson] = Round(rounds, 0.85, "cpu").lessons(1)
    before = player(lesson.seen)[0]
    for _ in range(100):
        calibrate(player, lesson)
    after = player(lesson.seen)[0]

    def gap(outputs):
        return (outputs[lesson.chosen, 1].sigmoid() - lesson.worths[:, 0, 0]).mean().abs()

    assert gap(after) < 0.01 < 0.1 < gap(before)
    torch.testing.assert_close(after[:, [0, 2]], before[:, [0, 2]])


def test_at_lambda_0_a_close_move_gains_its_edge_and_the_edges_cancel_out():
    lesson = whole_lesson(played(BigTwo, tables=2, rounds=3)[0], 0)
    chosen = lesson.close[lesson.chosen] > 0
    edges = lesson.edge[lesson.chosen[chosen]]
    assert edges.abs().mean() > 1e-3
    torch.testing.assert_close(lesson.gain[chosen, REWARD], edges)
    assert lesson.seen.total(lesson.close * lesson.edge).abs().max() < 1e-6


def test_worths_levels_and_edges_all_speak_of_the_deciding_seat():
    lesson = whole_lesson(played(BigTwo, tables=2, rounds=3)[0], 0.85)
    surprises = lesson.gain[:, REWARD] - lesson.edge[lesson.chosen]
    due = lesson.level[:, REWARD] + lesson.trust * surprises
    torch.testing.assert_close(lesson.worths[:, 0, REWARD], due)


def test_a_lucky_draw_is_not_credited_to_the_moves_before_it():
    [steps], _ = played(LaRevolt, tables=2)
    tables, chosen = len(steps.choice) // (STEPS + 1), steps.sight.starts + steps.choice
    # A critic that is never wrong: each table is worth what its draws have added so far.
    luck = np.random.default_rng(1).normal(size=len(steps.close)).astype(np.float32)
    luck -= np.add.reduceat(luck * steps.close, steps.sight.starts).repeat(steps.sight.sizes)
    luck *= steps.close > 0
    drawn = luck[chosen].reshape(-1, tables)
    before = (drawn.cumsum(0) - drawn).ravel()
    others = steps.close > 0
    others[chosen] = False
    after = (before.repeat(steps.sight.sizes) + luck)[others]
    values, foreseen = (np.tile(each[:, None, None], (1, 4, 3)) for each in (before, after))

    lesson = whole_lesson([steps._replace(values=values, foreseen=foreseen)], 1)
    assert lesson.gain[:, REWARD].std() > 0.3
    assert lesson.gain[:, REWARD] == pytest.approx(lesson.edge[lesson.chosen], abs=1e-4)


def test_the_policy_leans_to_the_move_that_the_critic_prefers_whichever_was_played():
    rounds, player = played(LaRevolt, tables=2)
    lesson = whole_lesson(rounds, 0.85)

    def passing_after_a_step(sign):
        edge = sign * favouring(lesson, passes(lesson))
        taught = lesson._replace(edge=edge, trust=0 * lesson.trust)
        pupil = deepcopy(player)
        player_loss(pupil, Correction(Widths()), taught, 0, None).backward()
        torch.optim.SGD([pupil.output.weight], lr=10).step()
        return log_policy(pupil(lesson.seen)[0][:, 0], lesson.seen).exp() @ passes(lesson)

    assert passing_after_a_step(1) > passing_after_a_step(0) > passing_after_a_step(-1)


def test_the_correction_learns_that_the_critic_overrates_passing():
    rounds, player = played(LaRevolt, tables=2)
    lesson = whole_lesson(rounds, 0.85)
    lesson = lesson._replace(edge=favouring(lesson, passes(lesson)), gain=0 * lesson.gain)
    correction, seen = Correction(Widths()), lesson.seen
    optimiser = Soap(correction.parameters())
    player.requires_grad_(False)
    for _ in range(150):
        player_loss(player, correction, lesson, 0, None).backward()
        optimiser.step(2e-3)

    corrected = lesson.edge + correction(seen.actions, player(seen)[2])
    corrected = corrected - seen.total(lesson.close * corrected)[seen.owners]
    assert lesson.close @ corrected.square() < 0.1 * lesson.close @ lesson.edge.square()
