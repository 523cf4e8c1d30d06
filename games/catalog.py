"""The games that are installed, and fit to be played."""

from typing import TypeGuard

from django.apps import AppConfig, apps

from games.plugin import GameConfig


def installed() -> dict[str, GameConfig]:
    return {app.label: app for app in apps.get_app_configs() if _is_playable(app)}


def find(slug: str) -> GameConfig | None:
    app = apps.app_configs.get(slug)
    return app if _is_playable(app) else None


def _is_playable(app: AppConfig | None) -> TypeGuard[GameConfig]:
    return isinstance(app, GameConfig) and not app.is_left_out
