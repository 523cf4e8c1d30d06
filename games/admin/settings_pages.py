"""The pages that concern all tables: the settings, and the notice."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from games import catalog, models
from games.admin.common import acting, in_english, needs, page
from games.engine import N_
from games.i18n import gettext
from games.tables.deeds import Deed, word
from games.tables.errors import TableError
from games.tables.services import site_settings
from games.tables.text import CHAT_LENGTH, clean_line

Openers = models.Site.Openers


def _days(**words: Any) -> forms.Field:
    widget = forms.NumberInput({"placeholder": _("for ever")})
    return forms.IntegerField(min_value=1, max_value=3_650, required=False, widget=widget, **words)


class SettingsForm(forms.Form):
    offered = forms.MultipleChoiceField(
        label=_("Games on offer"),
        choices=lambda: [(slug, gettext(game.title)) for slug, game in catalog.installed().items()],
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Tables that are open already can play to the end."),
        error_messages={"required": _("Offer at least one game.")},
    )
    openers = forms.ChoiceField(
        label=_("Who may open a table"),
        choices=Openers.choices,
        widget=forms.RadioSelect,
        help_text=_("Joining a table by its link never takes a password."),
    )
    password = forms.CharField(
        label=_("House password"),
        required=False,
        strip=False,
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    keep_lobbies_days = _days(
        label=_("Days to keep a table that never started"),
        help_text=_(
            "Counted from when somebody was last there. Leave it empty to keep them for ever."
        ),
    )
    keep_finished_days = _days(
        label=_("Days to keep a finished or closed game"),
        help_text=_(
            "Leave it empty to keep them for ever. A game that can still go on is never deleted."
        ),
    )
    purge_staff_tables = forms.BooleanField(
        label=_("Delete old tables that an admin set up, too"), required=False
    )

    def __init__(self, site: models.Site, data: Any = None) -> None:
        initial = {**vars(site), "offered": list(site_settings.offered(site))}
        super().__init__(data, initial=initial, label_suffix="")
        self.site = site
        self.fields["password"].help_text = (
            gettext("One is set. Leave this empty to keep it.")
            if site.password_hash
            else gettext("None is set yet.")
        )

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        fields = list(self)
        return [
            (gettext("Games"), fields[:1]),
            (gettext("New tables"), fields[1:3]),
            (gettext("Old tables"), fields[3:]),
        ]

    def clean(self) -> None:
        has_password = self.cleaned_data.get("password") or self.site.password_hash
        if self.cleaned_data.get("openers") == Openers.PASSWORD and not has_password:
            self.add_error("password", gettext("Choose a house password."))

    def values(self) -> dict[str, Any]:
        values = dict(self.cleaned_data)
        offered = values.pop("offered")
        values["withheld_games"] = [slug for slug in catalog.installed() if slug not in offered]
        if password := values.pop("password"):
            values["password_hash"] = make_password(password)
        return values

    def changes(self) -> str:
        return Deed("%(changes)s", changes=self.changed_settings())

    @in_english()
    def changed_settings(self) -> list[Any]:
        """For the record, and without the password."""
        shown = {**self.cleaned_data, "password": word(N_("a new one"))}
        shown["offered"] = ", ".join(shown["offered"])
        shown["openers"] = word(str(Openers(shown["openers"]).label))
        shown["purge_staff_tables"] = word(N_("Yes") if shown["purge_staff_tables"] else N_("No"))
        return [
            word(
                N_("%(setting)s: %(value)s"),
                setting=word(str(self[name].label)),
                value=word(N_("for ever")) if shown[name] is None else shown[name],
            )
            for name in self.changed_data
        ]


class NoticeForm(forms.Form):
    text = forms.CharField(
        label=_("Your message"),
        max_length=CHAT_LENGTH,
        widget=forms.TextInput({"placeholder": _("Dinner is in ten minutes.")}),
        help_text=_("It appears at every table at once, and stays until each player taps OK."),
    )
    minutes = forms.TypedChoiceField(
        label=_("Take it down after"),
        choices=[(15, _("15 minutes")), (60, _("an hour")), (1_440, _("a day"))],
        coerce=int,
        help_text=_("Until then, whoever comes to a table sees it too."),
    )

    def clean_text(self) -> str:
        try:
            return clean_line(self.cleaned_data["text"])
        except TableError as error:
            raise forms.ValidationError(str(error)) from None


@needs("change_site")
def settings(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(site_settings.current(), request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return page(request, "form", gettext("Settings"), form=form, submit=gettext("Save"))
    if form.has_changed():
        values = form.values()
        with acting(
            request, Deed(N_("Changed the settings. %(changes)s"), changes=form.changed_settings())
        ):
            site_settings.change(**values)
    messages.success(request, gettext("The settings are saved."))
    return redirect("admin:settings")


@needs("send_notice")
def notice(request: HttpRequest) -> HttpResponse:
    form = NoticeForm(request.POST if request.method == "POST" else None, label_suffix="")
    if "withdraw" in request.POST:
        with acting(request, Deed(N_("Took the notice down"))):
            site_settings.withdraw_notice()
        messages.success(request, gettext("The notice is taken down."))
    elif form.is_valid():
        with acting(request, Deed(N_("Sent a notice: %(text)s"), text=form.cleaned_data["text"])):
            site_settings.post_notice(form.cleaned_data["text"], form.cleaned_data["minutes"])
        messages.success(request, gettext("The notice is sent."))
    else:
        showing = site_settings.notice(site_settings.current())
        return page(
            request, "notice", gettext("A notice to all tables"), form=form, showing=showing
        )
    return redirect("admin:notice")
