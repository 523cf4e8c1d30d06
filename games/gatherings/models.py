"""What is stored about parties and tournaments. Rows are written by `games.gatherings` alone."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.engine import N_
from games.models import Table
from games.people.models import Person


def new_stamp() -> str:
    return secrets.token_hex(8)


class Tournament(models.Model):
    code = models.CharField(max_length=6, unique=True)
    title = models.CharField(max_length=60, blank=True)
    game = models.CharField(max_length=40)
    format = models.CharField(max_length=8)
    seats = models.SmallIntegerField(help_text="At a full table.")
    rounds = models.SmallIntegerField(help_text="A knockout works out its own.")
    options = models.JSONField(default=dict)
    house = models.JSONField(default=dict)
    time_zone = models.CharField(max_length=64, default="UTC", help_text="Of the evening.")
    organisers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")
    stamp = models.CharField(max_length=16, default=new_stamp, help_text="New with each change.")
    form_id = models.CharField(max_length=64, blank=True, help_text="Of the form that opened it.")
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        permissions = (("organise", N_("Organise tournaments, and run their own")),)

    def __str__(self) -> str:
        return self.code


class Entrant(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="entrants")
    name = models.CharField(max_length=24, blank=True, help_text="Empty if they are forgotten.")
    lot = models.IntegerField()
    is_new = models.BooleanField(help_text="The person came into being for this tournament.")
    has_come = models.BooleanField(default=False, help_text="A device of theirs has been here.")
    has_left = models.BooleanField(default=False)
    switches = models.JSONField(default=list, help_text="The game's options that are on for them.")

    def __str__(self) -> str:
        return self.name


class Card(models.Model):
    """Lets a card's token, or a browser that has scanned it, into each of an entrant's seats."""

    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="cards")
    digest = models.CharField(max_length=64, db_index=True)

    def __str__(self) -> str:
        return str(self.entrant_id)


class Match(models.Model):
    """One table of a round, or a bye. Its result outlives the table."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, "matches", db_index=False)
    round = models.SmallIntegerField()
    number = models.SmallIntegerField()
    table = models.OneToOneField(Table, models.SET_NULL, null=True, related_name="match")
    code = models.CharField(max_length=6, blank=True, help_text="Empty for a bye.")
    ended_at = models.DateTimeField(null=True)
    is_decided = models.BooleanField(default=False)
    merit = models.JSONField(default=list, help_text="Of a team.")

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["tournament", "round", "number"], name="one_match_each"
            ),
        )

    def __str__(self) -> str:
        return f"{self.round}/{self.number}"


class Placing(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="placings")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="placings")
    seat = models.SmallIntegerField()
    place = models.SmallIntegerField(null=True)
    score = models.IntegerField(null=True)
    forfeited = models.BooleanField(default=False)

    class Meta:
        ordering = ("seat",)

    def __str__(self) -> str:
        return f"{self.match_id}/{self.seat}"


class Party(models.Model):
    """Its tables and its chat name it by its code."""

    code = models.CharField(max_length=6, unique=True)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "parties"

    def __str__(self) -> str:
        return self.code


class Guest(models.Model):
    party = models.ForeignKey(Party, models.CASCADE, related_name="guests", db_index=False)
    person = models.ForeignKey(Person, models.CASCADE, related_name="invitations")
    house = models.CharField(max_length=12, help_text="Equal for those who can hear each other.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["party", "person"], name="one_guest_each"),)

    def __str__(self) -> str:
        return f"{self.party_id}/{self.person_id}"
