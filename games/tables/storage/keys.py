"""Who may act as which player. Tokens and cookies are stored only as SHA-256 digests."""

import hashlib
import secrets
import time
from collections import defaultdict
from contextlib import suppress

from django.db.models import Q
from msgspec.structs import replace

from games import models
from games.engine import N_
from games.tables.errors import Unavailable, UnknownToken
from games.tables.sitting import Sitting
from games.tables.storage import store
from games.tables.table import Table, new_player_id

SECRET_LENGTH = 32
MARK_LENGTH = 12


def new_secret() -> str:
    return secrets.token_urlsafe(SECRET_LENGTH * 3 // 4)


def token_digest(token: str) -> str:
    return _digest("token", token)


def browser_digest(cookie: str) -> str:
    return _digest("browser", cookie)


def mint_token(sitting: Sitting, player: str, *, leaving: str = "") -> str:
    """With the cookie of a browser that it leaves, it ends in the start of that one's digest."""
    token = new_secret() + (browser_digest(leaving)[:MARK_LENGTH] if leaving else "")
    grant(sitting.id, player, token_digest(token))
    return token


def admit_browser(sitting: Sitting, player: str, cookie: str) -> None:
    grant(sitting.id, player, browser_digest(cookie))


def token_holder(code: str, token: str | None) -> tuple[Sitting, str | None]:
    """The table, and the player whose token this is. Without a token it is a spectator."""
    sitting = store.load(code)
    if token is None:
        return sitting, None
    for player in _players(sitting, token_digest(token)):
        if sitting.table.member(player):
            return sitting, player
    raise unknown_token()


def claimant(sitting: Sitting, token: str) -> str | None:
    """The id under which that token's holder asks for a seat, if they do."""
    held = _players(sitting, token_digest(token))
    return next((claim.claimant for claim in sitting.table.claims if claim.claimant in held), None)


def unknown_token() -> UnknownToken:
    return UnknownToken(N_("That link or token opens no seat at this table."))


def browser_players(sitting: Sitting, cookie: str) -> frozenset[str]:
    return _players(sitting, browser_digest(cookie))


def trade_token(token: str, cookie: str) -> None:
    """Give a browser the token's seat, also at the tables that its players went on to."""
    for key in models.Key.objects.filter(digest=token_digest(token)):
        grant(key.table_id, key.player, browser_digest(cookie))


def leave_old_browser(token: str, cookie: str) -> list[str]:
    """Take the seat from the browser that the token leaves. Returns the tables' codes."""
    mark = token[SECRET_LENGTH:]
    if not mark or browser_digest(cookie).startswith(mark):
        return []
    opened = models.Key.objects.filter(digest=token_digest(token)).select_related("table")
    old = models.Key.objects.filter(digest__startswith=mark)
    return [
        key.table.code
        for key in opened
        if old.filter(table_id=key.table_id, player=key.player).delete()[0]
    ]


def browser_tables(cookie: str, most: int) -> list[tuple[Table, set[str]]]:
    """The tables at which a browser holds players: all games under way, then `most` others.

    Of both, the most recently changed come first.
    """
    return tables_by_digest(browser_digest(cookie), most)


def tables_by_digest(digest: str, most: int) -> list[tuple[Table, set[str]]]:
    keys = models.Key.objects.filter(digest=digest)
    tables = models.Table.objects.filter(pk__in=keys.values("table")).order_by("-changed_at")
    newest, under_way = tables.values_list("pk", "record"), Q(status__in=("playing", "paused"))
    players: dict[int, set[str]] = defaultdict(set)
    for table_id, player in keys.values_list("table", "player"):
        players[table_id].add(player)
    readable = []
    for table_id, record in (*newest.filter(under_way), *newest.exclude(under_way)[:most]):
        with suppress(Unavailable):  # Its own page says why.
            readable.append((store.read_record(record), players[table_id]))
    return readable


def copy_keys(source: Sitting, target: Sitting) -> None:
    members = [player.id for player in target.table.members]
    members += [claim.claimant for claim in target.table.claims]
    for key in models.Key.objects.filter(table_id=source.id, player__in=members):
        grant(target.id, key.player, key.digest)


def forget(sitting: Sitting, player: str) -> None:
    models.Key.objects.filter(table_id=sitting.id, player=player).delete()


def without_claims(sitting: Sitting, table: Table, player: str) -> Table:
    """End the requests for that player's seat, and their keys."""
    for claim in table.claims:
        if claim.player == player:
            forget(sitting, claim.claimant)
    return replace(table, claims=tuple(each for each in table.claims if each.player != player))


def has_key(sitting: Sitting, player: str) -> bool:
    return models.Key.objects.filter(table_id=sitting.id, player=player).exists()


def revoked(sitting: Sitting, table: Table, seat: int, new_id: str | None = None) -> Table:
    """End all of a seat's keys. Its new id makes the sockets that are open strangers too."""
    old_id, new_id = table.seats[seat].id, new_id or new_player_id()
    forget(sitting, old_id)
    table = without_claims(sitting, table, old_id).with_player(
        seat, id=new_id, moved_at=time.time()
    )
    return replace(table, host=new_id) if table.host == old_id else table


def shared(sitting: Sitting, table: Table, seat: int, new_id: str) -> Table:
    """Give a seat the id that another device holds, and keep all who held it so far."""
    was = table.seats[seat]
    for key in models.Key.objects.filter(table_id=sitting.id, player=was.id):
        grant(sitting.id, new_id, key.digest)
    return revoked(sitting, table, seat, new_id).with_player(seat, moved_at=was.moved_at)


def grant(table_id: int, player: str, digest: str) -> None:
    key = models.Key(table_id=table_id, player=player, digest=digest)
    models.Key.objects.bulk_create([key], ignore_conflicts=True)


def _players(sitting: Sitting, digest: str) -> frozenset[str]:
    keys = models.Key.objects.filter(table_id=sitting.id, digest=digest)
    return frozenset(keys.values_list("player", flat=True))


def _digest(kind: str, secret: str) -> str:
    return hashlib.sha256(f"{kind}:{secret}".encode(errors="replace")).hexdigest()
