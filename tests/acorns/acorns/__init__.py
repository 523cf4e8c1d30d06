"""A sixth game, as small as a game can be. It shows that the framework needs to know no game."""
