"""Bots: from a seat view to an action. The names in `__all__` are public."""

from cardshed.bots.bot import Bot
from cardshed.bots.estimates import Estimate, estimate
from cardshed.bots.roster import BOT_NAMES, make_bot

__all__ = ["BOT_NAMES", "Bot", "Estimate", "estimate", "make_bot"]
