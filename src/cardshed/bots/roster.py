"""The built-in bots by name."""

from collections.abc import Callable

from cardshed.bots.baselines import GreedyBot, RandomBot
from cardshed.bots.bot import Bot
from cardshed.bots.levels import EASY, MEDIUM, Amateur, Expert
from cardshed.rules.reading import quote

_MAKERS: dict[str, Callable[[int], Bot]] = {
    "easy": lambda seed: Amateur(EASY, seed),
    "medium": lambda seed: Amateur(MEDIUM, seed),
    "expert": lambda _seed: Expert(),
    "random": RandomBot,
    "greedy": lambda _seed: GreedyBot(),
}

BOT_NAMES = tuple(_MAKERS)


def make_bot(name: str, seed: int = 0) -> Bot:
    """A built-in bot. With the same seed, it always answers a view in the same way."""
    if name not in _MAKERS:
        raise ValueError(f"There is no bot {quote(name)}: choose from {', '.join(BOT_NAMES)}.")
    return _MAKERS[name](seed)
