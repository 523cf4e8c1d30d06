"""Which models a backup holds. A new model is in it without further ado."""

from collections.abc import Iterable
from graphlib import TopologicalSorter
from typing import Any

from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

# What `migrate` makes by itself, and what is true only of a running server.
_LEFT_OUT = {"contenttypes.contenttype", "auth.permission", "sessions.session"}
_LEFT_OUT |= {"games.presence", "games.tv"}


def kept_models() -> list[type[Model]]:
    """Each comes after those that it refers to."""
    return _in_order(apps.get_models())


def stored_models() -> list[type[Model]]:
    """As this database has them, which an older release may have made."""
    loader = MigrationLoader(connection)
    ours = [key for key in loader.disk_migrations if key[0] == "games"]
    applied = [key for key in ours if key in loader.applied_migrations]
    present = list(apps.get_models())
    if applied != ours:
        # Only ours: Django's own would lose the names that admins go by.
        then = loader.project_state(applied).apps.get_models()
        present = [model for model in present if model._meta.app_label != "games"]
        for model in then:
            if model._meta.app_label == "games":
                present.append(model)
            elif goes_by_name(apps.get_model(model._meta.label)):
                model.natural_key = _name_today  # type: ignore[attr-defined]
    tables = connection.introspection.table_names()
    return _in_order(model for model in present if model._meta.db_table in tables)


def _name_today(row: Model) -> Any:
    """So that our older rows name an admin, whose id is another in each database."""
    return apps.get_model(row._meta.label)._base_manager.get(pk=row.pk).natural_key()


def _in_order(models: Iterable[type[Model]]) -> list[type[Model]]:
    kept = [m for m in models if not m._meta.proxy and m._meta.label_lower not in _LEFT_OUT]
    needs = {model: [other for other in kept if _refers(model, other)] for model in kept}
    return list(TopologicalSorter(needs).static_order())


def goes_by_name(model: type[Model]) -> bool:
    """Admins and their groups, which are the same in two databases if their names are."""
    return hasattr(model, "natural_key")


def _refers(model: type[Model], other: type[Model]) -> bool:
    fields = (*model._meta.fields, *model._meta.many_to_many)
    related = {field.related_model._meta.label for field in fields if field.related_model}
    return other is not model and other._meta.label in related
