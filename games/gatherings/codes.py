"""What a code names, since a gathering's is typed into the same field as a table's."""

from games.gatherings.models import Party, Tournament
from games.models import Table


def kind_of(code: str) -> str | None:
    if Table.objects.filter(code=code).exists():
        return None
    if Party.objects.filter(code=code).exists():
        return "party"
    return "tournament" if Tournament.objects.filter(code=code).exists() else None
