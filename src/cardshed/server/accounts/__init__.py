"""Guests, Google sign-in, and what a player can do with their account."""
