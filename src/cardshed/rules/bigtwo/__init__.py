from cardshed.rules.bigtwo.game import BigTwo

__all__ = ["BigTwo"]
