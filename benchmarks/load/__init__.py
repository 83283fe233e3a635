"""One node under load, on loopback. docs/figures.md has the results."""
