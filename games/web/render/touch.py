"""The attributes by which a template says what a thing on the board stands for."""

from functools import lru_cache
from typing import Any

import msgspec
from markupsafe import Markup, escape

from games.engine import Action

# `typed` keeps a player's text apart from markup that reads the same.
_remembered = lru_cache(maxsize=4096, typed=True)


def pick(label: str, /, **fields: Any) -> Markup:
    return _button("pick", label, fields)


def play(label: str, action: Action | None = None, /, **fields: Any) -> Markup:
    return _button("play", label, action or fields)


def confirm(label: str, action: Action | None = None, /, **fields: Any) -> Markup:
    return Markup(f"{_button('play', label, action or fields)} data-confirm")


def when(**fields: Any) -> Markup:
    return Markup(f"data-when={_quoted(fields)}")


@_remembered
def explain(text: str) -> Markup:
    return Markup(f"data-explain {_named(text)}")


def command(type: str, **fields: Any) -> Markup:
    """For the frame's own buttons and forms: a request to send over the socket."""
    return Markup(f"data-command={_quoted({'type': type, **fields})}")


def _button(kind: str, label: str, fields: object) -> Markup:
    return Markup(f"data-{kind}={_quoted(fields)} {_named(label)}")


@_remembered
def _named(label: str) -> str:
    return f'role="button" tabindex="0" aria-label="{_attribute(label)}"'


def _attribute(text: str) -> str:
    # Translated text counts as markup already, and keeps its quotation marks when escaped.
    return str(escape(text)).replace('"', "&#34;")


def _quoted(fields: object) -> str:
    text = msgspec.json.encode(fields).decode()
    return "'" + text.replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;") + "'"
