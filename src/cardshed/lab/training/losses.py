"""What the player, the critic and its correction are pushed towards."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy

from cardshed.bots.features.masks import RANK_SLOTS
from cardshed.lab.training.hands import RANK_COUNTS_AT
from cardshed.lab.training.lessons import Lesson
from cardshed.lab.training.models import (
    FIRST_PLACE,
    REWARD,
    SETBACK,
    Correction,
    Critic,
    Player,
    log_policy,
)

# Gains have a spread of about a tenth, and a third of that once first place has gone.
_GAIN_SCALE = 10.0
_LATER_PLACE_SCALE = 20.0
_SURPRISE_WEIGHT = 0.35
"""Among close moves. Less leaves less luck in what is learned, and more of the critic's errors."""
_DRILLED_WEIGHT = 1.5
"""Of the drill's decisions while first place is open, whose lessons hold the least luck."""
_LEVEL_WEIGHT = 1.5
_DIFFERENCE_WEIGHT = 15.0
_GUESS_WEIGHT = 0.5
_LOYALTY = 0.02
_RULED_OUT = -12.0
"""No move counts as less likely for the teacher than this logarithm, so that it can come back."""


def player_loss(
    player: Player,
    correction: Correction,
    lesson: Lesson,
    entropy_bonus: float,
    teacher: Player | None,
) -> Tensor:
    """The policy's gain, the estimates, and a guess at the hidden hands.

    A short run has seen too few deals to tell close moves apart as well as the weights that it
    refines. So it pays for each step away from that `teacher`, and only a clear gain is worth it.
    """
    seen = lesson.seen
    outputs, summary, units = player(seen)
    log_chances = log_policy(outputs[:, 0], seen)
    chances = log_chances.exp()

    scale = torch.where(lesson.first_place_open > 0, _GAIN_SCALE, _LATER_PLACE_SCALE)
    reward, misjudged = _reward(log_chances, correction(seen.actions, units), lesson)
    gain = scale * reward - misjudged - entropy_bonus * seen.total(chances * log_chances)
    gain = gain * (1 + (_DRILLED_WEIGHT - 1) * lesson.drilled * lesson.first_place_open)
    if teacher:
        gain = gain - _LOYALTY * _distance(log_chances, teacher, lesson)

    hidden_hands = seen.hidden[:, 1:, RANK_COUNTS_AT : RANK_COUNTS_AT + RANK_SLOTS].flatten(1)
    guessed = player.guess(summary)[:, : hidden_hands.shape[1]]
    guess: Tensor = (guessed - hidden_hands.float()).square().mean()
    estimates = _estimate_loss(outputs[:, 1:].sigmoid(), chances.detach(), lesson)
    return (
        estimates
        + _GUESS_WEIGHT * guess
        - (gain * lesson.stands_for).sum() / lesson.stands_for.sum()
    )


def _reward(log_chances: Tensor, corrections: Tensor, lesson: Lesson) -> tuple[Tensor, Tensor]:
    """By decision, a stand-in with the gradient of the policy's reward; and the correction's error.

    Close moves are compared by the critic, on the same hidden hands, which takes out most of the
    luck. What really followed the chosen one only adds what the critic didn't foresee.
    """
    seen, chosen, is_close = lesson.seen, lesson.chosen, lesson.close > 0
    corrections = corrections - seen.total(lesson.close * corrections)[seen.owners]
    edges = lesson.edge + corrections * is_close
    surprise = lesson.gain[:, REWARD] - edges[chosen]
    weight = lesson.trust * torch.where(is_close[chosen], _SURPRISE_WEIGHT, 1)
    expected = seen.total(log_chances.exp() * edges.detach())
    return expected + weight * surprise.detach() * log_chances[chosen], weight * surprise.square()


def _distance(log_chances: Tensor, teacher: Player, lesson: Lesson) -> Tensor:
    """By decision, from the teacher's policy. The drill sees enough deals to do without one."""
    held = lesson.drilled == 0
    seen, own = lesson.seen.at(held.nonzero()[:, 0]), log_chances[held[lesson.seen.owners]]
    with torch.no_grad():
        taught = log_policy(teacher(seen)[0][:, 0], seen).clamp(min=_RULED_OUT)
    return torch.zeros_like(lesson.trust).masked_scatter(
        held, seen.total(own.exp() * (own - taught))
    )


def _estimate_loss(estimates: Tensor, policy: Tensor, lesson: Lesson) -> Tensor:
    """The level of a decision's estimates, and how far the chosen action's lie from it.

    The luck of the hidden hands is most of the noise in the level. The critic takes it out of the
    gain, so the differences between actions are learned from that.
    """
    both = [FIRST_PLACE, SETBACK]
    units = torch.stack((torch.ones_like(lesson.setback_scale), lesson.setback_scale), 1)
    level = lesson.seen.total(policy[:, None] * estimates)
    # Unlikely choices are kept more often than others, so what came of them would bias the level.
    known = (lesson.level[:, both] / units).clamp(0, 1)
    level_error = binary_cross_entropy(level.clamp(0, 1), known, reduction="none")
    difference = estimates[lesson.chosen] - level
    difference_error = (difference - lesson.gain[:, both] / units).square() * lesson.played[:, None]
    return (_LEVEL_WEIGHT * level_error + _DIFFERENCE_WEIGHT * difference_error).sum(1).mean()


def critic_loss(critic: Critic, state: Tensor, hidden: Tensor, worths: Tensor) -> Tensor:
    judged, logits = critic(state, hidden)
    errors: Tensor = judged - worths
    # The gradient of a cross-entropy. That itself has no floor, as a worth can be below 0.
    first_place: Tensor = (errors[:, :, FIRST_PLACE].detach() * logits).sum(1)
    return (first_place + 2 * errors[:, :, SETBACK:].square().sum((1, 2))).mean()
