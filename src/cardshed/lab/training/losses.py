"""What the two networks are pushed towards."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from cardshed.bots.features.threats import SHAPE_WIDTH
from cardshed.lab.training.models import Critic, Observations, Player, holding, log_policy
from cardshed.lab.training.selfplay import Lesson

_CLIP = 0.25
# Advantages have a spread of about a tenth, and a third of that once first place has gone.
_ADVANTAGE_SCALE = 10.0
_LATER_PLACE_SCALE = 20.0
_ESTIMATE_WEIGHT = 2.0
_GUESS_WEIGHT = 1.0


def player_loss(player: Player, seen: Observations, lesson: Lesson, entropy_bonus: float) -> Tensor:
    """PPO's clipped objective, the estimates of the chosen action, and a guess at hidden hands."""
    outputs, summary = player(seen)
    log_chances = log_policy(outputs[:, 0], seen)
    chosen = seen.starts + lesson.choice

    scale = torch.where(seen.first_place_open, _ADVANTAGE_SCALE, _LATER_PLACE_SCALE)
    advantage = lesson.advantage * lesson.weight * scale
    ratio = (log_chances[chosen] - lesson.log_chance).exp()
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage).mean()
    entropy = -(log_chances.exp() * log_chances).sum() / len(chosen)

    errors = cross_entropy(outputs[chosen, 1:], lesson.after, reduction="none").sum(1)
    hidden_hands = seen.hands[:, 1:, SHAPE_WIDTH:].flatten(1).float()
    guess: Tensor = (player.guess(summary) - hidden_hands).square().mean()
    estimates = (errors * lesson.played).mean()
    return _ESTIMATE_WEIGHT * estimates + _GUESS_WEIGHT * guess - gain - entropy_bonus * entropy


def critic_loss(critic: Critic, seen: Observations, lesson: Lesson) -> Tensor:
    log_first, setback = critic(seen)
    first = -log_first * lesson.before[:, :, 0] * seen.first_place_open[:, None]
    errors: Tensor = first + cross_entropy(setback, lesson.before[:, :, 1], reduction="none")
    return (errors * holding(seen)).sum(1).mean()
