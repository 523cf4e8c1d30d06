"""From a list of names to a tournament."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from games.admin import local_time
from games.admin.common import needs, page, record
from games.admin.name_lists import SPARE_ROWS, ListForm, NameRow, as_sent, filled, own_options
from games.admin.option_fields import house_fields, option_fields
from games.admin.tournaments import access
from games.engine import N_
from games.gatherings.lists import reading
from games.gatherings.models import Tournament
from games.gatherings.tournaments import entering
from games.gatherings.tournaments.entering import Entry, Plan
from games.i18n import gettext, language
from games.people import animals
from games.people.models import Person
from games.plugin import GameConfig
from games.tables.deeds import Deed
from games.tables.errors import TableError
from games.tables.services import site_settings
from games.tables.text import clean_line, name_key

NEW = "new"


class TournamentForm(ListForm):
    title = forms.CharField(label=_("Name of the evening"), required=False, max_length=60)
    format = forms.ChoiceField(
        label=_("Kind of tournament"),
        choices=[
            ("swiss", _("Swiss: everybody plays every round")),
            ("knockout", _("Knockout: the better half goes on")),
        ],
        initial="swiss",
        widget=forms.RadioSelect,
    )
    rounds = forms.IntegerField(
        label=_("Rounds"),
        min_value=1,
        max_value=entering.MOST_ROUNDS,
        required=False,
        help_text=_("Leave it empty for as many as suit the field. A knockout needs no number."),
    )

    def __init__(self, config: GameConfig, data: Any = None, files: Any = None) -> None:
        usual = {f"house_{key}": value for key, value in entering.USUAL_HOUSE.items()}
        usual |= {f"option_{key}": value for key, value in config.tournament_options.items()}
        super().__init__(data, files, initial=usual | {"seats": 2}, label_suffix="")
        rules, own, self.config = config.game.rules, own_options(config), config
        self.step = self.data.get("step")
        self.ask_for_seats(config)
        house = house_fields()
        if rules.cooperative:
            del house["take_backs"]
        self.fields |= {f"option_{k}": f for k, f in option_fields(config).items() if k not in own}
        self.fields |= {f"house_{key}": field for key, field in house.items()}

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        evening = [self[name] for name in ("title", "format", "seats", "rounds")]
        return [
            (gettext("Who plays"), [each for each in self if each.name in ListForm.base_fields]),
            (gettext("How we play"), evening + self.prefixed("option_")),
            (gettext("Hints, chat and clock"), self.prefixed("house_")),
        ]

    def clean_title(self) -> str:
        try:
            return self.cleaned_data["title"] and clean_line(self.cleaned_data["title"])
        except TableError as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> None:
        if not (self.errors or self.step == "create" or self.read().names):
            self.add_error("names", gettext("No names were found in that."))

    def plan(self) -> Plan:
        chosen = {key: self.cleaned_data[key] for key in ("format", "seats", "rounds", "title")}
        options, house = self.values("option_"), self.values("house_")
        return Plan(self.config.label, options=options, house=house, **chosen)


class EntrantRow(NameRow):
    """Where people of that name are known, it asks which of them is meant."""

    def __init__(self, *args: Any, known: Mapping[str, Sequence[Person]], **more: Any) -> None:
        super().__init__(*args, **more)
        self.namesakes = {each.id: each for each in known.get(name_key(self.typed_name()), ())}
        if self.namesakes:
            self.fields["known"] = forms.ChoiceField(
                label=gettext("Known here?"),
                choices=[
                    ("", "…"),
                    *((id, _described(person)) for id, person in self.namesakes.items()),
                    (NEW, gettext("Somebody new")),
                ],
                error_messages=dict.fromkeys(
                    ("required", "invalid_choice"), gettext("Say which of them this is.")
                ),
            )

    def typed_name(self) -> str:
        return str(self.data.get(self.add_prefix("name"), ""))[:100]

    def entry(self) -> Entry:
        person = self.namesakes.get(self.cleaned_data.get("known", ""))
        return Entry(self.cleaned_data["name"], person, self.switches())


class Review:
    def __init__(self, config: GameConfig, data: Mapping[str, Any]) -> None:
        self.rows: Any = forms.formset_factory(EntrantRow)(
            data, prefix="row", form_kwargs={"config": config, "known": entering.known_people()}
        )
        self.faults: list[str] = []
        if self.rows.is_valid():
            self._mark_doubles()

    @classmethod
    def of(cls, config: GameConfig, read: reading.Reading) -> "Review":
        names, known = reading.told_apart(read), entering.known_people()
        typed = [name_key(name) for name in read.names]
        rows = [
            {"name": name, "known": _surely(known.get(name_key(name), ()), typed.count(key))}
            for name, key in zip(names, typed, strict=True)
        ]
        return cls(config, as_sent("row", rows, SPARE_ROWS))

    def is_valid(self) -> bool:
        return self.rows.is_bound and not any(self.rows.errors) and not self.rows.non_form_errors()

    def _mark_doubles(self) -> None:
        alike = defaultdict(list)
        for row in filled(self.rows):
            alike[name_key(row.cleaned_data["name"])].append(row)
        for row in (row for rows in alike.values() for row in rows[1:]):
            row.add_error("name", str(entering.taking_part(row.cleaned_data["name"])))


@needs("organise")
def overview(request: HttpRequest) -> HttpResponse:
    games = site_settings.offered(site_settings.current()).values()
    context = {"tournaments": access.own(request)[:50], "route": "admin:open_tournament"}
    return page(request, "tournaments/list", gettext("Tournaments"), games=games, **context)


@needs("organise")
def open_tournament(request: HttpRequest, slug: str) -> HttpResponse:
    config, review = site_settings.find_offered(slug), None
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = TournamentForm(config, *sent)
    if form.step == "create":
        review = Review(config, request.POST)
        if opened := _opened_by_this_form(request):  # By now its names would be known ones.
            return access.back(opened)
        if form.is_valid() and review.is_valid():
            try:
                return access.back(_create(request, form, review))
            except TableError as error:
                review.faults.append(str(error))
    elif form.is_valid():
        review = Review.of(config, form.reading)
    title = gettext("Tournament: %(game)s") % {"game": gettext(config.title)}
    submit = gettext("Open the tournament")
    return page(request, "list_form", title, form=form, review=review, submit=submit)


@transaction.atomic
def _create(request: HttpRequest, form: TournamentForm, review: Review) -> Tournament:
    """A form that is sent twice opens one."""
    assert isinstance(request.user, User)
    User.objects.select_for_update().get(pk=request.user.pk)
    if opened := _opened_by_this_form(request):
        return opened
    entries = [row.entry() for row in filled(review.rows)]
    tournament = entering.open_tournament(form.plan(), entries, language())
    Tournament.objects.filter(pk=tournament.pk).update(form_id=_form_id(request))
    tournament.organisers.add(request.user)
    deed = Deed(N_("Opened a tournament in %(game)s"), game=form.config.title)
    record(request, deed, tournament.code)
    return tournament


def _opened_by_this_form(request: HttpRequest) -> Tournament | None:
    return access.own(request).filter(form_id=_form_id(request)).exclude(form_id="").first()


def _form_id(request: HttpRequest) -> str:
    return "".join(filter(str.isalnum, request.POST.get("command_id", "")[:64]))


def _surely(namesakes: Sequence[Person], times_listed: int) -> str:
    return namesakes[0].id if len(namesakes) == times_listed == 1 else ""


def _described(person: Person) -> str:
    return gettext("%(name)s (%(animal)s), here since %(day)s") % {
        "name": person.name,
        "animal": gettext(animals.NAMES[person.animal]),
        "day": local_time.day(person.created_at),
    }
