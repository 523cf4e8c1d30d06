"""Setting up tables for others."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from games.admin.common import needs, page, record, staff_of
from games.admin.name_lists import ListForm, own_options
from games.admin.option_fields import house_fields, option_fields
from games.admin.sheet import MOST_TABLES, sheet_url
from games.admin.summary import bot_labels
from games.admin.table_plans import Review, TablePlan, fault_of, shared_out
from games.engine import N_
from games.gatherings.lists import reading
from games.i18n import gettext, ngettext
from games.plugin import GameConfig
from games.tables.deeds import Deed
from games.tables.errors import TableError
from games.tables.services import host_controls, lobby, preparing, seating, site_settings
from games.tables.table import HouseRules, Staff


class SetUpForm(ListForm):
    tables = forms.IntegerField(
        label=_("Number of tables"),
        min_value=1,
        max_value=MOST_TABLES,
        initial=1,
        help_text=_("More are added if the names need them."),
    )

    def __init__(self, config: GameConfig, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files, label_suffix="")
        rules, self.config = config.game.rules, config
        self.step = self.data.get("step")
        self.fields["names"].help_text = gettext(
            "Paste the list as you have it. An empty line begins the next table."
        )
        self.ask_for_seats(config)
        self.fields |= {
            "bots": _number(gettext("Bots among them"), range(rules.max_seats)),
            "level": forms.ChoiceField(
                label=gettext("Kind of bot"), choices=list(bot_labels().items())
            ),
            **{f"option_{key}": field for key, field in option_fields(config).items()},
            **{f"house_{key}": field for key, field in house_fields().items()},
        }

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        """The players' own options are ticked beside their names, in the next step."""
        own = [f"option_{key}" for key in own_options(self.config)]
        return [
            (gettext("Who plays"), [field for field in self if "_" not in field.name]),
            (
                gettext("The game’s options"),
                [field for field in self.prefixed("option_") if field.name not in own],
            ),
            (gettext("Hints, chat and clock"), self.prefixed("house_")),
        ]

    def clean_names(self) -> Any:
        return self.cleaned_data["names"]

    def clean(self) -> None:
        if self.errors or self.step == "create":
            return
        data = self.cleaned_data
        room = data["seats"] - data["bots"]
        if room < 1:
            raise forms.ValidationError({"bots": gettext("Leave at least one seat for a person.")})
        named = [party for names in self.read().groups for party in shared_out(names, room)]
        self.parties: list[list[str]] = named + [[]] * (data["tables"] - len(named))
        if len(self.parties) > MOST_TABLES:
            why = gettext("That needs more than %(most)d tables.") % {"most": MOST_TABLES}
            raise forms.ValidationError({"names": why})
        if self.step != "review":
            self._require_fit_names()

    def plans(self) -> list[TablePlan]:
        """A table whose people are listed has no free seat, so that it waits for nobody else.

        A single one keeps its free seats if nobody is shown the plan, or for a lone name.
        """
        data, least = self.cleaned_data, self.config.game.rules.min_seats
        listed = [names for names in self.parties if names]
        is_whole = len(listed) > 1 or (self.step == "review" and sum(map(len, listed)) > 1)
        return [
            TablePlan(names, max(least, len(names) + data["bots"]))
            if names and is_whole
            else TablePlan(names, data["seats"])
            for names in self.parties
        ]

    def open_table(self, staff: Staff, names: list[str]) -> str:
        return self.open_planned(staff, TablePlan(names, self.cleaned_data["seats"]))

    def open_planned(self, staff: Staff, plan: TablePlan) -> str:
        data, house = self.cleaned_data, self.values("house_")
        options = {**self.values("option_"), **plan.switches}
        code = lobby.open_for_others(self.config.label, staff, options, plan.size).table.code
        if HouseRules(**house) != HouseRules():
            host_controls.set_house_rules(code, staff, house)
        players = [seating.prepare_seat(code, staff, name)[1] for name in plan.names]
        if plan.host:
            preparing.set_host(code, staff, players[plan.host])
        for _bot in range(data["bots"]):
            seating.add_bot(code, staff, data["level"])
        return code

    def _require_fit_names(self) -> None:
        try:
            self.parties = [list(map(reading.checked, names)) for names in self.parties]
        except TableError as error:
            raise forms.ValidationError({"names": str(error)}) from None
        for plan in self.plans():
            if fault := fault_of(plan, self.config):
                raise forms.ValidationError({"names": fault})


@needs("add_table")
def choose_game(request: HttpRequest) -> HttpResponse:
    games = site_settings.offered(site_settings.current()).values()
    return page(request, "choose_game", gettext("Which game?"), games=games, route="admin:set_up")


@needs("add_table")
def set_up(request: HttpRequest, slug: str) -> HttpResponse:
    """Our page asks for the `step` of a review first. A form that names none is carried out."""
    config = site_settings.find_offered(slug)
    form = SetUpForm(config, *((request.POST, request.FILES) if request.method == "POST" else ()))
    review, plans = None, None
    if form.is_valid():
        if form.step == "create":
            review = Review(config, form.cleaned_data["bots"], request.POST)
            plans = review.plans if review.is_valid() else None
        elif form.step == "review" and form.reading.names:
            review = Review.of(config, form.cleaned_data["bots"], form.plans())
        else:
            plans = form.plans()
    if plans is None:
        title = gettext("Set up tables for %(game)s") % {"game": gettext(config.title)}
        submit = gettext("Set up, and show the QR codes")
        return page(request, "list_form", title, form=form, review=review, submit=submit)
    with transaction.atomic():
        opened = [form.open_planned(staff_of(request), plan) for plan in plans]
        for code in opened:
            record(request, Deed(N_("Set up a table for %(game)s"), game=config.title), code)
    ready = ngettext("The table is set up.", "%(count)d tables are set up.", len(opened))
    messages.success(request, ready % {"count": len(opened)})
    return redirect(sheet_url(opened))


def _number(label: str, choices: range) -> forms.Field:
    return forms.TypedChoiceField(label=label, choices=[(n, n) for n in choices], coerce=int)
