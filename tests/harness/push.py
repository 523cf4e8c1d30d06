"""A stand-in for a browser's push service, and for the browser that decrypts what it is given."""

import json
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils

from tests.harness.server import eventually


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


class Inbox:
    """One subscription. The service gives each of `refusals` as an answer before it accepts."""

    def __init__(self, origin):
        self.origin, self.path = origin, f"/push/{secrets.token_urlsafe(8)}"
        self.refusals, self.messages, self.calls, self.signers = [], [], 0, set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)

    @property
    def subscription(self):
        point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(point), "auth": encoded(self._auth)}
        return {"endpoint": self.origin + self.path, "expirationTime": None, "keys": keys}

    def next(self):
        return eventually(lambda: self.messages).pop(0)

    def take(self, headers, body):
        self.calls += 1
        if self.refusals:
            return self.refusals.pop(0)
        assert headers["Content-Encoding"] == "aes128gcm"
        self.signers.add(self._signer(headers["Authorization"]))
        text = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
        self.messages.append(json.loads(text))
        return 201

    def _signer(self, authorization):
        parts = dict(each.split("=") for each in authorization.removeprefix("vapid ").split(","))
        signed, _, signature = parts["t"].rpartition(".")
        r, s = (int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32))
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(parts["k"]))
        key.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
        assert json.loads(decoded(signed.split(".")[1]))["aud"] == self.origin
        return parts["k"]


class PushService(ThreadingHTTPServer):
    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.origin, self.inboxes = f"http://127.0.0.1:{self.server_port}", {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def new_inbox(self):
        inbox = Inbox(self.origin)
        self.inboxes[inbox.path] = inbox
        return inbox

    def subscribe(self, person):
        inbox = self.new_inbox()
        assert person.call("POST", "me/subscriptions", inbox.subscription).status_code == 201
        return inbox


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(self.server.inboxes[self.path].take(self.headers, body))
        self.send_header("Location", self.path)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
