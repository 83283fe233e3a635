from cardshed.rules.larevolt.game import LaRevolt

__all__ = ["LaRevolt"]
