"""Taking in the games of installed packages, and naming each game that breaks the contract."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from django.apps import AppConfig, apps
from django.apps.registry import Apps
from django.core import checks

from games import contract
from games.plugin import GameConfig

ENTRY_POINTS = "kitchentable.games"

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Complaint:
    game: str
    faults: Sequence[str]
    is_left_out: bool = True

    def __str__(self) -> str:
        verdict = "is left out" if self.is_left_out else "is incomplete"
        return f"The game {self.game} {verdict}: {'; '.join(self.faults)}."


def gather_games(registry: Apps) -> list[Complaint]:
    """Check the games in `INSTALLED_APPS`, add those of packages, and log what is wrong."""
    complaints = []
    for app in registry.get_app_configs():
        if isinstance(app, GameConfig):
            # Release 1.0 ran a listed game that had no board, so only a grave fault bars one.
            grave = contract.grave_faults(app)
            app.is_left_out = bool(grave)
            if faults := [*grave, *contract.missing_parts(app)]:
                complaints.append(Complaint(app.label, faults, app.is_left_out))
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        if faults := _take_in(entry, registry):
            package = f" (package {entry.dist.name})" if entry.dist else ""
            complaints.append(Complaint(entry.name + package, faults))
    for complaint in complaints:
        logger.warning("%s", complaint)
    return complaints


def complaints() -> list[Complaint]:
    framework: Any = apps.get_app_config("games")
    return list(framework.complaints)


def check_games(**_: Any) -> list[checks.CheckMessage]:
    """Warnings, since an error would stop every command for the sake of one game."""
    return [checks.Warning(str(complaint), id="games.W001") for complaint in complaints()]


def _take_in(entry: EntryPoint, registry: Apps) -> list[str]:
    """Add the app, or say why not.

    Django's own loading ends the process at the first app that fails, and at one that is listed
    twice. So a package's app goes through the same three steps here, after the listed ones.
    """
    before = registry.app_configs
    try:
        app = AppConfig.create(entry.value.replace(":", "."))
        if registry.is_installed(app.name):
            return []
        if not isinstance(app, GameConfig):
            return [
                f"{app.name}.apps must hold exactly one app config, a subclass of "
                "plugin.GameConfig (write `from games import plugin`)"
            ]
        if other := before.get(app.label):
            return [f"its label {app.label} is taken by the app {other.name}"]
        if faults := contract.faults(app):
            return faults
        # A new dictionary, because Django is still walking through the old one.
        app.apps, registry.app_configs = registry, {**before, app.label: app}
        app.import_models()
        app.ready()
    except (Exception, SystemExit) as error:
        registry.app_configs = before
        return [f"its app {entry.value} does not load: {contract.in_a_line(error)}"]
    finally:
        registry.clear_cache()
    return []
