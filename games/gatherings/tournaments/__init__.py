"""Rounds, pairings and standings."""
