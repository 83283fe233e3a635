"""Play through faults, on loopback, and check what is stored against what clients were told."""
