"""What a page costs its player: the wait for it, its work while it waits, and a tap's delay."""

import math
import time
from contextlib import ExitStack
from random import Random

from tests.harness.api import ApiTable
from tests.harness.relay import DOWN
from tests.load.driving import medians
from tests.load.felt.seats import Phone, full_table, seated, slow_line, yank_if_pulling

QUIET_MS = 600
"""A page that has asked for nothing for this long has all that it wants."""
SETTLING_MS = 4000
"""By then, what draws the eye after a move has ended."""
SLOWED = 4
TAPS = 64


def visit(chromium, sides, game, effort):
    """The seat on turn comes with its cookie and an empty cache, and later once more."""
    runs, known = {side: [] for side in sides}, {}
    for side, running in sides.items():
        table = full_table(running, game)
        seat = table.next_turn()["seat"]
        with seated(chromium, running.server, table, [seat]) as phones:
            known[side] = table.code, {"cookies": phones[seat].context.cookies(), "origins": []}
    for _ in range(min(effort.runs, 3)):
        for side, (code, cookies) in known.items():
            with slow_line(sides[side]) as line:
                phone = Phone(chromium, line, motion=True, storage_state=cookies)
                first, later = _arrive(phone, line, code), _arrive(phone, line, code)
                phone.context.close()
            visits = {"first": first, "later": later}
            runs[side].append({f"{v}_{key}": visits[v][key] for v in visits for key in first})
    return {side: medians(each) for side, each in runs.items()}


def _arrive(phone, line, code):
    """In a new tab, with no connection left from before."""
    phone.page.close()
    line.blink()
    phone.page, asked, carried = phone.new_tab(), len(line.requests), line.carried[DOWN]
    with phone.page.expect_console_message(lambda message: message.text == "arrived"):
        phone.page.goto(f"{phone.base}/t/{code}", wait_until="commit")
    seen = None
    while seen != (seen := len(line.requests)):
        phone.page.wait_for_timeout(QUIET_MS)
    assert not phone.errors, phone.errors
    return {
        "ms": phone.page.evaluate("probe.playableAt"),
        "connected_ms": phone.page.evaluate("probe.connectedAt"),
        "requests": len(line.requests) - asked,
        "kb": (line.carried[DOWN] - carried) / 1000,
    }


def wait(chromium, sides, game, effort):
    """The busier of two seats' pages, of which one is on turn, at the start and later on."""
    shares = {side: [] for side in sides}
    with ExitStack() as stack:
        tables, meters = {side: full_table(each, game) for side, each in sides.items()}, []
        for side, table in tables.items():
            phones = stack.enter_context(
                seated(chromium, sides[side].server, table, (0, 1), motion=True)
            )
            meters += [(side, phone, _meter(phone)) for phone in phones.values()]
        for moves in (0, 1 if game == "gulogulo" else 5):
            versions = {side: table.play(moves)["version"] for side, table in tables.items()}
            for side, phone, _ in meters:
                phone.sees(versions[side])
            phone.page.wait_for_timeout(SETTLING_MS)
            before = [read() for *_, read in meters]
            phone.page.wait_for_timeout(750 * effort.seconds)
            for (side, _, read), (busy, at) in zip(meters, before, strict=True):
                busy_now, now = read()
                shares[side].append(100 * (busy_now - busy) / (now - at))
    return {side: {"busy_percent": max(each)} for side, each in shares.items()}


def _meter(phone):
    """Reads the CPU time of the page's main thread, and the time of day."""
    phone.devtools.send("Performance.enable")

    def read():
        metrics = phone.devtools.send("Performance.getMetrics")["metrics"]
        return next(m["value"] for m in metrics if m["name"] == "ThreadTime"), time.monotonic()

    return read


def tap(chromium, sides, game, effort):
    """Only today's code, as the target is no ratio. One seat plays at random, by touch.

    The other's page keeps still. At a real table it would not take the first one's cores.
    """
    running, rng, delays = sides["today"], Random(0), []
    while len(delays) < (wanted := TAPS * effort.seconds / 4):
        table = ApiTable.open(running.server, game)
        with (
            slow_line(running) as line,
            seated(chromium, line, table, [0], motion=True) as timed,
            seated(chromium, line, table, [1]) as other,
        ):
            timed[0].page.evaluate("probe.timeTaps()")
            while len(delays) < wanted and (now := table.next_turn()):
                delays += _play(table, timed | other, now, rng.choice(now["legal"]))
    first, whole = zip(*delays, strict=True)
    return {"today": {"tap_ms": _p95(first), "tap_whole_ms": _p95(whole), "taps": delays}}


def _play(table, phones, now, action):
    phone = phones[now["seat"]]
    phone.sees(now["version"]).close_sound_check()
    if now["seat"]:
        phone.send_move(now, action)
        phone.sees(now["version"] + 1)
        yank_if_pulling(table, phone)
        return []
    # Slowing keeps a core busy, so it lasts only as long as the taps.
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    phone.play(action)
    phone.until("probe.taps.every((tap) => tap.painted)")
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    yank_if_pulling(table, phone)
    return [_delays(tap) for tap in phone.page.evaluate("probe.taps.splice(0)")]


def _delays(tap):
    """From the finger's landing to the first change, and from its lifting to the board's answer.

    The browser reports no event that took under 16 ms.
    """
    first = max(tap["painted"], tap["shown"].get(tap["cause"], 0)) - tap["down"]
    return round(first), round(tap["shown"].get("click", tap["up"] + 16) - tap["up"])


def _p95(delays):
    return sorted(delays)[math.ceil(0.95 * len(delays)) - 1]
