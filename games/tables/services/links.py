"""A seat's private link, which carries its player to another device."""

import time

from games.engine import N_
from games.tables.errors import Forbidden
from games.tables.services import seating
from games.tables.sitting import Note, Sitting
from games.tables.storage import keys, store
from games.tables.table import Actor, Staff


def token_for(code: str, actor: Actor, player: str, *, leaving: str = "") -> str:
    """One more token: for one's own seat, or from the host for a seat that is only prepared.

    The browser whose cookie is `leaving` gives the seat up when another opens the link.
    """
    sitting = store.load_to_change(code)
    table, wanted = sitting.table, sitting.table.member(player)
    if wanted is None or not (actor == player or (wanted.expected and table.is_host(actor))):
        raise Forbidden(N_("A seat's link is for its own player only."))
    return keys.mint_token(sitting, player, leaving=leaving)


def reissue(code: str, staff: Staff, player: str) -> str:
    """A new token that ends all others of that seat. The table is told."""
    sitting = store.load_to_change(code)
    seat = sitting.table.find(player)
    if not sitting.table.seats[seat].is_person:
        raise Forbidden(N_("A bot needs no link."))
    table = keys.revoked(sitting, sitting.table, seat)
    sitting = store.append(sitting, table, Note("new_link", table.names[seat], staff.name))
    return keys.mint_token(sitting, table.seats[seat].id)


def open_link(code: str, token: str, cookie: str) -> Sitting:
    _, player = keys.token_holder(code, token)
    assert player is not None
    keys.trade_token(token, cookie)
    for left in keys.leave_old_browser(token, cookie):
        sitting = store.load_to_change(left)
        table = sitting.table
        if (seat := table.seat_of(player)) is not None:
            table = table.with_player(seat, moved_at=time.time())
        store.append(sitting, table, Note("seat_moved", table.name_of(player)))
    return seating.arrive(code, player)
