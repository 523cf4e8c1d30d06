"""The words that stand above and between names, in English, German and French."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

_FIRST = r"first ?name|given name|forename|vorname|rufname|prenom"
_LAST = r"last ?name|surname|family name|nachname|familienname|nom de famille"
_NAME = r"names?|namen|noms?"
_WHOLE = (
    r"(full|player|your) ?name|players?|participants?|members?|spieler(in|innen|name)?"
    r"|teilnehme(r|rin|nde)|mitglied(er)?|joueu(r|se)s?|nom complet|nom du joueur"
    r"|students?|pupils?|children|guests?|gaste|personen|eleves?|enfants?|invites?"
    r"|vor und nachname|name vorname|nom (et )?prenom|prenom (et )?nom"
)
_TABLE = r"table|tisch|team|equipe|gruppe|groupe?"
_SUM = r"(total|sum|summe|gesamt|insgesamt|anzahl|somme)( \d+.*)?"
_ANSWER = r"yes|no|ja|nein|oui|non|true|false|wahr|falsch|vrai|faux|paid|bezahlt|paye|x"

MOST_ROWS_ABOVE = 12
TABLE_LABEL = re.compile(rf"(?:{_TABLE}|équipe)(?: ?\d+| [a-z]) ?(?::|$) ?", re.IGNORECASE)


@dataclass(frozen=True)
class Columns:
    name: tuple[int, ...]
    """Those that make up a name, in the order in which it is said."""
    table: int | None = None


def columns_under(row: Sequence[str]) -> Columns | None:
    """None if the row holds no heading for names."""

    def find(pattern: str) -> int | None:
        return next((at for at, cell in enumerate(row) if _says(cell, pattern)), None)

    first, last, name, whole = map(find, (_FIRST, _LAST, _NAME, _WHOLE))
    parts: tuple[int | None, int | None]
    if first is not None:
        parts = (first, name if last is None else last)
    elif name is not None:
        parts = (name, last)
    else:
        parts = (last, None) if whole is None else (whole, last)
    found = tuple(part for part in parts if part is not None)
    return Columns(found, find(_TABLE)) if found else None


def are_in(rows: Sequence[Sequence[str]]) -> bool:
    return any(map(columns_under, rows[:MOST_ROWS_ABOVE]))


def are_tables(row: Sequence[str]) -> bool:
    """As in "Table 1", "Table 2": each column is one."""
    labels = [TABLE_LABEL.fullmatch(cell) for cell in row if cell]
    return len(labels) > 1 and all(labels)


def are_seats(row: Sequence[str]) -> bool:
    """As in "Player 1", "Player 2": each column holds other people."""
    words = [cell.rstrip("0123456789 ") for cell in row if cell]
    return len(words) > 1 and len(set(words)) == 1 and _says(words[0], f"{_NAME}|{_WHOLE}")


def is_sum(cell: str) -> bool:
    return _says(cell, _SUM)


def is_no_name(cell: str) -> bool:
    """A number, a date, a tick or an address, as they stand in the columns beside names."""
    return not any(map(str.isalpha, cell)) or "@" in cell[1:] or _says(cell, _ANSWER)


def _says(cell: str, pattern: str) -> bool:
    bare = unicodedata.normalize("NFKD", cell[:60]).encode("ascii", "ignore").decode()
    return bool(re.fullmatch(pattern, " ".join(re.findall(r"[a-z\d]+", bare.lower()))))
