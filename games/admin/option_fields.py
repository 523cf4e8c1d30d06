"""A game's options and a table's house rules, as form fields."""

from collections.abc import Mapping
from typing import Any

from django import forms

from games.i18n import _
from games.plugin import GameConfig
from games.tables.table import HouseRules

CLOCK_CHOICES = HouseRules.CLOCKS


def option_fields(config: GameConfig) -> dict[str, forms.Field]:
    return {key: _option_field(config, key) for key in config.options}


def house_fields() -> dict[str, forms.Field]:
    usual = HouseRules()
    clocks = {
        seconds: _("%(count)d seconds") % {"count": seconds} if seconds else _("Off")
        for seconds in CLOCK_CHOICES
    }
    take_backs = {rule: _(words) for rule, words in usual.TAKE_BACKS.items()}
    paces = {pace: _(words) for pace, words in usual.PACES.items()}
    return {
        "hints": _switch(_("Players may ask for hints"), usual.hints),
        "typed_chat": _switch(_("Typed chat (otherwise pictures only)"), usual.typed_chat),
        "one_room": _switch(_("All are in one room: one device plays the sounds"), usual.one_room),
        "pace": _choice(
            _("Pace"), usual.pace, paces, _("How fast pieces move and bots play."), optional=True
        ),
        "clock": _choice(
            _("Turn clock"), usual.clock, clocks, _("When time is up, a bot makes that one move.")
        ),
        "take_backs": _choice(
            _("Taking moves back"), usual.take_backs, take_backs, "", optional=True
        ),
    }


def _option_field(config: GameConfig, key: str) -> forms.Field:
    option, label = config.options[key], config.option_labels[key]
    title, help = _(label.title), _(label.help)
    if option.per_seat:
        seats = range(config.game.rules.max_seats)
        return forms.TypedMultipleChoiceField(
            label=title,
            help_text=help,
            choices=[(seat, _("Seat %(number)d") % {"number": seat + 1}) for seat in seats],
            initial=list(seats) if option.default is True else option.default or [],
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
    if label.choices:
        choices = {value: _(words) for value, words in label.choices.items()}
        return _choice(title, option.default, choices, help)
    return _switch(title, option.default, help)


def _switch(label: str, initial: bool, help: str = "") -> forms.Field:
    return forms.BooleanField(label=label, initial=initial, help_text=help, required=False)


def _choice(
    label: str, initial: Any, choices: Mapping[Any, str], help: str, *, optional: bool = False
) -> forms.Field:
    by_text = {str(value): value for value in choices}
    return forms.TypedChoiceField(
        label=label,
        initial=initial,
        help_text=help,
        choices=[(str(value), words) for value, words in choices.items()],
        coerce=by_text.__getitem__,
        required=not optional,
        empty_value=initial,
    )
