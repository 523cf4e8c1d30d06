"""Who is to sit at which table, shown before any is set up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.admin.name_lists import SPARE_ROWS, NameRow, as_sent, filled
from games.admin.sheet import MOST_TABLES
from games.i18n import gettext
from games.plugin import GameConfig
from games.tables.text import same_name


@dataclass(frozen=True)
class TablePlan:
    names: Sequence[str]
    size: int
    host: int = 0
    switches: Mapping[str, list[int]] = field(default_factory=dict)
    """For each of the players' own options, who of the names has it on."""


class SeatRow(NameRow):
    table = forms.IntegerField(label=_("Table"), min_value=1, max_value=MOST_TABLES, required=False)
    host = forms.BooleanField(label=_("Host"), required=False)

    def clean(self) -> None:
        if self.cleaned_data.get("name") and self.cleaned_data.get("table", 1) is None:
            self.add_error("table", gettext("Say at which table."))


class FreeSeats(forms.Form):
    free = forms.IntegerField(min_value=0, max_value=99, required=False)


class Review:
    def __init__(self, config: GameConfig, bots: int, data: Mapping[str, Any]) -> None:
        self.config, self.bots = config, bots
        self.rows: Any = forms.formset_factory(SeatRow)(
            data, prefix="row", form_kwargs={"config": config}
        )
        self.tables: Any = forms.formset_factory(FreeSeats)(data, prefix="table")
        self.plans: list[TablePlan] = []
        self.faults: list[str] = []
        if self.rows.is_valid() and self.tables.is_valid():
            self.plans = self._plans()
            self.faults = [fault for plan in self.plans if (fault := fault_of(plan, config))]

    @classmethod
    def of(cls, config: GameConfig, bots: int, plans: Sequence[TablePlan]) -> "Review":
        rows = [
            {"name": name, "table": number, "host": seat == plan.host}
            for number, plan in enumerate(plans, 1)
            for seat, name in enumerate(plan.names)
        ]
        free = [{"free": plan.size - len(plan.names) - bots} for plan in plans]
        return cls(config, bots, as_sent("row", rows, SPARE_ROWS) | as_sent("table", free))

    def is_valid(self) -> bool:
        return bool(self.plans) and not self.faults

    def _plans(self) -> list[TablePlan]:
        free = {at: form.cleaned_data.get("free") or 0 for at, form in enumerate(self.tables, 1)}
        rows, plans = filled(self.rows), []
        numbers = {row.cleaned_data["table"] for row in rows} | {at for at in free if free[at]}
        for number in sorted(numbers)[:MOST_TABLES]:
            there = [row for row in rows if row.cleaned_data["table"] == number]
            switches: dict[str, list[int]] = {}
            for seat, row in enumerate(there):
                for key in row.switches():
                    switches.setdefault(key, []).append(seat)
            size = len(there) + self.bots + free.get(number, 0)
            plans.append(
                TablePlan(
                    [row.cleaned_data["name"] for row in there],
                    max(size, self.config.game.rules.min_seats),
                    next((seat for seat, row in enumerate(there) if row.cleaned_data["host"]), 0),
                    switches,
                )
            )
        return plans


def shared_out(names: Sequence[str], room: int) -> list[list[str]]:
    """At as few tables as will do, and as evenly as can be."""
    tables = -(-len(names) // room)
    sizes = [len(names) // tables + (at < len(names) % tables) for at in range(tables)]
    return [list(names[end - n : end]) for n, end in zip(sizes, accumulate(sizes), strict=True)]


def fault_of(plan: TablePlan, config: GameConfig) -> str | None:
    if plan.size > (most := config.game.rules.max_seats):
        too_many = gettext("A table has room for %(most)d, and this one needs more: %(names)s")
        return too_many % {"most": most, "names": ", ".join(plan.names)}
    for place, name in enumerate(plan.names):
        if any(same_name(name, other) for other in plan.names[:place]):
            return gettext("%(name)s is at one table twice. Add an initial.") % {"name": name}
    return None
