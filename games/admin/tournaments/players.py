"""Somebody needs a card, comes late, leaves early, or has lost their phone."""

from collections.abc import Mapping

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.admin.common import page
from games.admin.name_lists import own_options
from games.admin.sheet import Card
from games.admin.tournaments.access import acting, back, for_its_organisers
from games.admin.tournaments.opening import EntrantRow
from games.engine import N_
from games.gatherings.models import Entrant, Tournament
from games.gatherings.tournaments import cards, entering, loading
from games.i18n import gettext, language
from games.web.addresses import address_of


@require_POST
@for_its_organisers
def print_cards(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    with acting(request, tournament, N_("Printed the players’ cards")):
        present = loading.to_change(tournament.code).entrants.filter(has_left=False)
        tokens = {each: cards.issue(each) for each in present.order_by("pk")}
    return _cards(request, tournament, tokens)


@for_its_organisers
def come_late(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    row = EntrantRow(sent, config=loading.game_of(tournament), known=entering.known_people())
    row.fields["name"].required = True
    if not row.is_valid():
        context = {"tournament": tournament, "form": row}
        return page(request, "tournaments/latecomer", gettext("Somebody has come late"), **context)
    entry = row.entry()
    with acting(request, tournament, N_("Let %(name)s in late"), name=entry.name) as staff:
        entrant = entering.come_late(tournament.code, staff, entry, language())
        token = cards.issue(entrant)
    return _cards(request, tournament, {entrant: token})


@require_POST
@for_its_organisers
def new_card(request: HttpRequest, tournament: Tournament, player: int) -> HttpResponse:
    entrant = loading.entrant(tournament, player)
    with acting(
        request, tournament, N_("Replaced the card of %(name)s"), name=entrant.name
    ) as staff:
        token = cards.replace(tournament.code, staff, player)
    messages.success(request, gettext("Their old card, and the phones that scanned it, are out."))
    if not entrant.is_new:
        warning = gettext(
            "%(name)s was known here before, and their own devices still work. "
            "They can sign a lost one out on their own page, or an admin can under People."
        )
        messages.warning(request, warning % {"name": entrant.name})
    return _cards(request, tournament, {entrant: token})


@require_POST
@for_its_organisers
def leave(request: HttpRequest, tournament: Tournament, player: int) -> HttpResponse:
    name = loading.entrant(tournament, player).name
    with acting(request, tournament, N_("Let %(name)s leave"), name=name):
        entering.leave(tournament.code, player)
    return back(tournament)


@require_POST
@for_its_organisers
def come_back(request: HttpRequest, tournament: Tournament, player: int) -> HttpResponse:
    name = loading.entrant(tournament, player).name
    with acting(request, tournament, N_("Let %(name)s come back"), name=name):
        entering.come_back(tournament.code, player)
    return back(tournament)


@require_POST
@for_its_organisers
def change(request: HttpRequest, tournament: Tournament, player: int) -> HttpResponse:
    old, new = loading.entrant(tournament, player).name, request.POST.get("name", "").strip()
    switches = [key for key in own_options(loading.game_of(tournament)) if key in request.POST]
    sentence = (
        N_("Changed the options of %(old)s") if old == new else N_("Renamed %(old)s to %(new)s")
    )
    with acting(request, tournament, sentence, old=old, new=new) as staff:
        entering.change(tournament.code, staff, player, new, switches)
    return back(tournament)


def _cards(
    request: HttpRequest, tournament: Tournament, tokens: Mapping[Entrant, str]
) -> HttpResponse:
    address = address_of(request)
    return page(
        request,
        "tournaments/cards",
        gettext("Cards for the evening"),
        tournament=tournament,
        game=tournament.title or gettext(loading.game_of(tournament).title),
        cards=[Card(address.card_link(tournament.code, t), e.name) for e, t in tokens.items()],
        address=address,
    )
