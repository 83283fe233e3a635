"""Hints and reviews. Like the bots, they are worked out from a seat view alone."""
