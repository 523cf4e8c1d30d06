"""Setting up tables for others."""

import re
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from games.admin.common import needs, page, record, staff_of
from games.admin.option_fields import house_fields, option_fields
from games.admin.sheet import MOST_TABLES, sheet_url
from games.admin.summary import bot_labels
from games.i18n import gettext, ngettext
from games.plugin import GameConfig
from games.tables.errors import TableError
from games.tables.services import host_controls, lobby, seating, site_settings
from games.tables.table import HouseRules, Staff
from games.tables.text import clean_name, same_name


class SetUpForm(forms.Form):
    names = forms.CharField(
        label=_("Players"),
        required=False,
        max_length=10_000,
        widget=forms.Textarea({"rows": 7, "placeholder": "Anna\nBen"}),
        help_text=_(
            "One name on each line. They fill the tables in order, and an empty line "
            "begins the next table. Seats without a name are free for anybody."
        ),
    )
    tables = forms.IntegerField(
        label=_("Number of tables"),
        min_value=1,
        max_value=MOST_TABLES,
        initial=1,
        help_text=_("More are added if the names need them."),
    )

    def __init__(self, config: GameConfig, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        rules, self.config = config.game.rules, config
        seats = range(rules.min_seats, rules.max_seats + 1)
        self.fields |= {
            "seats": _number(gettext("Seats at each table"), seats),
            "bots": _number(gettext("Bots among them"), range(rules.max_seats)),
            "level": forms.ChoiceField(
                label=gettext("Kind of bot"), choices=list(bot_labels().items())
            ),
            **{f"option_{key}": field for key, field in option_fields(config).items()},
            **{f"house_{key}": field for key, field in house_fields().items()},
        }

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (gettext("Who plays"), [field for field in self if "_" not in field.name]),
            (
                gettext("The game’s options"),
                [field for field in self if field.name.startswith("option_")],
            ),
            (
                gettext("Hints, chat and clock"),
                [field for field in self if field.name.startswith("house_")],
            ),
        ]

    def clean_names(self) -> list[list[str]]:
        paragraphs = re.split(r"\n\s*\n", self.cleaned_data["names"])
        return [[_name(line) for line in lines.splitlines()] for lines in paragraphs if lines]

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        room = data["seats"] - data["bots"]
        if room < 1:
            raise forms.ValidationError({"bots": gettext("Leave at least one seat for a person.")})
        self.parties: list[list[str]] = [
            names[start : start + room]
            for names in data["names"]
            for start in range(0, len(names), room)
        ]
        self.parties += [[]] * (data["tables"] - len(self.parties))
        if len(self.parties) > MOST_TABLES:
            why = gettext("That needs more than %(most)d tables.") % {"most": MOST_TABLES}
            raise forms.ValidationError({"names": why})
        for party in self.parties:
            for place, name in enumerate(party):
                if any(same_name(name, other) for other in party[:place]):
                    why = gettext("%(name)s is at one table twice.") % {"name": name}
                    raise forms.ValidationError({"names": why})

    def open_table(self, staff: Staff, names: list[str]) -> str:
        data = self.cleaned_data
        options, house = self._values("option_"), self._values("house_")
        code = lobby.open_for_others(self.config.label, staff, options, data["seats"]).table.code
        if HouseRules(**house) != HouseRules():
            host_controls.set_house_rules(code, staff, house)
        for name in names:
            seating.prepare_seat(code, staff, name)
        for _bot in range(data["bots"]):
            seating.add_bot(code, staff, data["level"])
        return code

    def _values(self, prefix: str) -> dict[str, Any]:
        values = self.cleaned_data.items()
        return {key.removeprefix(prefix): value for key, value in values if key.startswith(prefix)}


@needs("add_table")
def choose_game(request: HttpRequest) -> HttpResponse:
    games = site_settings.offered(site_settings.current()).values()
    return page(request, "choose_game", gettext("Which game?"), games=games)


@needs("add_table")
def set_up(request: HttpRequest, slug: str) -> HttpResponse:
    config = site_settings.find_offered(slug)
    form = SetUpForm(config, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        title = gettext("Set up tables for %(game)s") % {"game": gettext(config.title)}
        return page(
            request, "form", title, form=form, submit=gettext("Set up, and show the QR codes")
        )
    with transaction.atomic():
        opened = [form.open_table(staff_of(request), names) for names in form.parties]
        for code in opened:
            record(request, f"Set up a table for {config.title}", code)
    ready = ngettext("The table is set up.", "%(count)d tables are set up.", len(opened))
    messages.success(request, ready % {"count": len(opened)})
    return redirect(sheet_url(opened))


def _number(label: str, choices: range) -> forms.Field:
    return forms.TypedChoiceField(label=label, choices=[(n, n) for n in choices], coerce=int)


def _name(line: str) -> str:
    try:
        return clean_name(line)
    except TableError as error:
        why = gettext("“%(name)s”: %(why)s") % {"name": line[:40], "why": error}
        raise forms.ValidationError(why) from None
