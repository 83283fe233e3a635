"""Ratings, by OpenSkill's Plackett-Luce model."""

import math
from collections.abc import Sequence
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

PROVISIONAL_MATCHES = 10

_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """What is shown: a level that the player very probably has. It starts at 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


# The share of whole matches that one bot wins against three of the level below, from the arena
# (docs/bots.md): medium against easy, and expert against medium.
_MATCH_SHARES = {"larevolt": (0.573, 0.525), "bigtwo": (0.592, 0.529), "president": (0.510, 0.411)}
_BOT_SIGMA = 1.0


def bot_skill(game: str, level: str) -> Skill:
    """Fixed. `medium` is as good as a newcomer is taken to be."""
    over_easy, over_medium = _MATCH_SHARES.get(game, (0.25, 0.25))
    gap = {"expert": _gap(over_medium), "medium": 0.0}.get(level, -_gap(over_easy))
    return Skill(_MODEL.mu + gap, _BOT_SIGMA)


def _gap(share: float) -> float:
    """How far above three others the model puts someone who wins this share against them."""
    spread = math.sqrt(4 * (_BOT_SIGMA**2 + _MODEL.beta**2))
    return spread * math.log(3 * share / (1 - share))


def after_match(skills: Sequence[Skill], places: Sequence[float]) -> list[Skill]:
    """A tie counts as the mean of the ways to break it.

    With the model's own ties, two who share first place would gain less than the third.
    """
    outcomes = [
        _rated(skills, [order.index(seat) for seat in range(len(skills))])
        for order in permutations(range(len(skills)))
        if [places[seat] for seat in order] == sorted(places)
    ]
    return [
        Skill(fmean(skill.mu for skill in own), fmean(skill.sigma for skill in own))
        for own in zip(*outcomes, strict=True)
    ]


def _rated(skills: Sequence[Skill], ranks: list[float]) -> list[Skill]:
    rated = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=ranks)
    return [Skill(player.mu, player.sigma) for [player] in rated]
