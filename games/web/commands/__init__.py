"""The one table of commands, which pages, the API and the admin all give in the same way."""

from games import aliases

aliases.keep_released_names(__name__)
