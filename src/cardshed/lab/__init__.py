"""Measuring and training bots. The server never imports this."""
