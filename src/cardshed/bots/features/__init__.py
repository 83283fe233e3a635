"""From a seat view to rows of small whole numbers, in plain Python."""
