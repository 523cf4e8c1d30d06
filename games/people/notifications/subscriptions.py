"""Browsers' subscriptions. Their addresses come from clients, so only known services count."""

import re
from base64 import urlsafe_b64decode
from typing import Annotated

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from msgspec import Meta, Struct

from games.engine import N_
from games.people.models import PersonKey, Subscription
from games.tables.errors import BadOption

MOST_PER_PERSON = 20

# Spelled out, since programs disagree on where the host ends in an odd address.
_ADDRESS = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]+)?)/[\w\-.~%:/?=&+,;!*$]*", re.ASCII)
_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)


class Keys(Struct):
    p256dh: Annotated[str, Meta(max_length=128)]
    auth: Annotated[str, Meta(max_length=32)]


class Offer(Struct):
    """A browser's `PushSubscription`."""

    endpoint: Annotated[str, Meta(max_length=2_000)]
    keys: Keys


def is_allowed(endpoint: str) -> bool:
    address = _ADDRESS.fullmatch(endpoint)
    return bool(
        address and (_SERVICES.fullmatch(address[1]) or address[1] in settings.PUSH_ORIGINS)
    )


def subscribe(key: PersonKey, offer: Offer, origin: str) -> None:
    if not is_allowed(offer.endpoint):
        raise BadOption(N_("This server does not know that browser's push service."))
    if not _are_usable(offer.keys):
        raise BadOption(N_("That subscription's keys cannot be used."))
    theirs = Subscription.objects.filter(key__person=key.person_id)
    values = {"key": key, "p256dh": offer.keys.p256dh, "auth": offer.keys.auth, "origin": origin}
    if not theirs.filter(endpoint=offer.endpoint).update(**values):
        Subscription.objects.create(endpoint=offer.endpoint, **values)
    too_many = list(theirs.order_by("-pk").values_list("pk", flat=True)[MOST_PER_PERSON:])
    theirs.filter(pk__in=too_many).delete()


def unsubscribe(key: PersonKey, unless: str | None = None) -> None:
    key.subscriptions.exclude(endpoint=unless or "").delete()


def _are_usable(keys: Keys) -> bool:
    try:
        point, secret = (urlsafe_b64decode(each + "==") for each in (keys.p256dh, keys.auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (65, 16)
