"""A tournament's own page: its rounds, its results and its organisers."""

from collections.abc import Set
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.admin.common import number_in, page
from games.admin.name_lists import own_options
from games.admin.tournaments.access import acting, back, for_its_organisers
from games.engine import N_
from games.gatherings.models import Tournament
from games.gatherings.tournaments import arrivals, entering, overview, results, rounds
from games.gatherings.tournaments.overview import Overview, in_figures, name_of
from games.gatherings.tournaments.progress import Pairing
from games.i18n import gettext, listed
from games.tables.errors import Malformed, NotFound
from games.web.addresses import address_of, path_to

ABSENT = "absent"


@for_its_organisers
def show(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    shown = overview.of(tournament)
    progress = shown.progress
    switches = dict(tournament.entrants.values_list("pk", "switches"))
    goes_on = rounds.goes_on(progress)
    awaited = set() if shown.is_over else arrivals.awaited(tournament, progress)
    wanted = request.GET.get("round")
    round = next((n for n in progress.by_round if str(n) == wanted), progress.round)
    return page(
        request,
        "tournaments/page",
        shown.title,
        tournament=tournament,
        shown=shown,
        progress=progress,
        round=round,
        tables=[_table(shown, each, awaited) for each in progress.by_round.get(round, ())],
        awaited=awaited & arrivals.without_a_sign(progress),
        goes_on=goes_on,
        is_cut_short=not (goes_on or progress.running) and progress.round < shown.rounds,
        may_undo=progress.round and not rounds.has_moves(tournament, progress.round),
        players=[
            (each, name_of(each.player), in_figures(each.points), switches.get(each.player.id, ()))
            for each in sorted(shown.standings, key=lambda s: (s.place, s.player.name.casefold()))
        ],
        own_options=own_options(shown.game),
        wall=address_of(request).url + path_to("tournament", code=tournament.code),
    )


@require_POST
@for_its_organisers
def go_on(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    after = number_in(request, "after")
    is_last = not rounds.goes_on(overview.of(tournament).progress)
    sentence = N_("Ended the tournament") if is_last else N_("Began round %(round)d")
    with acting(request, tournament, sentence, round=after + 1) as staff:
        rounds.go_on(tournament.code, staff, after)
    return back(tournament)


@require_POST
@for_its_organisers
def end(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    with acting(request, tournament, N_("Ended the tournament")):
        rounds.end_early(tournament.code, number_in(request, "after"))
    return back(tournament)


@require_POST
@for_its_organisers
def reopen(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    with acting(request, tournament, N_("Took back the end of the tournament")):
        rounds.reopen(tournament.code)
    return back(tournament)


@require_POST
@for_its_organisers
def undo(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    round = number_in(request, "after")
    with acting(request, tournament, N_("Undid round %(round)d"), round=round) as staff:
        rounds.undo(tournament.code, staff, round)
    return back(tournament)


@require_POST
@for_its_organisers
def set_rounds(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    planned = number_in(request, "rounds")
    with acting(request, tournament, N_("Set the number of rounds to %(n)d"), n=planned):
        entering.set_rounds(tournament.code, planned)
    return back(tournament)


@for_its_organisers
def decide(request: HttpRequest, tournament: Tournament, round: int, number: int) -> HttpResponse:
    shown = overview.of(tournament)
    pairings = shown.progress.by_round.get(round, ())
    pairing = next((each for each in pairings if each.number == number and each.code), None)
    if pairing is None or request.POST.get("table", pairing.code) != pairing.code:
        raise NotFound(N_("That table is no longer in this tournament."))
    # Whoever missed an earlier round may be at a table by now.
    is_latest = round == shown.progress.round and not shown.is_over
    if request.method != "POST":
        title = gettext("The result of table %(number)d in round %(round)d")
        return page(
            request,
            "tournaments/decide",
            title % {"number": number, "round": round},
            tournament=tournament,
            table=_table(shown, pairing, arrivals.awaited(tournament, shown.progress)),
            absent=is_latest and ABSENT,
            in_teams=shown.progress.in_teams,
            places=range(1, len(pairing.seats) + 1),
        )
    fields = {player: f"place-{seat}" for seat, player in enumerate(pairing.players)}
    absent = [player for player, field in fields.items() if request.POST.get(field) == ABSENT]
    places = [
        None if player in absent else number_in(request, field) or None
        for player, field in fields.items()
    ]
    if shown.progress.in_teams:
        places = [place and number_in(request, "team") for place in places]
    sentence = N_("Decided table %(number)d in round %(round)d: %(places)s")
    told = [
        f"{name_of(shown.progress.by_id[player])} {place or '–'}"
        for player, place in zip(pairing.players, places, strict=True)
    ]
    with acting(request, tournament, sentence, number=number, round=round, places=told) as staff:
        results.decide(tournament.code, staff, round, number, places)
        for player in absent if is_latest else ():
            entering.leave(tournament.code, player)
    if absent and is_latest:
        note = gettext("Left out of later rounds: %(names)s. “Change” brings a player back.")
        names = [name_of(shown.progress.by_id[player]) for player in absent]
        messages.success(request, note % {"names": listed(names)})
    return back(tournament)


@require_POST
@for_its_organisers
def add_organiser(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    name = request.POST.get("name", "").strip()
    user = User.objects.filter(username=name).first() if name.isprintable() else None
    if user is None or not user.has_perm("games.organise"):
        raise Malformed(N_("No admin of that name may organise tournaments."))
    with acting(request, tournament, N_("Made %(name)s an organiser"), name=name):
        tournament.organisers.add(user)
    return back(tournament)


@require_POST
@for_its_organisers
def delete(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if "sure" not in request.POST:
        raise Malformed(N_("Tick the box to say that you are sure."))
    with acting(request, tournament, N_("Deleted the tournament")) as staff:
        rounds.call_off(tournament.code, staff)
    messages.success(request, gettext("The tournament is deleted."))
    return redirect("admin:tournaments")


def _table(shown: Overview, pairing: Pairing, awaited: Set[int]) -> dict[str, Any]:
    chairs = shown.chairs(pairing)
    return {
        "pairing": pairing,
        "names": listed([name_of(chair.player) for chair in chairs]),
        "is_won": any(seat.place == 1 for seat in pairing.seats),
        "chairs": [
            {
                "name": name_of(chair.player),
                "seat": seat,
                "points": chair.earned and in_figures(chair.earned.points),
                "is_ahead": chair.is_ahead,
                "is_awaited": chair.player.id in awaited and not pairing.is_over,
                "has_left": chair.player.has_left,
            }
            for chair, seat in zip(chairs, pairing.seats, strict=True)
        ],
    }
