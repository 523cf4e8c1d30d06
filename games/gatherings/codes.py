"""A gathering's code. It is typed into the same field as a table's, so no two are alike."""

from games.gatherings.models import Party, Tournament
from games.models import Table
from games.tables.storage import codes


def unused() -> str:
    code = codes.new_code()
    while any(model.objects.filter(code=code).exists() for model in (Table, Party, Tournament)):
        code = codes.new_code()
    return code


def kind_of(code: str) -> str | None:
    if Table.objects.filter(code=code).exists():
        return None
    if Party.objects.filter(code=code).exists():
        return "party"
    return "tournament" if Tournament.objects.filter(code=code).exists() else None
