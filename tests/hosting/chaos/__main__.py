"""Kills two servers during play, and after every tenth kill Redis and PostgreSQL too.

python -m tests.hosting.chaos --kills 1000
"""

import argparse
import signal
import tempfile
import time
from random import Random

from tests.harness.admin import make_superuser
from tests.harness.push import PushService
from tests.harness.services import Postgres, Redis
from tests.hosting.chaos import GAMES, Blows, run
from tests.hosting.cluster import cluster

REPORT = """{kills} kills of a server, {restarts} each of Redis and PostgreSQL: {minutes:.1f} min.
None lost or doubled: {moves} moves ({resent} resent), {results} results, {tournaments} tournaments.
{notifications} notifications arrived. All {ends} ends were told, {ends_repeated} more than once."""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    kills, rng, began = parser.parse_args().kills, Random(), time.monotonic()
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() as postgres,
        Redis() as redis,
        PushService() as pushes,
        cluster(folder, postgres, redis, KITCHENTABLE_PUSH_ORIGINS=pushes.origin) as servers,
        Blows(servers, rng) as blows,
    ):
        redis.stop_signal = signal.SIGKILL
        make_superuser(servers[0])

        def all_blows():
            for number in range(1, kills + 1):
                yield blows.kill()
                if number % 10 == 0:
                    yield from map(blows.restart, (redis, postgres))
                    print(f"{number} kills in {time.monotonic() - began:.0f} s", flush=True)

        tally = run(servers, pushes, all_blows(), GAMES, rng)
        minutes = (time.monotonic() - began) / 60
        print(REPORT.format(kills=kills, restarts=kills // 10, minutes=minutes, **tally))


if __name__ == "__main__":
    main()
