import json
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import Any, get_args

from django.conf import settings
from django.core.management.base import BaseCommand
from django.db import transaction

from games import catalog
from games.engine import N_
from games.gatherings.lists import cells, reading
from games.gatherings.models import Tournament
from games.gatherings.tournaments import entering, loading, overview, rounds
from games.gatherings.tournaments.entering import Entry, Plan
from games.gatherings.tournaments.progress import Format
from games.management.addresses import served_at
from games.people import devices
from games.serving.migrating import migrate
from games.serving.trouble import Trouble, explaining_the_database
from games.tables.deeds import Deed
from games.tables.errors import TableError
from games.tables.services import staff
from games.tables.storage.codes import read_code
from games.tables.table import Staff
from games.tables.text import name_key
from games.web.addresses import Address, path_to

ORGANISER = Staff("Kitchen Table")


class Command(BaseCommand):
    help = "Open a tournament from a list of names, or begin its next round."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        verbs = parser.add_subparsers(dest="verb", required=True)
        opening = verbs.add_parser("open", help="read the players from a file, and begin round 1")
        opening.add_argument("game", metavar="GAME", choices=list(catalog.installed()))
        opening.add_argument("file", metavar="FILE", type=Path, help="text, CSV or xlsx")
        opening.add_argument("--rounds", type=int, help="default: as many as suit the field")
        opening.add_argument("--seats", type=int, help="at a full table; default: 2")
        opening.add_argument("--format", choices=get_args(Format), default="swiss")
        opening.add_argument(
            "--each-line",
            choices=get_args(reading.EachLine),
            help="whether a line with several parts is one person, or a table of several",
        )
        opening.add_argument(
            "--language", choices=dict(settings.LANGUAGES), default="en", help="of new players"
        )
        opening.add_argument("--all-new", action="store_true", help="take nobody as known already")
        opening.add_argument("--dry-run", action="store_true", help="only print the names")
        opening.add_argument("--json", action="store_true")
        opening.add_argument("--port", type=int, help="serve's port, if it cannot be found out")
        going_on = verbs.add_parser("next", help="begin the next round, or end after the last")
        going_on.add_argument("code", metavar="CODE")

    def handle(self, *args: Any, verb: str, **given: Any) -> None:
        if isinstance(sys.stdout, TextIOWrapper):  # A pipe on Windows has no Ł, and would fail.
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            if verb == "open":
                self._open(**given)
            else:
                self._next(read_code(given["code"]))
        except TableError as error:
            raise Trouble(str(error)) from None

    def _open(self, game: str, file: Path, dry_run: bool, **given: Any) -> None:
        names = self._names_in(file, given["each_line"])
        if dry_run:
            self.stdout.write("\n".join(names))
            return
        migrate()
        plan = Plan(game, given["format"], given["seats"], given["rounds"])
        with explaining_the_database(), transaction.atomic():
            entries = [Entry(name) for name in names] if given["all_new"] else self._known(names)
            tournament = entering.open_tournament(plan, entries, given["language"])
            deed = Deed(
                N_("Opened a tournament in %(game)s"), game=loading.game_of(tournament).title
            )
            staff.record(staff.TERMINAL, deed, tournament.code)
            self._go_on(tournament.code)
            address = served_at(given["port"])
            players = _with_links(tournament, address)
        if given["json"]:
            self.stdout.write(json.dumps({"code": tournament.code, "players": players}))
            return
        for player in players:
            self.stdout.write(f"{player['name']}\t{player['url']}")
        wall = address.url + path_to("tournament", code=tournament.code)
        self.stdout.write(f"\nRound 1 of tournament {tournament.code} has begun: {wall}")

    def _next(self, code: str) -> None:
        migrate()
        with explaining_the_database():
            with transaction.atomic():
                round = self._go_on(code)
            shown = overview.of(loading.find(code))
        if round:
            self.stdout.write(f"Round {round} of {shown.rounds} has begun.")
            return
        self.stdout.write("The tournament is over.")
        for each in shown.standings:
            points = overview.as_number(each.points)
            self.stdout.write(f"{each.place}\t{overview.name_of(each.player)}\t{points}")

    def _go_on(self, code: str) -> int | None:
        round = rounds.go_on(code, ORGANISER)
        sentence = N_("Began round %(round)d") if round else N_("Ended the tournament")
        staff.record(staff.TERMINAL, Deed(sentence, round=round), code)
        return round

    def _names_in(self, file: Path, each_line: reading.EachLine | None) -> list[str]:
        try:
            with file.open("rb") as opened:
                content = opened.read(cells.MOST_BYTES + 1)
        except OSError as error:
            raise Trouble(f"Cannot read {file} ({error.strerror}): check its name.") from None
        try:
            read = reading.read(cells.of_file(content, file.name), each_line)
        except reading.Unclear as unclear:
            raise Trouble(f"{unclear} (--each-line person, or --each-line table)") from None
        names = [reading.checked(name) for name in reading.told_apart(read)]
        if not names:
            raise Trouble(f"No names were found in {file}.")
        for note in read.notes:
            self.stderr.write(note)
        return names

    def _known(self, names: Sequence[str]) -> list[Entry]:
        known, entries = entering.known_people(), []
        for name in names:
            namesakes = known.get(name_key(name), ())
            entries.append(Entry(name, namesakes[0] if len(namesakes) == 1 else None))
            if len(namesakes) == 1:
                self.stderr.write(f"{name} is known here, and keeps their album.")
            elif namesakes:
                self.stderr.write(
                    f"{len(namesakes)} people here are called {name}, so this one is taken as new: "
                    "merge them in the admin."
                )
        return entries


def _with_links(tournament: Tournament, address: Address) -> list[dict[str, str]]:
    """Whoever runs the server may hand out personal links, which also lead to the tournament."""
    entrants = tournament.entrants.select_related("person").order_by("pk")
    return [
        {"id": person.id, "name": each.name, "token": token, "url": address.personal_link(token)}
        for each in entrants
        if (person := each.person) and (token := devices.new_link(person))
    ]
