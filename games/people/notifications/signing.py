"""The server's VAPID key. It lies in the database, so all processes and every backup have it."""

from base64 import urlsafe_b64encode

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from games.people.models import PushKey


def private_key() -> str:
    """As PEM. The first call makes it."""
    row = PushKey.objects.first() or PushKey.objects.get_or_create({"private": _new_key()}, pk=1)[0]
    return row.private


def public_key() -> str:
    """As a browser wants it for `applicationServerKey`."""
    public = serialization.load_pem_private_key(private_key().encode(), None).public_key()
    point = public.public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    return urlsafe_b64encode(point).decode().rstrip("=")


def _new_key() -> str:
    return (
        ec.generate_private_key(ec.SECP256R1())
        .private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )
        .decode()
    )
