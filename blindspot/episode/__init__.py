"""One episode: its beats, its attacker, the reply reader and the ledger."""
