"""A server that draws nothing after a move: what no saving on drawing could get below."""
