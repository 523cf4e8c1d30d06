"""What is stored about people. Rows are written by `games.people` alone."""

import secrets
import time

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import N_
from games.models import Table
from games.tables.table import Face


def new_person_id() -> str:
    return secrets.token_hex(8)


class Person(models.Model):
    id = models.CharField(max_length=16, primary_key=True, default=new_person_id)
    name = models.CharField(max_length=24)
    animal = models.CharField(max_length=16)
    language = models.CharField(max_length=8)
    time_zone = models.CharField(max_length=64, blank=True, help_text="Quiet hours need one.")
    quiet_from = models.PositiveSmallIntegerField(default=22)
    quiet_until = models.PositiveSmallIntegerField(default=8)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = _("person")
        verbose_name_plural = _("people")
        default_permissions = ()
        permissions = (("change_person", N_("Look after people: links, names, merging")),)

    def __str__(self) -> str:
        return self.name

    @property
    def face(self) -> Face:
        return Face(self.id, self.name, self.animal, self.language)


class PersonKey(models.Model):
    """Lets a browser, or the holder of a personal link, act as a person."""

    digest = models.CharField(max_length=64)
    person = models.ForeignKey(Person, models.CASCADE, related_name="keys")
    is_link = models.BooleanField(default=False)
    device = models.CharField(max_length=40, blank=True, help_text="Such as iPad.")
    made_at = models.FloatField(default=time.time)
    seen_on = models.DateField(default=timezone.localdate)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["digest", "person"], name="one_person_key_each"),
        )

    def __str__(self) -> str:
        return f"{self.person_id}/{self.device}"


class PersonReceipt(models.Model):
    """That a request with an id, and with no table, was carried out."""

    digest = models.CharField(max_length=64, unique=True, help_text="Of its giver and its id.")
    person = models.ForeignKey(Person, models.CASCADE, related_name="receipts")
    request = models.CharField(max_length=64, help_text="The digest of what was asked.")
    answer = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return f"{self.person_id}/{self.digest}"


class Membership(models.Model):
    """That a person is, or was, at a table. It repeats the table's record for searching."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="memberships", db_index=False)
    table = models.ForeignKey(Table, models.CASCADE, related_name="memberships")
    player = models.CharField(max_length=16, blank=True, help_text="Empty once they have left.")
    names = models.JSONField(default=list, help_text="Every name that they had there.")
    told_at = models.FloatField(default=0, help_text="When they were last told of a turn.")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["person", "table"], name="one_membership_each"),
        )

    def __str__(self) -> str:
        return f"{self.person_id}/{self.table_id}"


class Hint(models.Model):
    """That a seat asked for a hint in a position."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="hints", db_index=False)
    seat = models.SmallIntegerField()
    position = models.IntegerField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["table", "seat", "position"], name="one_hint_each"),
        )

    def __str__(self) -> str:
        return f"{self.table_id}/{self.seat}"


class Result(models.Model):
    """A finished game. It outlives its table."""

    table = models.OneToOneField(Table, models.SET_NULL, null=True, related_name="result")
    code = models.CharField(max_length=6)
    game = models.CharField(max_length=40)
    options = models.JSONField(default=dict)
    finished_at = models.DateTimeField()
    format = models.SmallIntegerField()
    state = models.BinaryField(help_text="The last one, as in the log.")

    def __str__(self) -> str:
        return self.code


class Participant(models.Model):
    result = models.ForeignKey(Result, models.CASCADE, related_name="participants")
    seat = models.SmallIntegerField()
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="participations")
    name = models.CharField(max_length=24, blank=True, help_text="Empty if they are forgotten.")
    place = models.SmallIntegerField(help_text="Only winners are first.")
    score = models.IntegerField(null=True)
    bot = models.CharField(max_length=8, blank=True)
    resigned = models.BooleanField(default=False)
    hints = models.IntegerField(default=0)

    class Meta:
        ordering = ("seat",)

    def __str__(self) -> str:
        return f"{self.result_id}/{self.seat}"


class Subscription(models.Model):
    """Where a push service reaches one of a person's browsers. It ends with its key."""

    key = models.ForeignKey(PersonKey, models.CASCADE, related_name="subscriptions")
    endpoint = models.TextField()
    p256dh = models.CharField(max_length=128)
    auth = models.CharField(max_length=32)
    origin = models.CharField(max_length=300, help_text="Our address, as that browser knows it.")

    def __str__(self) -> str:
        return str(self.key_id)


class Notification(models.Model):
    """A row of the outbox. Once it is found worth sending, each subscription gets a copy."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="notifications")
    table = models.ForeignKey(Table, models.CASCADE, related_name="notifications")
    subscription = models.ForeignKey(Subscription, models.CASCADE, null=True)
    kind = models.CharField(max_length=12)
    made_at = models.FloatField()
    due_at = models.FloatField(db_index=True)
    attempts = models.SmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.person_id}/{self.kind}"


class PushKey(models.Model):
    """The one key with which this server signs notifications. Subscriptions are tied to it."""

    private = models.TextField()

    def __str__(self) -> str:
        return "Push key"
