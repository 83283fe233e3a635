"""What a bot is."""

from hashlib import blake2b
from typing import Protocol

from cardshed.rules import Action, SeatView


class Bot(Protocol):
    def choose(self, view: SeatView) -> Action:
        """An action for a seat that is awaited."""


def draw(seed: int, view: SeatView) -> int:
    """64 random bits that depend on the seed and the view alone, so that a bot needs no state."""
    text = f"{seed} {view.seat} {len(view.actions)} {''.join(view.dealt)} {''.join(view.hand)}"
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())
