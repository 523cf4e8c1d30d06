"""How fast one address, or one socket, may ask for things. Each process counts for itself."""

import ipaddress
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest

from games.engine import N_
from games.tables.errors import NoSuchTable, TooFast
from games.tables.storage.codes import read_code

REMEMBERED = 20_000
"""Addresses per limit. Beyond that, the one that has been quiet the longest is forgotten."""


@dataclass(frozen=True, slots=True, eq=False)
class Rate:
    at_once: int
    per_second: float
    refusal: str


_WRONG_PASSWORDS = N_("Too many wrong passwords. Please try again in %(seconds)d s.")
_SLOW_DOWN = N_("Not so fast! Please try again in %(seconds)d s.")

NEW_TABLES = Rate(200, 1 / 2, N_("Too many new tables. Please try again in %(seconds)d s."))
WRONG_CODES = Rate(120, 1 / 3, N_("Too many wrong codes. Please try again in %(seconds)d s."))
WRONG_HOUSE_PASSWORDS = Rate(100, 1 / 6, _WRONG_PASSWORDS)
WRONG_LOGINS = Rate(10, 1 / 60, _WRONG_PASSWORDS)
NEW_PEOPLE = Rate(600, 1 / 2, _SLOW_DOWN)
TVS = Rate(60, 1 / 3, _SLOW_DOWN)
PHOTOS = Rate(20, 1 / 3, _SLOW_DOWN)
FRAMES = Rate(500, 150, _SLOW_DOWN)
COMMANDS = Rate(60, 5, _SLOW_DOWN)
CHAT = Rate(20, 1, _SLOW_DOWN)
HINTS = Rate(10, 1 / 2, _SLOW_DOWN)


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, float(rate.at_once), time.monotonic()

    def take(self) -> None:
        self.require()
        self.add(-1)

    def require(self) -> None:
        self.add(0)
        if self._left < 1 and settings.RATE_LIMITS:
            wait = (1 - self._left) / self._rate.per_second
            raise TooFast(self._rate.refusal, seconds=math.ceil(wait))

    def add(self, amount: int) -> None:
        now, rate = time.monotonic(), self._rate
        self._left = min(rate.at_once, self._left + (now - self._at) * rate.per_second) + amount
        self._at = now


class PerAddress:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._allowances: OrderedDict[Hashable, Allowance] = OrderedDict()
        self._lock = threading.Lock()

    def take(self, address: str) -> None:
        with self.of(address) as allowance:
            allowance.take()

    def give_back(self, address: str) -> None:
        """A password costs before it is checked, so that guesses sent together all count."""
        with self.of(address) as allowance:
            allowance.add(1)

    @contextmanager
    def of(self, address: str) -> Iterator[Allowance]:
        network = _network(address)
        with self._lock:
            allowance = self._allowances.pop(network, None) or Allowance(self._rate)
            self._allowances[network] = allowance
            if len(self._allowances) > REMEMBERED:
                self._allowances.popitem(last=False)
            yield allowance


class Codes:
    """An address that guesses too much is refused right codes too, or it could guess on.

    Only the tables that it has found before stay open, so nobody in that house loses their game.
    """

    def __init__(self) -> None:
        self._wrong = PerAddress(WRONG_CODES)
        self._found: OrderedDict[tuple[str, str], None] = OrderedDict()

    @contextmanager
    def trying(self, address: str, typed: str) -> Iterator[str]:
        """Gives the code in what was typed, for looking its table up."""
        code = ""
        try:
            code = read_code(typed)
            if (address, code) not in self._found:
                with self._wrong.of(address) as allowance:
                    allowance.require()
            yield code
        except NoSuchTable:
            self._found.pop((address, code), None)
            with self._wrong.of(address) as allowance:
                allowance.take()
            raise
        self.found(address, code)

    def found(self, address: str, code: str) -> None:
        self._found[address, code] = None
        self._found.move_to_end((address, code))
        if len(self._found) > REMEMBERED:
            self._found.popitem(last=False)


new_tables = PerAddress(NEW_TABLES)
new_people = PerAddress(NEW_PEOPLE)
tvs = PerAddress(TVS)
photos = PerAddress(PHOTOS)
house_passwords = PerAddress(WRONG_HOUSE_PASSWORDS)
logins = PerAddress(WRONG_LOGINS)
hints = PerAddress(HINTS)
party_chat = PerAddress(CHAT)
party_commands = PerAddress(COMMANDS)
codes = Codes()


def client(request: HttpRequest) -> str:
    address: str = request.META.get("REMOTE_ADDR", "")
    return address


def network_of(request: HttpRequest) -> str:
    return household(client(request))


def household(address: str) -> str:
    """Equal for the devices behind one router. All on the server's own network are in its house."""
    try:
        ip = ipaddress.ip_address(address)
    except ValueError:
        return address
    return str(_network(address)) if (getattr(ip, "ipv4_mapped", None) or ip).is_global else ""


def _network(address: str) -> Hashable:
    """One household has a whole /64 of IPv6 addresses to pick from."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped) if ip.ipv4_mapped else ip.packed[:8]
