"""A tournament's games and standings, for a spreadsheet in the organiser's language and time."""

import csv
import io
from collections.abc import Sequence
from datetime import datetime

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.formats import get_format
from django.utils.http import content_disposition_header

from games.admin.common import record
from games.admin.export import as_text
from games.admin.tournaments.access import for_its_organisers
from games.engine import N_
from games.gatherings.models import Tournament
from games.gatherings.tournaments import overview
from games.gatherings.tournaments.overview import Overview, as_number, name_of
from games.gatherings.tournaments.progress import Pairing, Seat
from games.i18n import gettext, pgettext
from games.tables.deeds import Deed

Cell = str | int | float | datetime | None
Rows = list[Sequence[Cell]]

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@for_its_organisers
def download(request: HttpRequest, tournament: Tournament, file: str) -> HttpResponse:
    shown = overview.of(tournament)
    if file == "results.xlsx":
        sheets = {
            gettext("Standings"): standings(shown),
            pgettext("standings", "Games"): games(shown),
        }
        response = HttpResponse(as_xlsx(sheets), XLSX)
    else:
        rows = games(shown) if file == "games.csv" else standings(shown)
        response = HttpResponse(as_csv(rows), "text/csv; charset=utf-8")
    name = f"kitchen-table-{timezone.localtime(tournament.created_at):%Y-%m-%d}-{file}"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    record(request, Deed(N_("Exported the tournament’s results")), tournament.code)
    return response


def standings(shown: Overview) -> Rows:
    headings = (
        pgettext("standings", "Place"),
        pgettext("standings", "Name"),
        pgettext("standings", "Points"),
        pgettext("standings", "Opponents’ points"),
        pgettext("standings", "Wins"),
        pgettext("standings", "Games"),
        pgettext("standings", "Note"),
    )
    rows: Rows = [
        (
            each.place,
            name_of(each.player),
            as_number(each.points),
            as_number(each.opponents),
            each.wins,
            each.games,
            gettext("has left") if each.player.has_left else None,
        )
        for each in shown.standings
    ]
    return [headings, *rows]


def games(shown: Overview) -> Rows:
    headings = (
        pgettext("standings", "Round"),
        gettext("Table"),
        gettext("Table code"),
        pgettext("standings", "Seat"),
        pgettext("standings", "Name"),
        pgettext("standings", "Place"),
        pgettext("standings", "Score"),
        pgettext("standings", "Points"),
        gettext("Ended (%(zone)s)") % {"zone": timezone.get_current_timezone_name()},
        pgettext("standings", "Note"),
    )
    pairings = shown.progress.pairings
    return [headings, *(_game(shown, each, seat) for each in pairings for seat in each.seats)]


def as_csv(rows: Rows) -> bytes:
    """Where a comma marks decimals, spreadsheets expect semicolons between cells."""
    point, file = get_format("DECIMAL_SEPARATOR"), io.StringIO()

    def written(cell: Cell) -> object:
        if isinstance(cell, datetime):
            return f"{cell:%Y-%m-%d %H:%M}"
        if isinstance(cell, float):
            return str(cell).replace(".", point)
        if isinstance(cell, str):
            # One that expects the other mark may begin a cell in the middle of a name.
            return ",".join(map(as_text, cell.split(",")))
        return cell

    writer = csv.writer(file, delimiter=";" if point == "," else ",")
    writer.writerows(map(written, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")  # Without its mark, Excel garbles all but ASCII.


def as_xlsx(sheets: dict[str, Rows]) -> bytes:
    from openpyxl import Workbook  # Slow to load, and seldom needed.
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, file = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for down, row in enumerate(rows, 1):
            for across, value in enumerate(row, 1):
                cell = sheet.cell(down, across, value)
                if isinstance(value, str):
                    cell.data_type, cell.quotePrefix = "s", True
                elif isinstance(value, datetime):
                    cell.number_format = "yyyy-mm-dd hh:mm"
        for across, column in enumerate(zip(*rows, strict=True), 1):
            sheet.cell(1, across).font = Font(bold=True)
            width = 2 + max(len(str(value or "")) for value in column)
            sheet.column_dimensions[get_column_letter(across)].width = width
    book.save(file)
    return file.getvalue()


def _game(shown: Overview, pairing: Pairing, seat: Seat) -> Sequence[Cell]:
    earned, is_game = shown.earnings.get((pairing.round, seat.player)), not pairing.is_bye
    ended = pairing.ended_at and timezone.make_naive(pairing.ended_at).replace(microsecond=0)
    return (
        pairing.round,
        pairing.number if is_game else None,
        pairing.code or None,
        pairing.seats.index(seat) + 1 if is_game else None,
        name_of(shown.progress.by_id[seat.player]),
        earned.place if earned and is_game else None,
        seat.score,
        as_number(earned.points) if earned else None,
        ended if is_game else None,
        _note(pairing, seat),
    )


def _note(pairing: Pairing, seat: Seat) -> str | None:
    if pairing.is_bye:
        return gettext("bye")
    if seat.forfeited:
        return gettext("gave up")
    if not pairing.is_over:
        return gettext("no result yet")
    return gettext("decided by an organiser") if pairing.is_decided else None
