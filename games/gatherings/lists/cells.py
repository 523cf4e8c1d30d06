"""From pasted text or a file to rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from dataclasses import dataclass
from itertools import islice

from charset_normalizer import from_bytes

from games.engine import N_
from games.gatherings.lists import headings
from games.tables.errors import Malformed, TooLarge

MOST_NAMES = 500
MOST_BYTES = 1_000_000
MOST_ROWS = 10 * MOST_NAMES
MOST_COLUMNS = 2 * MOST_NAMES
MOST_UNPACKED = 20 * MOST_BYTES

_ZIP = b"PK\x03\x04"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_QUOTED = re.compile(r'"[^"\n]*"')
_BESIDES_NAMES = re.compile(r"<[^<>@\s]{1,64}@[^<>\s]{1,255}>|[\u200b\u2060]")
"""A mail's recipients come with their addresses, and a messenger's lists with invisible marks."""
_EXCELS_HINT = re.compile(r"\Asep=.\n")


@dataclass(frozen=True)
class Grid:
    rows: list[list[str]]
    text: str
    is_sheet: bool = False
    """Its cells are a spreadsheet's."""
    is_prose: bool = False
    """A space follows its commas, as when somebody types a list."""
    chosen_sheet: str = ""
    """Its title, if the workbook has others."""


def of_text(text: str, *, is_sheet: bool = False) -> Grid:
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise too_large()
    text = _EXCELS_HINT.sub("", "\n".join(text.lstrip("\ufeff").splitlines()))
    bare = _QUOTED.sub("", text)
    lines = io.StringIO(_BESIDES_NAMES.sub("", text))
    # One that is never closed would make a single name of all the lines below it.
    quote = None if text.count('"') % 2 else '"'
    mark = next((mark for mark in "\t;|" if mark in bare), ",")
    try:
        reader = csv.reader(lines, delimiter=mark, quotechar=quote, skipinitialspace=True)
        rows = [[" ".join(cell.split()) for cell in row] for row in reader]
    except csv.Error:
        raise _unreadable() from None
    is_prose = mark in ",;" and bool(re.search(rf"{mark} +\S", bare))
    return Grid(_bounded(rows), text, is_sheet=(is_sheet or mark == "\t"), is_prose=is_prose)


def of_file(content: bytes, name: str) -> Grid:
    if len(content) > MOST_BYTES:
        raise too_large()
    if content.startswith(_ZIP):
        return _of_workbook(content)
    text = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None or "\0" in str(text) or str(text).startswith(("%PDF", "{\\rtf")):
        raise _unreadable()
    return of_text(str(text), is_sheet=name.lower().endswith(".csv"))


def too_large() -> TooLarge:
    return TooLarge(N_("A list can have at most 1 MB."))


def too_many() -> TooLarge:
    return TooLarge(N_("A list can have at most %(most)d names."), most=MOST_NAMES)


def _of_workbook(content: bytes) -> Grid:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        sheets = _filled_sheets(content) if unpacked <= MOST_UNPACKED else None
    except Exception:  # A damaged workbook fails in as many ways as it has parts.
        raise _unreadable() from None
    if sheets is None:
        raise too_large()
    headed = [title for title, rows in sheets.items() if headings.are_in(rows)]
    if len(sheets) > 1 and len(headed) != 1:
        raise Malformed(
            N_("That file has several sheets: %(sheets)s. Paste the names, or keep only one."),
            sheets=", ".join(sheets),
        )
    chosen = headed[0] if len(sheets) > 1 else ""
    rows = _bounded(sheets[chosen] if chosen else next(iter(sheets.values()), []))
    text = "\n".join("\t".join(row) for row in rows)
    return Grid(rows, text, is_sheet=True, chosen_sheet=chosen)


def _filled_sheets(content: bytes) -> dict[str, list[list[str]]]:
    from openpyxl import load_workbook  # Slow to load, and seldom needed.

    sheets = {}
    with warnings.catch_warnings(action="ignore"):  # Of styles and extensions that it drops.
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            sheet.reset_dimensions()  # Some programs write them wrongly.
            rows = [
                ["" if cell is None else " ".join(str(cell).split()) for cell in row[:MOST_COLUMNS]]
                for row in islice(sheet.iter_rows(values_only=True), MOST_ROWS + 1)
            ]
            if any(map(any, rows)):
                sheets[sheet.title] = rows
    return sheets


def _bounded(rows: list[list[str]]) -> list[list[str]]:
    while rows and not any(rows[-1]):
        rows.pop()
    if len(rows) > MOST_ROWS or any(any(row[MOST_COLUMNS:]) for row in rows):
        raise too_many()
    return [row[:MOST_COLUMNS] for row in rows]


def _unreadable() -> Malformed:
    return Malformed(N_("That file cannot be read. Save it as xlsx, or as CSV in UTF-8."))
