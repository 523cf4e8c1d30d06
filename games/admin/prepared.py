"""Correcting a table that was set up for others, until it starts."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.admin.common import acting, needs, page, table_url
from games.admin.name_lists import own_options
from games.admin.option_fields import house_fields, option_fields
from games.engine import N_, is_on
from games.i18n import gettext
from games.tables.deeds import Deed
from games.tables.services import host_controls, lobby, preparing, seating
from games.tables.sitting import Sitting
from games.tables.storage import store
from games.tables.table import Staff


class PreparedForm(forms.Form):
    """It names players by their ids, so that it is right however the seats change meanwhile."""

    def __init__(self, sitting: Sitting, data: Any = None) -> None:
        table, config, rules = sitting.table, sitting.config, sitting.rules
        self.own = own_options(config)
        shared = {key: f for key, f in option_fields(config).items() if key not in self.own}
        initial = {
            "size": table.size or seating.capacity(sitting),
            "host": table.host,
            **{f"option_{key}": table.options[key] for key in shared},
            **{f"house_{key}": getattr(table.house, key) for key in house_fields()},
        }
        super().__init__(data, initial=initial, label_suffix="")
        everybody = [(player.id, player.name) for player in table.seats]
        people = [(player.id, player.name) for player in table.seats if player.is_person]
        sizes = [(n, n) for n in range(rules.min_seats, rules.max_seats + 1)]
        self.fields["size"] = forms.TypedChoiceField(
            label=gettext("Seats"), choices=sizes, coerce=int
        )
        if people:
            self.fields["host"] = forms.ChoiceField(label=gettext("Host"), choices=people)
        self.fields["newcomer"] = forms.CharField(
            label=gettext("Keep a seat, with its own link, for"), required=False
        )
        for key, title in self.own.items():
            self.fields[f"own_{key}"] = forms.MultipleChoiceField(
                label=title,
                choices=everybody,
                initial=[p.id for at, p in enumerate(table.seats) if is_on(table.options[key], at)],
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
        self.fields |= {f"option_{key}": field for key, field in shared.items()}
        self.fields |= {f"house_{key}": field for key, field in house_fields().items()}

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        def named(*prefixes: str) -> list[forms.BoundField]:
            return [field for field in self if field.name.startswith(prefixes)]

        return [
            (gettext("Who plays"), named("size", "host", "newcomer", "own_")),
            (gettext("The game’s options"), named("option_")),
            (gettext("Hints, chat and clock"), named("house_")),
        ]

    def save(self, code: str, staff: Staff) -> None:
        data, table = self.cleaned_data, lobby.load_as_host(code, staff).table
        own = {key: sorted(map(table.find, ids)) for key, ids in self._changed("own_").items()}
        if options := self._changed("option_") | own:
            lobby.set_options(code, staff, options)
        if house := self._changed("house_"):
            host_controls.set_house_rules(code, staff, house)
        if "host" in self.changed_data:
            preparing.set_host(code, staff, data["host"])
        # The size comes last, since the game may start with it.
        size = max(data["size"], len(table.seats) + 1) if data["newcomer"] else data["size"]
        if data["newcomer"]:
            if size > (table.size or 0):
                preparing.set_size(code, staff, size)
            seating.prepare_seat(code, staff, data["newcomer"])
        if size != store.load(code).table.size:
            preparing.set_size(code, staff, size)

    def _changed(self, prefix: str) -> dict[str, Any]:
        names = (name for name in self.changed_data if name.startswith(prefix))
        return {name.removeprefix(prefix): self.cleaned_data[name] for name in names}


@needs("change_table")
def correct(request: HttpRequest, code: str) -> HttpResponse:
    sitting = store.load(code)
    sitting.table.require_status("lobby")
    form = PreparedForm(sitting, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        title = gettext("Change table %(code)s") % {"code": code}
        return page(request, "form", title, form=form, submit=gettext("Save"))
    with acting(request, Deed(N_("Changed the table before its start")), code) as staff:
        form.save(code, staff)
    messages.success(request, gettext("The table is changed."))
    return redirect(table_url(code))
