"""What one family's home page and album cost, on a server of ten people and on a crowded one."""

import time
from functools import partial

from tests.harness.people import ApiPerson, Visitor, table_of, won_by
from tests.load import servers
from tests.load.driving import interleaved

PEOPLE, RESULTS = 10_000, 100_000
OWN = 10
VISITS = 30


async def among_many(effort):
    async def visit(server, browser, path):
        began, cpu = time.monotonic(), server.cpu_ms()
        for _ in range(VISITS):
            browser.get(path).raise_for_status()
        return {
            "ms": 1000 * (time.monotonic() - began) / VISITS,
            "cpu_ms": (server.cpu_ms() - cpu) / VISITS,
        }

    with servers.ours() as few, servers.ours() as many:
        browsers = {"few": (few, _family(few)), "many": (many, _family(many))}
        many.server.manage("populate", str(PEOPLE - OWN), str(RESULTS - OWN)).check_returncode()
        found = await interleaved(
            3 * effort.runs,
            **{
                f"{page}_{crowd}": partial(visit, server, browser, path)
                for page, path in (("home", "/"), ("album", "/me"))
                for crowd, (server, browser) in browsers.items()
            },
        )

    def cost(page):
        return max(
            found[f"{page}_many"][key] / found[f"{page}_few"][key] for key in ("ms", "cpu_ms")
        )

    return {"home_among_many": cost("home"), "album_among_many": cost("album"), "people": found}


def _family(running):
    server = running.server
    oma, *others = (ApiPerson.new(server, f"Player {number}") for number in range(OWN))
    for number in range(OWN):
        won_by(number % 2, "lonewolves", oma, others[number % len(others)])
    for other in others[:3]:
        table_of("lonewolves", oma, other)
    return Visitor(server, oma)
