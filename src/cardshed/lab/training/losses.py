"""What the two networks are pushed towards."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy, binary_cross_entropy_with_logits

from cardshed.bots.features.threats import SHAPE_WIDTH
from cardshed.bots.outcomes import SETBACK_WEIGHT
from cardshed.lab.training.models import (
    Critic,
    Observations,
    Player,
    half_precision,
    holding,
    log_policy,
)
from cardshed.lab.training.selfplay import Lesson

_CLIP = 0.25
# Advantages have a spread of about a tenth, and a third of that once first place has gone.
_ADVANTAGE_SCALE = 10.0
_LATER_PLACE_SCALE = 20.0
_LEVEL_WEIGHT = 2.0
_DIFFERENCE_WEIGHT = 20.0
_GUESS_WEIGHT = 1.0


def player_loss(player: Player, seen: Observations, lesson: Lesson, entropy_bonus: float) -> Tensor:
    """PPO's clipped objective, the estimates, and a guess at the hidden hands."""
    with half_precision():
        outputs, summary = player(seen)
        guessed = player.guess(summary)
    log_chances = log_policy(outputs[:, 0], seen)
    chosen = seen.starts + lesson.choice

    scale = torch.where(seen.first_place_open, _ADVANTAGE_SCALE, _LATER_PLACE_SCALE)
    advantage = (lesson.gain[:, 0] - SETBACK_WEIGHT * lesson.gain[:, 1]) * lesson.weight * scale
    ratio = (log_chances[chosen] - lesson.log_chance).exp()
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage).mean()
    entropy = -(log_chances.exp() * log_chances).sum() / len(chosen)

    estimates = _estimate_loss(outputs[:, 1:].sigmoid(), log_chances.detach().exp(), seen, lesson)
    hidden_hands = seen.hands[:, 1:, SHAPE_WIDTH:].flatten(1).float()
    guess: Tensor = (guessed - hidden_hands).square().mean()
    return estimates + _GUESS_WEIGHT * guess - gain - entropy_bonus * entropy


def _estimate_loss(
    estimates: Tensor, chances: Tensor, seen: Observations, lesson: Lesson
) -> Tensor:
    """The level of a decision's estimates, and how far the chosen action's lie from it.

    The luck of the hidden hands is most of the noise in the level. The critic takes it out of the
    gain, so the differences between actions are learned from that.
    """
    level = torch.zeros_like(lesson.gain).index_add(0, seen.owners, chances[:, None] * estimates)
    known = lesson.before[:, 0].clamp(0, 1)
    level_error = binary_cross_entropy(level.clamp(0, 1), known, reduction="none")
    difference = estimates[seen.starts + lesson.choice] - level
    difference_error = (difference - lesson.gain).square() * lesson.played[:, None]
    return (_LEVEL_WEIGHT * level_error + _DIFFERENCE_WEIGHT * difference_error).sum(1).mean()


def critic_loss(critic: Critic, seen: Observations, lesson: Lesson) -> Tensor:
    with half_precision():
        log_first, setback = critic(seen)
    first = -log_first * lesson.before[:, :, 0] * seen.first_place_open[:, None]
    later = binary_cross_entropy_with_logits(setback, lesson.before[:, :, 1], reduction="none")
    errors: Tensor = first + later
    return (errors * holding(seen)).sum(1).mean()
