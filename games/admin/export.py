"""Results as CSV: one row for each seat."""

import csv
import unicodedata
from collections.abc import Iterator
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games import models
from games.admin.common import record
from games.admin.summary import game_title
from games.engine import N_, levels
from games.i18n import gettext, pgettext
from games.tables.deeds import Deed
from games.tables.errors import Unavailable
from games.tables.storage import store

COLUMNS = (
    pgettext_lazy("results", "table"),
    pgettext_lazy("results", "game"),
    pgettext_lazy("results", "last move (UTC)"),
    pgettext_lazy("results", "seat"),
    pgettext_lazy("results", "player"),
    pgettext_lazy("results", "bot"),
    pgettext_lazy("results", "score"),
    pgettext_lazy("results", "result"),
)


@admin.action(description=_("Export results"), permissions=["view"])
def export_results(_admin: Any, request: HttpRequest, rows: QuerySet[models.Table]) -> Any:
    finished = rows.filter(status="finished").order_by("changed_at")
    if not (count := finished.count()):
        messages.warning(
            request, gettext("None of those games is finished, so there are no results yet.")
        )
        return None
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    name = f"kitchen-table-results-{timezone.now():%Y-%m-%d}.csv"
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    response.write("\N{BYTE ORDER MARK}")  # Without it, Excel garbles all but ASCII.
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for row in finished.iterator():
        try:
            writer.writerows(_results(row))
        except Unavailable as error:
            left_out = gettext("Table %(code)s was not exported. %(why)s")
            messages.warning(request, left_out % {"code": row.code, "why": error})
    record(request, Deed(N_("Exported results: %(count)d of the tables"), count=count))
    return response


def as_text(name: str) -> str:
    """A spreadsheet takes a cell that begins with an apostrophe for text, never for a formula.

    One that splits rows at semicolons may begin a cell in the middle of a name.
    """
    return ";".join(f"'{part}" if _could_be_formula(part) else part for part in name.split(";"))


def _could_be_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip('" ').startswith(("=", "+", "-", "@"))


def _results(row: models.Table) -> Iterator[tuple[str | int, ...]]:
    table = store.read_record(row.record)
    assert table.outcome is not None
    last_step = row.entries.filter(version=table.position).values_list("at", flat=True).first()
    for seat, player in enumerate(table.seats):
        won = seat in table.outcome.winners
        yield (
            row.code,
            game_title(row.game),
            f"{last_step or row.changed_at:%Y-%m-%d %H:%M}",
            seat + 1,
            as_text(player.name),
            gettext(levels.WORDS[player.bot].adjective) if player.bot else "",
            table.outcome.scores[seat] if table.outcome.scores else "",
            _result(won=won, resigned=player.resigned),
        )


def _result(*, won: bool, resigned: bool) -> str:
    if won:
        return pgettext("results", "won")
    return pgettext("results", "resigned") if resigned else pgettext("results", "lost")
