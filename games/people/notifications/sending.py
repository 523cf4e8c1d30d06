"""The background work that hands the outbox to the browsers' push services."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec

from games.people.notifications import outbox, signing, subscriptions
from games.people.notifications.outbox import Letter
from games.tables.errors import TableError
from games.tables.storage import database

EVERY = 1
PATIENCE = 3
"""Seconds for connecting, and as many for the answer: together less than a row's lease."""
KEPT_FOR = 3 * 86_400
"""How long a service holds a message for a phone that is switched off."""
UNREACHABLE, NOT_ALLOWED = 599, 410

logger = logging.getLogger(__name__)
_threads = ThreadPoolExecutor(outbox.AT_ONCE, "push")


async def run() -> None:
    with suppress(TableError):
        await database.write(signing.private_key)
    while True:
        try:
            while await database.read(lambda: outbox.due().exists()):
                if not (letters := await database.write(outbox.take_letters)):
                    break
                await asyncio.gather(*map(_send, letters))
        except TableError:
            pass  # The rows stay, and are due again.
        except Exception:
            logger.exception("Notifications could not be sent.")
            await asyncio.sleep(60 * EVERY)
        await asyncio.sleep(EVERY)


async def _send(letter: Letter) -> None:
    status, wait = await asyncio.get_running_loop().run_in_executor(_threads, _post, letter)
    if status in (404, 410):
        await database.write(outbox.unsubscribed, letter)
    elif status == 429 or status >= 500:
        await database.write(outbox.failed, letter, wait)
    else:
        if status >= 300:
            service = urlsplit(letter.subscription.endpoint).hostname
            logger.warning("%s refused a notification with status %d.", service, status)
        await database.write(outbox.delivered, letter)


def _post(letter: Letter) -> tuple[int, float]:
    """The service's status, and the seconds that it asks us to wait."""
    # Importing these takes a quarter of a second, which a server without subscribers is spared.
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    subscription, answer = letter.subscription, None
    if not subscriptions.is_allowed(subscription.endpoint):
        return NOT_ALLOWED, 0
    host = urlsplit(letter.message.url).hostname or ""
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            answer = webpush(
                {"endpoint": subscription.endpoint, "keys": keys},
                msgspec.json.encode(letter.message).decode(),
                Vapid.from_pem(letter.private_key.encode()),
                {"sub": f"https://{host if '.' in host else 'kitchentable.invalid'}"},
                timeout=PATIENCE,
                ttl=KEPT_FOR,
                requests_session=session,
            )
        except (WebPushException, requests.RequestException) as error:
            answer = error.response
    if answer is None:
        return UNREACHABLE, 0
    asked = answer.headers.get("Retry-After", "")
    return answer.status_code, float(asked) if asked.isascii() and asked.isdigit() else 0
