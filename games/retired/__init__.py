"""What a release offered and nothing of ours uses now. `games.aliases` leads programs here."""
