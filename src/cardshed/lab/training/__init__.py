"""Training the network by self-play. It needs the `train` extra."""
