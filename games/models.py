"""What is stored. Rows are written by `games.tables` alone."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import N_


class Table(models.Model):
    """`record` is the table itself, as JSON. The other columns repeat it for searching."""

    code = models.CharField(max_length=6, unique=True)
    game = models.CharField(max_length=40)
    status = models.CharField(max_length=8)
    version = models.IntegerField()
    players = models.TextField(blank=True)
    record = models.TextField()
    party = models.CharField(max_length=6, blank=True, db_index=True, default="")
    made_by_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    due_at = models.FloatField(null=True, help_text="When the server next has to act, Unix time.")
    lease_holder = models.CharField(max_length=32, blank=True)
    lease_until = models.FloatField(default=0)

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")
        indexes = (
            models.Index(fields=["due_at"], name="due", condition=models.Q(due_at__isnull=False)),
        )
        default_permissions = ()
        permissions = (
            ("view_table", N_("See tables, their logs and their results")),
            ("add_table", N_("Set up tables, and print their sheets")),
            ("change_table", N_("Run tables: start, pause, close, rewind, seats and chat")),
            ("delete_table", N_("Delete tables")),
            ("see_secrets", N_("See a running game's secrets")),
        )

    def __str__(self) -> str:
        return self.code


class Entry(models.Model):
    """One line of a table's append-only log, with the game's state after it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="entries", db_index=False)
    version = models.IntegerField()
    at = models.DateTimeField()
    note = models.TextField(blank=True, help_text="What happened at the table, as JSON.")
    seat = models.SmallIntegerField(null=True)
    mover = models.CharField(max_length=8, blank=True)
    client_id = models.BinaryField(null=True)
    action = models.TextField(blank=True)
    events = models.TextField(blank=True)
    revealed = models.BooleanField(default=False)
    follows = models.IntegerField(null=True, help_text="The position that this step was made in.")
    format = models.SmallIntegerField()
    state = models.BinaryField(help_text="JSON, compressed with zlib. Empty in the lobby.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = (
            models.UniqueConstraint(fields=["table", "version"], name="one_entry_per_version"),
            models.UniqueConstraint(fields=["table", "seat", "client_id"], name="one_move_per_id"),
        )

    def __str__(self) -> str:
        return f"{self.table_id}/{self.version}"


class Key(models.Model):
    """Lets the holder of a token, or of a browser's cookie, act as a player."""

    digest = models.CharField(max_length=64)
    table = models.ForeignKey(Table, models.CASCADE, related_name="keys")
    player = models.CharField(max_length=16)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["digest", "table", "player"], name="one_key_each"),
        )

    def __str__(self) -> str:
        return f"{self.table_id}/{self.player}"


class Receipt(models.Model):
    """That a command with an id was carried out. A move's receipt is its entry in the log."""

    digest = models.CharField(max_length=64, unique=True, help_text="Of its giver and its id.")
    table = models.ForeignKey(Table, models.CASCADE, related_name="receipts")
    request = models.CharField(max_length=64, help_text="The digest of what was asked.")
    answer = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return f"{self.table_id}/{self.digest}"


class ChatLine(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="chat")
    party = models.CharField(max_length=6, blank=True, db_index=True, default="")
    player = models.CharField(max_length=16, help_text="At a party, the person.")
    name = models.CharField(max_length=24)
    text = models.CharField(max_length=500, blank=True)
    reaction = models.CharField(max_length=16, blank=True)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.name}: {self.text or self.reaction}"


class Pointer(models.Model):
    """A seat's suggestion to its team. It holds while the game stays in that position."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="pointers")
    seat = models.SmallIntegerField()
    position = models.IntegerField()
    action = models.TextField()

    def __str__(self) -> str:
        return f"{self.table_id}/{self.seat}"


class Presence(models.Model):
    """That a server process has, or had, a socket open for a player or a TV."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="presences")
    player = models.CharField(max_length=16)
    process = models.CharField(max_length=32, blank=True, help_text="Empty once they have left.")
    seen_at = models.FloatField()

    class Meta:
        indexes = (models.Index(fields=["process"], name="by_process"),)

    def __str__(self) -> str:
        return f"{self.table_id}/{self.player}"


class Tv(models.Model):
    """A screen that shows a code, and then the tables of whoever has scanned it."""

    digest = models.CharField(max_length=64, unique=True, help_text="Of the TV's cookie.")
    code = models.CharField(max_length=6, unique=True)
    address = models.CharField(max_length=64, blank=True)
    expires_at = models.FloatField()
    follows = models.CharField(max_length=64, blank=True, help_text="The scanning browser.")
    place = models.CharField(max_length=6, blank=True, help_text="A table or a gathering.")
    known = models.JSONField(default=list, help_text="Where that browser was when last looked.")

    def __str__(self) -> str:
        return self.code


class Site(models.Model):
    """What holds for all tables. There is at most one row; without it, the defaults hold."""

    class Openers(models.TextChoices):
        ANYONE = "anyone", _("Anyone who can reach this server")
        PASSWORD = "password", _("Those who know the house password")
        STAFF = "staff", _("Only admins")

    withheld_games = models.JSONField(default=list, help_text="So that a new game is offered.")
    openers = models.CharField(max_length=8, choices=Openers, default=Openers.ANYONE)
    password_hash = models.CharField(max_length=256, blank=True)
    keep_lobbies_days = models.PositiveSmallIntegerField(null=True, default=7)
    keep_finished_days = models.PositiveSmallIntegerField(null=True, default=None)
    purge_staff_tables = models.BooleanField(default=False)
    notice = models.CharField(max_length=500, blank=True)
    notice_until = models.FloatField(default=0, help_text="Unix time.")

    class Meta:
        verbose_name = verbose_name_plural = "settings"
        default_permissions = ()
        permissions = (
            ("send_notice", N_("Send a notice to all tables")),
            ("change_site", N_("Change the settings")),
        )

    def __str__(self) -> str:
        return "Settings"


class StaffAction(models.Model):
    """Something done in the admin. It outlives the table, and the account of whoever did it."""

    at = models.DateTimeField(default=timezone.now)
    staff = models.CharField(max_length=150)
    code = models.CharField(max_length=6, blank=True, db_index=True)
    what = models.TextField(help_text="In English.")
    sentence = models.TextField(blank=True, help_text="To translate. Old lines have none.")
    details = models.JSONField(default=dict)

    class Meta:
        verbose_name = _("admin action")
        verbose_name_plural = _("admin actions")
        default_permissions = ()
        permissions = (("view_staffaction", N_("Read the record of what admins did")),)

    def __str__(self) -> str:
        return f"{self.staff}: {self.what}"
