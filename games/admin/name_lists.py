"""Taking a list of names in a form, and showing what was understood, to be corrected."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.gatherings.lists import cells, reading
from games.gatherings.lists.reading import Reading
from games.i18n import gettext
from games.plugin import GameConfig
from games.tables.errors import TableError
from games.tables.text import clean_name

SPARE_ROWS = 2


class ListForm(forms.Form):
    names = forms.CharField(
        label=_("Players"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 7, "placeholder": "Anna\nBen"}),
        help_text=_("Paste the list as you have it: from a message, a mail or a spreadsheet."),
    )
    file = forms.FileField(
        label=_("Or a file: text, CSV or xlsx"),
        required=False,
        widget=forms.FileInput(
            {
                "accept": ".txt,.csv,.tsv,.xlsx,text/plain,text/csv",
                "data-most": cells.MOST_BYTES,
                "data-too-large": _("A list can have at most 1 MB."),
            }
        ),
    )
    lines = forms.ChoiceField(
        label=_("A line such as “Müller, Anna” is"),
        required=False,
        choices=[
            ("", _("guessed from the list")),
            ("person", _("one person")),
            ("table", _("several people")),
        ],
    )

    reading: Reading

    def __init__(self, *args: Any, **more: Any) -> None:
        super().__init__(*args, **more)
        if not self.is_bound:  # It is for mending a list that was misread.
            del self.fields["lines"]

    def ask_for_seats(self, config: GameConfig) -> None:
        """Only if the game leaves a choice."""
        rules = config.game.rules
        self.fields["seats"] = field = forms.TypedChoiceField(
            label=gettext("Seats at each table, at most"),
            choices=[(n, n) for n in range(rules.min_seats, rules.max_seats + 1)],
            coerce=int,
        )
        if rules.min_seats == rules.max_seats:
            field.widget, self.initial["seats"] = forms.HiddenInput(), rules.min_seats

    def read(self) -> Reading:
        """A file's text takes the place of what was pasted, so that it can be mended there."""
        field = "file" if "file" in self.files else "names"
        try:
            if upload := self.cleaned_data.get("file"):
                grid = cells.of_file(upload.read(cells.MOST_BYTES + 1), upload.name)
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data["names"] = grid.text
            else:
                grid = cells.of_text(self.cleaned_data["names"])
            self.reading = reading.read(grid, self.cleaned_data["lines"] or None)
        except TableError as error:
            raise forms.ValidationError({field: str(error)}) from None
        return self.reading

    def prefixed(self, prefix: str) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(prefix)]

    def values(self, prefix: str) -> dict[str, Any]:
        values = self.cleaned_data.items()
        return {key.removeprefix(prefix): value for key, value in values if key.startswith(prefix)}


class NameRow(forms.Form):
    """One person, as understood. A row whose name is emptied is left out."""

    name = forms.CharField(label=_("Name"), required=False)

    def __init__(self, *args: Any, config: GameConfig, **more: Any) -> None:
        super().__init__(*args, **more)
        self.label_suffix = ""
        self.config = config
        for key, title in own_options(config).items():
            self.fields[f"own_{key}"] = forms.BooleanField(label=title, required=False)

    def clean_name(self) -> str:
        try:
            return self.cleaned_data["name"] and clean_name(self.cleaned_data["name"])
        except TableError as error:
            raise forms.ValidationError(str(error)) from None

    def switches(self) -> list[str]:
        return [key for key in own_options(self.config) if self.cleaned_data.get(f"own_{key}")]


def own_options(config: GameConfig) -> dict[str, str]:
    """Those that each player has on or off, with their titles."""
    keys = (key for key, option in config.options.items() if option.per_seat)
    return {key: gettext(config.option_labels[key].title) for key in keys}


def as_sent(prefix: str, rows: Sequence[dict[str, Any]], spare: int = 0) -> dict[str, Any]:
    """As if a formset had been sent with these rows, so that their faults show at once."""
    data = {f"{prefix}-{at}-{key}": v for at, row in enumerate(rows) for key, v in row.items()}
    return data | {f"{prefix}-TOTAL_FORMS": len(rows) + spare, f"{prefix}-INITIAL_FORMS": 0}


def filled(rows: Any) -> list[Any]:
    return [row for row in rows if row.cleaned_data.get("name")]
