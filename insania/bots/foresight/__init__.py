"""The `sharp` bot. It searches for a whole turn's marches, each plan against the enemy's reply."""
