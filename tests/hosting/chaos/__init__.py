"""A busy evening on servers that are killed at random moments, and what must hold after it."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from tests.harness.server import eventually
from tests.hosting.chaos import accounts, playing
from tests.hosting.chaos.evening import OUTAGE, Evening

GAMES = [("acorns", "random"), ("lonewolves", None), ("wowars", "random")]
"""Each with the bot that joins its two people."""


class Blows:
    """A killed server starts again while play goes on, so at times all are down."""

    def __init__(self, servers, rng):
        self.servers, self.rng = servers, rng
        self._starter = ThreadPoolExecutor(len(servers))
        self._starting = {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self._starter:
            self._wait_for(self.servers)

    def kill(self):
        """Each of these waits until it can strike, and returns the blow."""
        server = self.rng.choice(self.servers)
        self._wait_for([server])

        def strike():
            server.kill()
            self._starting[server] = self._starter.submit(server.start)

        return strike

    def restart(self, service):
        self._wait_for(self.servers)  # Without its database, a server refuses to start.
        return service.restart

    def _wait_for(self, servers):
        for server in servers:
            if start := self._starting.pop(server, None):
                start.result()


def run(servers, pushes, blows, games, rng):
    """Deals the blows during play, checks what is stored and what was sent, and returns a tally."""
    evening = Evening(servers, pushes, rng)
    rooms = [
        *(partial(playing.family, evening, rng.sample(games, len(games))) for _ in range(2)),
        partial(playing.over_days, evening),
        partial(playing.club, evening),
    ]

    def has_reached(moves):
        for room in filter(Future.done, going_on):
            room.result()
        return len(evening.moves) >= moves

    with ThreadPoolExecutor(len(rooms)) as pool:
        going_on = [pool.submit(room) for room in rooms]
        try:
            for blow in blows:
                moment = len(evening.moves) + rng.randint(3, 10)
                evening.rest_at = moment + 8
                eventually(partial(has_reached, moment), OUTAGE)
                time.sleep(rng.random() / 30)
                blow()
        finally:
            evening.is_over = True
    for room in going_on:
        room.result()
    return accounts.settle(evening)
