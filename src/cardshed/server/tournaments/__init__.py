"""Swiss tournaments.

`pairing`, `standings` and `prizes` are pure. `entries` and `rounds` are each step as one
transaction, so that a crash can neither lose nor repeat one, and `director` takes them when due.
"""
