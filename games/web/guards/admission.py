"""Who may open a table: anyone, those with the house password, or staff only."""

import asyncio

from django.contrib.auth.hashers import check_password

from games import models
from games.engine import N_
from games.tables.errors import Forbidden
from games.tables.services import site_settings
from games.tables.storage import database
from games.web.guards import limits

Openers = models.Site.Openers


async def admit(address: str, password: str | None) -> None:
    """Refuses whoever, not being staff, may not open a table now."""
    site = await database.read(site_settings.current)
    if site.openers == Openers.STAFF:
        raise Forbidden(N_("Only an admin can open a table here. Ask them for a link."))
    if site.openers == Openers.PASSWORD:
        if not password:
            raise Forbidden(N_("Opening a table here takes the house password."))
        limits.house_passwords.take(address)
        # Hashing is slow on purpose, and must hold up neither the database nor the sockets.
        if not await asyncio.to_thread(check_password, password, site.password_hash):
            raise Forbidden(N_("That is not the house password."))
        limits.house_passwords.give_back(address)
    limits.new_tables.take(address)
