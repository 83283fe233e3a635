"""Points: the ledger, and what a match earns. They are for fun and can't be bought or cashed."""
