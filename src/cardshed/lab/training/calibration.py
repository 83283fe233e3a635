"""Fitting the chances to the expert's own play.

In training, rivals try out second-best and blind moves, and so hold worse cards than they seem to.
Chances that were learned against them are too high against experts.
"""

import torch

from cardshed.lab.training.lessons import Lesson
from cardshed.lab.training.models import FIRST_PLACE, Player

CALIBRATING_LAMBDA = 0.97
"""The critic has learned against those rivals too, so here what really followed counts most."""
_STEP = 0.05
"""Of the way to what one lesson says, so that the luck of many is averaged."""
_CHANCE = 1
"""Its place among the player's outputs."""


@torch.no_grad()
def calibrate(player: Player, lesson: Lesson) -> None:
    """Stretches and shifts the logit of first place by Newton's method. No move changes."""
    is_open = lesson.first_place_open > 0
    logits = player(lesson.seen)[0][lesson.chosen[is_open], _CHANCE]
    chances, outcomes = logits.sigmoid(), lesson.worths[is_open, 0, FIRST_PLACE]
    inputs = torch.stack((logits, torch.ones_like(logits)))
    curvature = inputs * chances * (1 - chances) @ inputs.T + torch.eye(2, device=logits.device)
    stretch, shift = _STEP * torch.linalg.solve(curvature, inputs @ (outcomes - chances))
    player.output.weight[_CHANCE] *= 1 + stretch
    player.output.bias[_CHANCE] *= 1 + stretch
    player.output.bias[_CHANCE] += shift
