"""Fills the database with other people and their finished games, as rows."""

import secrets
from random import Random

from django.core.management.base import BaseCommand
from django.db import transaction

from games import models
from games.people.models import Membership, Participant, Person, PersonKey, Result
from tests.load.cells.management.commands.stock import copy_table


class Command(BaseCommand):
    help = "Copy the first finished game, among that many new people."
    requires_system_checks = ()

    def add_arguments(self, parser):
        parser.add_argument("people", type=int)
        parser.add_argument("results", type=int)

    @transaction.atomic
    def handle(self, *, people, results, **given):
        crowd = Person.objects.bulk_create(
            Person(name=f"Guest {number}", animal="fox", language="en") for number in range(people)
        )
        PersonKey.objects.bulk_create(
            PersonKey(person=p, digest=secrets.token_hex()) for p in crowd
        )
        first, last = Result.objects.first(), models.Table.objects.latest("pk")
        copy_table(first.code, results)
        same = {name: getattr(first, name) for name in ("game", "finished_at", "format", "state")}
        tables = models.Table.objects.filter(pk__gt=last.pk).values_list("pk", "code")
        made = Result.objects.bulk_create(
            Result(table_id=pk, code=code, **same) for pk, code in tables
        )
        rng = Random(0)
        seats = [(result, *each) for result in made for each in enumerate(rng.sample(crowd, 2))]
        Participant.objects.bulk_create(
            Participant(result=result, seat=seat, person=person, name=person.name, place=seat + 1)
            for result, seat, person in seats
        )
        Membership.objects.bulk_create(
            Membership(person=person, table_id=result.table_id, player=str(seat))
            for result, seat, person in seats
        )
