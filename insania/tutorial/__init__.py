"""A tutorial for each side."""

from insania.tutorial import faithful, heretics

TUTORIALS = (faithful.TUTORIAL, heretics.TUTORIAL)
