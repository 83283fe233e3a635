"""What the two networks are pushed towards."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy

from cardshed.bots.features.masks import RANK_SLOTS
from cardshed.lab.training.hands import RANK_COUNTS_AT
from cardshed.lab.training.lessons import Lesson
from cardshed.lab.training.models import FIRST_PLACE, REWARD, SETBACK, Critic, Player, log_policy

_GAIN_SCALE = 10.0
# The spread of a move's gain: on the whole, and for a seat that plays only for a later place.
_USUAL_LUCK, _LEAST_LUCK = 0.12, 0.03
_LAST_CARDS = 12
"""With no more in all the hands, the next few moves settle first place."""
_LEVEL_WEIGHT = 1.5
_DIFFERENCE_WEIGHT = 15.0
_GUESS_WEIGHT = 0.5
_LOYALTY = 0.02
_RULED_OUT = -12.0
"""No move counts as less likely for the teacher than this logarithm, so that it can come back."""
_RANK_COUNTS = slice(RANK_COUNTS_AT, RANK_COUNTS_AT + RANK_SLOTS)


def player_loss(
    player: Player, lesson: Lesson, entropy_bonus: float, teacher: Player | None
) -> Tensor:
    """The policy's gain, the estimates, and a guess at the hidden hands.

    A short run has seen too few deals to tell close moves apart as well as the weights that it
    refines. So it pays for each step away from that `teacher`, and only a clear gain is worth it.
    """
    seen = lesson.seen
    outputs, summary = player(seen)
    log_chances = log_policy(outputs[:, 0], seen)
    chances = log_chances.exp()

    estimates = outputs[:, 1:].sigmoid()
    level = seen.total(chances.detach()[:, None] * estimates)
    scale = _GAIN_SCALE * (_USUAL_LUCK / _luck(level[:, FIRST_PLACE].detach(), lesson)).sqrt()
    gain = scale * lesson.trust * lesson.gain[:, REWARD] * log_chances[lesson.chosen]
    gain = gain - entropy_bonus * seen.total(chances * log_chances)
    if teacher:
        gain = gain - _LOYALTY * _distance(log_chances, teacher, lesson)

    hidden_hands = seen.hidden[:, 1:, _RANK_COUNTS].flatten(1)
    guessed = player.guess(summary)[:, : hidden_hands.shape[1]]
    guess: Tensor = (guessed - hidden_hands.float()).square().mean()
    return (
        _estimate_loss(estimates, level, lesson)
        + _GUESS_WEIGHT * guess
        - (gain * lesson.stands_for).sum() / lesson.stands_for.sum()
    )


def _luck(first_place: Tensor, lesson: Lesson) -> Tensor:
    """Roughly the spread of each decision's gain, from nothing but what the seat can see.

    Unscaled, the close finishes would drown the rest, and be played too surely to be learned from.
    Scaled by all of this, hopeless hands would count as much as they do. Its root lies between.
    """
    at_stake = (first_place * (1 - first_place)).clamp(min=0) * lesson.first_place_open
    soon = (_LAST_CARDS / lesson.seen.hidden[:, :, _RANK_COUNTS].sum((1, 2))).clamp(max=1)
    return (at_stake * soon**2 + _LEAST_LUCK**2).sqrt()


def _distance(log_chances: Tensor, teacher: Player, lesson: Lesson) -> Tensor:
    """By decision, from the teacher's policy. The drill sees enough deals to do without one."""
    held = lesson.drilled == 0
    seen, own = lesson.seen.at(held.nonzero()[:, 0]), log_chances[held[lesson.seen.owners]]
    with torch.no_grad():
        taught = log_policy(teacher(seen)[0][:, 0], seen).clamp(min=_RULED_OUT)
    return torch.zeros_like(lesson.trust).masked_scatter(
        held, seen.total(own.exp() * (own - taught))
    )


def _estimate_loss(estimates: Tensor, level: Tensor, lesson: Lesson) -> Tensor:
    """The level of a decision's estimates, and how far the chosen action's lie from it.

    The luck of the hidden hands is most of the noise in the level. The critic takes it out of the
    gain, so the differences between actions are learned from that.
    """
    both = [FIRST_PLACE, SETBACK]
    units = torch.stack((torch.ones_like(lesson.setback_scale), lesson.setback_scale), 1)
    # Unlikely choices are kept more often than others, so what came of them would bias the level.
    judged = lesson.worths[:, 0] - lesson.trust[:, None] * lesson.gain
    known = (judged[:, both] / units).clamp(0, 1)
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
