"""The experiments behind the strategy pages. docs/learning.md gives their method."""
