"""The turn and session framework. It knows no game by name."""

from games import aliases

aliases.install()
