"""How a run learns, which depends on how dear its deals are."""

from typing import NamedTuple


class Pace(NamedTuple):
    player_steps: float
    """As a share of the critic's learning rate."""
    first_entropy_bonus: float
    """High enough to keep trying the runner-up, which is how close moves get told apart."""
    last_entropy_bonus: float = 0.015
    cooling: float = 1.5
    """The learning rate goes with this power of the share of the run that is left."""
    lambda_: float = 0.85
    """Less leaves less luck in a move's gain, and more of the critic's own errors."""
    batch: int = 7000
    """The most decisions of a round for each step, counted before any are left out."""
    critic_share: float = 1
    fewest_kept: float = 1
    """Of the decisions that the policy was sure of."""


LEARNING = Pace(player_steps=1, first_entropy_bonus=0.05)
REFINING = Pace(player_steps=0.5, first_entropy_bonus=0.02)
DRILLING = Pace(
    player_steps=0.7,
    first_entropy_bonus=0.07,
    last_entropy_bonus=0.03,
    cooling=1,
    lambda_=0.92,
    batch=12_000,
    critic_share=0.3,
    fewest_kept=0.12,
)
"""The drill's deals cost less than learning from them, so it pays to leave the dull ones out."""
