"""What `serve` tells whoever started it, at first and whenever its address changes."""

import io
import shutil
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address

import segno
from django.conf import settings
from django.urls import reverse

from games import models
from games.serving.whereabouts import leave_word
from games.web import addresses

Openers = models.Site.Openers

_WHO_OPENS: dict[str, str] = {
    Openers.ANYONE: "can open tables here, and can watch or join one whose code they know",
    Openers.PASSWORD: "can watch or join a table whose code they know. Opening one takes the "
    "house password",
    Openers.STAFF: "can watch or join a table whose code they know. Only admins open tables",
}


@dataclass
class Terminal:
    write: Callable[[str], None]
    address: str
    port: int
    has_admin: bool
    openers: str
    _told: str | None = None
    _last_shared: str | None = None
    _lock: threading.RLock = field(default_factory=threading.RLock)

    def say(self, text: str) -> None:
        # A terminal that was closed, or that has no block letters, stops no server.
        with self._lock, suppress(OSError, UnicodeEncodeError):
            self.write(text)

    def welcome(self, tunnel: str | None) -> None:
        url = self._tell_the_address(with_qr=not tunnel)
        if self.has_admin:
            self.say(f"The admin is at {url}{reverse('admin:index')}")
        else:
            self.say(f"There is no admin yet. To make one: {program()} createsuperuser")
        self.say(f"Its data folder is {settings.DATA_FOLDER}")
        self.say(f"If something is wrong: {program()} doctor")
        self.say("Stop it with Ctrl+C.")
        if tunnel:
            self.say(f"Asking {tunnel} for an address on the internet...")

    def network_changed(self) -> None:
        with self._lock:
            is_news = self._told not in (None, whereabouts(self.address, self.port)[0])
            if is_news and not settings.PUBLIC_URL:
                self.say("\nThe address has changed. Open lobbies show the new one.")
                self._tell_the_address(with_qr=True)

    def tunnel_moved(self, url: str) -> None:
        with self._lock:
            leave_word(self.port, url or whereabouts(self.address, self.port)[0])
            if not url:
                return
            earlier, self._last_shared = self._last_shared, url
            if url == earlier:
                self.say(f"Kitchen Table is back on the internet at {url}")
                return
            self.say(qr_code(url))
            self.say(f"Kitchen Table is on the internet at {url}")
            if earlier:
                self.say("The earlier link has stopped working: send your guests the new invite.")
                self.say("Their games are kept. There they ask for their seats, and you agree.")
            else:
                self._tell_what_is_open()

    def _tell_what_is_open(self) -> None:
        self.say("It may take a moment until that opens.")
        own = here(self.address, self.port)
        self.say(f"Open a table at {own}, and send your guests its invite link.\n")
        self.say(f"Anybody who has this address {_WHO_OPENS[self.openers]}.")
        self.say("They can reach the admin's login too, but nothing else on this computer.")
        if self.openers == Openers.ANYONE:
            self.say(f"To ask for a house password for new tables: {program()} housepassword")

    def _tell_the_address(self, *, with_qr: bool) -> str:
        url, reach = whereabouts(self.address, self.port)
        self._told = url
        leave_word(self.port, url)
        if with_qr:
            self.say(qr_code(url))
        self.say(f"Kitchen Table is at {url}\n{reach}")
        others = [each for each in addresses.to_pick_from() if f"//{each.ip}:" not in url]
        if others:
            listed = ", ".join(f"{each.ip} ({each.adapter})" for each in others)
            self.say(f"If guests are on another network, choose with --address: {listed}")
        self.say(f"On a TV, open {url}{reverse('pair_tv')}")
        return url


def qr_code(url: str) -> str:
    drawn = io.StringIO()
    segno.make(url, micro=False).terminal(drawn, compact=True, border=2)
    return drawn.getvalue()


def program() -> str:
    """As it was called, since a clone's `kitchentable` is not on the path."""
    called = sys.argv[0]
    if called.endswith(".py"):
        return f"{sys.executable} {called}"
    return "kitchentable" if shutil.which("kitchentable") == called else called


def whereabouts(address: str, port: int) -> tuple[str, str]:
    """The address to give to players, and a line on who can reach it."""
    own = here(address, port)
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL, f"Have your proxy or tunnel pass that on to {own}"
    given = addresses.address_for(own.removeprefix("http://"))
    if given.in_container:
        return own, "Other devices use this computer's address: put it into KITCHENTABLE_ADDRESS."
    if given.this_computer_only:
        if settings.BEHIND_TUNNEL:
            return own, "Other devices reach it through the tunnel only."
        return own, "Other devices cannot reach it. To let them, start it without --host."
    return given.url, f"That works on this Wi-Fi only. On this computer: {own}"


def here(address: str, port: int) -> str:
    ip = ip_address(address)
    name = "localhost" if ip.is_unspecified else f"[{ip}]" if ip.version == 6 else ip
    return f"http://{name}:{port}"
