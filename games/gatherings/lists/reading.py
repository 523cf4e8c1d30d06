"""Finding the names in rows of cells. Whatever is left out or guessed is said in a note."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, groupby, zip_longest
from typing import Literal

from games.engine import N_
from games.gatherings.lists import cells, headings, typed
from games.gatherings.lists.cells import Grid
from games.i18n import gettext
from games.tables.errors import Malformed
from games.tables.text import NAME_LENGTH, clean_name, name_key

EachLine = Literal["person", "table"]
Row = list[str]

QUOTED_LENGTH = 40

_GARBLED = re.compile(r"[\ufffd\xa1-\xb3\xb5-\xbf\u0192\u02c6\u2020-\u2030]|\?\w")


class Unclear(Malformed):
    """Whoever has the list must say what a line means."""


@dataclass
class Reading:
    groups: list[list[str]] = field(default_factory=list)
    """The names as they were typed, by table if the list says who sits together."""
    notes: list[str] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return list(chain.from_iterable(self.groups))

    def leave_out(self, row: Row) -> None:
        if text := _quoted(row):
            self.notes.append(gettext("“%(line)s” is left out, as no name.") % {"line": text})


def read(grid: Grid, each_line: EachLine | None = None) -> Reading:
    """`each_line` settles what a line with several cells means, where there are no headings."""
    reading = Reading()
    reading.groups = _groups(reading, grid, each_line)
    if len(reading.groups) > 1 and all(len(group) == 1 for group in reading.groups):
        reading.groups = [reading.names]
    if len(reading.names) > cells.MOST_NAMES:
        raise cells.too_many()
    if grid.chosen_sheet:
        note = gettext("Only the sheet “%(sheet)s” is read.")
        reading.notes.insert(0, note % {"sheet": grid.chosen_sheet})
    if garbled := next(filter(_GARBLED.search, reading.names), None):
        note = gettext("“%(name)s” may have lost a letter. Save the list as xlsx, or in UTF-8.")
        reading.notes.append(note % {"name": garbled[:QUOTED_LENGTH]})
    if doubtful := next(filter(typed.is_doubtful, reading.names), None):
        note = gettext("“%(name)s” is read as one name. Mend it if it is more, or none.")
        reading.notes.append(note % {"name": doubtful[:QUOTED_LENGTH]})
    return reading


def checked(name: str) -> str:
    try:
        return clean_name(name)
    except Malformed as error:
        raise Malformed(N_("“%(name)s”: %(why)s"), name=name[:QUOTED_LENGTH], why=error) from None


def told_apart(reading: Reading) -> list[str]:
    """The second Anna becomes "Anna 2"."""
    listed, names = {name_key(name) for name in reading.names}, []
    given: set[str] = set()
    for name in reading.names:
        if name_key(name) in given:
            numbered = (f"{name[: NAME_LENGTH - 4].rstrip()} {n}" for n in count(2))
            other = next(each for each in numbered if name_key(each) not in listed | given)
            note = gettext("%(name)s is on the list twice, so one is %(other)s. Add an initial?")
            reading.notes.append(note % {"name": name, "other": other})
            name = other
        given.add(name_key(name))
        names.append(name)
    return names


def _groups(reading: Reading, grid: Grid, each_line: EachLine | None) -> list[Row]:
    for row in filter(typed.is_remark, grid.rows):
        reading.leave_out(row)
    rows = _without_letter(reading, [[] if typed.is_remark(row) else row for row in grid.rows])
    for at, row in enumerate(rows[: headings.MOST_ROWS_ABOVE]):
        columns = headings.columns_under(row)
        if headings.are_tables(row):
            tables = zip_longest(*_tidied(rows[at + 1 :]), fillvalue="")
            groups = _only_names(reading, [list(table) for table in tables])
        elif headings.are_seats(row):
            groups = _only_names(reading, _tidied(rows[at + 1 :]))
        elif columns and _are_headings(rows, at):
            groups = _under_headings(reading, rows[at:], columns)
        else:
            continue
        titles = Reading()
        for title in rows[:at]:
            titles.leave_out(title)
        reading.notes[:0] = titles.notes
        return [names for names in groups if names]
    return _without_headings(reading, grid, _tidied(_without_title(reading, rows)), each_line)


def _without_letter(reading: Reading, rows: list[Row]) -> list[Row]:
    """Where most lines have a number or a bullet, the rest is a greeting or a farewell."""
    marked = [at for at, row in enumerate(rows) if typed.is_marked(row)]
    if 2 * len(marked) <= sum(map(any, rows)):
        return rows
    kept = []
    for at, row in enumerate(rows):
        if marked[0] <= at <= marked[-1] or _gives_order(row):
            kept.append(row)
        else:
            reading.leave_out(row)
            kept.append([])
    return kept


def _gives_order(row: Row) -> bool:
    if not any(row):
        return False
    is_heading = headings.columns_under(row) or headings.are_tables(row) or headings.are_seats(row)
    return bool(is_heading or headings.TABLE_LABEL.match(row[0]))


def _are_headings(rows: Sequence[Row], at: int) -> bool:
    """ "Players" above "First name" is a title, and so is one above lines with several names."""
    if _width(rows[at]) > 1:
        return True
    below = [row for row in rows[at + 1 :] if any(row)]
    return all(_width(row) == 1 for row in below) and not any(map(headings.columns_under, below))


def _under_headings(reading: Reading, rows: Sequence[Row], columns: headings.Columns) -> list[Row]:
    if _width(rows[0]) == 1:
        return _paragraphs(reading, [[cell for cell in row if cell] for row in _tidied(rows[1:])])
    tables: dict[str, list[str]] = {}
    for row in (row for row in rows[1:] if any(row) and row != rows[0]):
        name = " ".join(row[at] for at in columns.name if at < len(row) and row[at])
        first = next(filter(None, row))
        if not any(map(str.isalpha, name)) or headings.is_sum(first):
            reading.leave_out(row)
        else:
            table = "" if columns.table is None else "".join(row[columns.table :][:1])
            tables.setdefault(table, []).append(name)
    return list(tables.values())


def _without_title(reading: Reading, rows: Sequence[Row]) -> Sequence[Row]:
    filled = [at for at, row in enumerate(rows) if any(row)]
    if len(filled) < 2 or _width(first := rows[filled[0]]) > 1:
        return rows
    text, others = "".join(first), [rows[at] for at in filled[1:]]
    if typed.BULLET.match(text) or headings.TABLE_LABEL.match(text):
        return rows
    stands_apart = filled[1] > filled[0] + 1 and len(others) == filled[-1] - filled[1] + 1 > 1
    if (
        text.endswith(":")
        or headings.columns_under(first)
        or all(typed.BULLET.match(row[0]) for row in others)
        or (stands_apart and (len(text.split()) > 2 or all(_width(row) > 1 for row in others)))
    ):
        reading.leave_out(first)
        return _without_title(reading, rows[filled[1] :])
    is_wordy = len(text.split()) > max(2, *(len(" ".join(row).split()) for row in others))
    if (stands_apart or is_wordy) and not typed.is_doubtful(text):
        note = gettext("“%(name)s” is read as a name. If it is a title, take it out.")
        reading.notes.append(note % {"name": text[:QUOTED_LENGTH]})
    return rows


def _tidied(rows: Iterable[Row]) -> list[Row]:
    """Without bullets, and with an empty row in the place of "Table 2"."""
    tidy: list[Row] = []
    for row in rows:
        if row and (label := headings.TABLE_LABEL.match(row[0])):
            tidy.append([])
            row = [row[0][label.end() :], *row[1:]]
        tidy.append([typed.bare(cell) for cell in row])
    return tidy


def _without_headings(
    reading: Reading, grid: Grid, rows: list[Row], each_line: EachLine | None
) -> list[Row]:
    rows = _only_names(reading, rows)
    filled = [row for row in rows if row]
    wide = max(filled, key=len, default=[])
    if len(wide) > 1 and (each_line or _meaning_of_lines(grid, filled, wide)) == "person":
        is_reversed = grid.is_prose and len(wide) == 2  # "Müller, Anna"
        note = gettext("Each line is read as one person, such as “%(name)s”.")
        reading.notes.append(note % {"name": _quoted(wide[::-1] if is_reversed else wide)})
        joined = (" ".join(row[::-1] if is_reversed else row) for row in rows)
        return _paragraphs(reading, [[name] if name else [] for name in joined])
    return _paragraphs(reading, rows) if each_line == "person" else _in_sentences(reading, rows)


def _in_sentences(reading: Reading, rows: Sequence[Row]) -> list[Row]:
    """Each line is a table, unless most lines hold a single name."""
    lines = []
    for row in rows:
        if label := typed.label_of(row):
            reading.leave_out([label.strip()])
            row = [row[0].removeprefix(label), *row[1:]]
        lines.append(typed.names_in(row))
    filled, several = list(filter(None, lines)), [line for line in lines if len(line) > 1]
    if several and len(filled) > 1:
        note = gettext("“%(line)s” is read as several people.")
        reading.notes.append(note % {"line": _quoted(max(several, key=len), ", ")})
    return filled if 2 * len(several) >= len(filled) else _paragraphs(reading, lines)


def _only_names(reading: Reading, rows: Sequence[Row]) -> list[Row]:
    """Columns of numbers, ticks or addresses beside the names are dropped."""
    if all(_width(row) < 2 for row in rows):
        return [[cell for cell in row if cell] for row in rows]
    if sum(map(_width, rows)) > 20 * cells.MOST_NAMES:
        raise cells.too_many()
    if others := [cell for row in rows for cell in row if cell and headings.is_no_name(cell)]:
        note = gettext("Numbers, ticks and addresses are left out, such as “%(cell)s”.")
        reading.notes.append(note % {"cell": others[0][:QUOTED_LENGTH]})
    return [[cell for cell in row if not headings.is_no_name(cell)] for row in rows]


def _meaning_of_lines(grid: Grid, rows: Sequence[Row], wide: Row) -> EachLine:
    if len(rows) == 1 or grid.is_prose:
        return "table"
    has_whole_names = all(" " in row[0] for row in rows)
    if grid.is_sheet and len(wide) == 2 and not has_whole_names:
        return "person"
    raise Unclear(
        N_(
            "Is “%(line)s” one person or several? Say what a line means, "
            "or put a heading above each column, such as “Name”."
        ),
        line=_quoted(wide, ", "),
    )


def _paragraphs(reading: Reading, rows: Iterable[Row]) -> list[Row]:
    groups = []
    for _, lines in groupby(rows, key=bool):
        names = []
        for name in chain.from_iterable(lines):
            if headings.is_sum(name) or name.endswith(":"):
                reading.leave_out([name])
            else:
                names.append(name)
        groups.append(names)
    return [names for names in groups if names]


def _width(row: Row) -> int:
    return sum(map(bool, row))


def _quoted(row: Row, between: str = " ") -> str:
    return between.join(filter(None, row))[:QUOTED_LENGTH]
