"""Opens tables through the table services, many times faster than over HTTP."""

import json
import random
import uuid

import msgspec
from django.core.management.base import BaseCommand
from django.db import connection, transaction

from games import models
from games.tables.services import lobby, moves, seating
from games.tables.storage import keys
from games.tables.storage.codes import ALPHABET, LENGTH
from tests.harness.api import NAMES


class Command(BaseCommand):
    help = "Print each new table's code, and the token and cookie of each seat."
    requires_system_checks = ()

    def add_arguments(self, parser):
        parser.add_argument("game")
        parser.add_argument("count", type=int)
        parser.add_argument("--seats", type=int, help="default: as many as the game takes")
        parser.add_argument("--moves", type=int, default=0, help="make this many at each table")
        parser.add_argument("--bots", help="seat bots of this level, and leave the start open")
        parser.add_argument("--copies", type=int, default=0, help="of the last table, as rows")

    @transaction.atomic
    def handle(self, *, game, count, seats, bots, copies, **given):
        seats = seats or lobby.find_game(game).game.rules.max_seats
        tables = [_open(game, seats, bots, given["moves"]) for _ in range(count)]
        if copies:
            copy_table(tables[-1]["code"], copies)
        self.stdout.write(json.dumps(tables))


def _open(game, seats, bots, moves_made):
    sitting, host = lobby.open_table(game, NAMES[0], {})
    code = sitting.table.code
    if bots:
        seating.set_playing(code, host, False)
        players = [host]
        for _ in range(seats):
            seating.add_bot(code, host, bots)
    else:
        players = [host, *(seating.join(code, name)[1] for name in NAMES[1:seats])]
        sitting = lobby.start(code, host)
    for number in range(moves_made):
        seat, version = sitting.table.to_act[0], sitting.table.version
        legal = sitting.legal(seat)
        action = msgspec.json.encode(legal[7 * number % len(legal)])
        sitting, _ = moves.play(code, players[seat], uuid.uuid4().hex, version, action, "program")
    cookies = [keys.new_secret() for _ in players]
    for player, cookie in zip(players, cookies, strict=True):
        keys.admit_browser(sitting, player, cookie)
    tokens = [keys.mint_token(sitting, player) for player in players]
    return {"code": code, "tokens": tokens, "cookies": cookies}


def copy_table(code, copies):
    """With its log and keys, under codes that are spread as real ones are."""
    original = models.Table.objects.get(code=code).pk
    last = models.Table.objects.latest("pk").pk
    taken = set(models.Table.objects.values_list("code", flat=True))
    fresh = {"".join(random.choices(ALPHABET, k=LENGTH)) for _ in range(2 * copies)} - taken
    with connection.cursor() as cursor:
        columns = _columns(models.Table, besides="code")
        cursor.executemany(
            f"INSERT INTO games_table (code, {', '.join(columns)})"
            f" SELECT %s, {', '.join(columns)} FROM games_table WHERE id = %s",
            [(copy, original) for copy in list(fresh)[:copies]],
        )
        for model in (models.Entry, models.Key):
            name, columns = model._meta.db_table, _columns(model, besides="table_id")
            cursor.execute(
                f"INSERT INTO {name} (table_id, {', '.join(columns)})"
                f" SELECT copy.id, {', '.join(f'own.{column}' for column in columns)}"
                f" FROM games_table copy CROSS JOIN {name} own"
                " WHERE copy.id > %s AND own.table_id = %s",
                (last, original),
            )


def _columns(model, besides):
    fields = model._meta.concrete_fields
    return [field.column for field in fields if field.column not in ("id", besides)]
