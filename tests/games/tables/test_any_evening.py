"""What holds after every command, in any order, from any browser, over all games."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from msgspec.json import encode

from games.tables import clocks
from games.tables.services import (
    consent,
    presence,
    unversioned,
)
from games.tables.storage import keys
from games.web.addresses import Address
from games.web.render.devices import Device
from games.web.render.screens import REGIONS, Screen
from games.web.render.updates import Update
from games.web.snapshots import Snapshot
from tests.auditing import AUDITS
from tests.games.tables.evening import BROWSERS, Evening

EVENINGS, STEPS = 3, 60


def somebody_can_act_or_the_table_is_over(evening):
    table = evening.table
    if table.status in ("playing", "paused"):
        assert table.live or table.turns
        for turn in table.turns:
            player = table.seats[turn.seat]
            assert evening.sitting.rules.legal(evening.sitting.state, turn.seat)
            assert clocks.duty_for(table, turn) if player.bot else player.is_person
    if table.question:
        assert table.status in ("playing", "paused")
        assert consent.awaited(table, presence.attendance(evening.sitting.id))
        assert table.question.undoes[-1].version == table.position
    assert all(table.seat_of(claim.player) is not None for claim in table.claims)


def every_person_has_a_key_or_a_kept_seat(evening):
    for player in evening.table.members:
        if player.is_person and not player.expected:
            assert keys.has_key(evening.sitting, player.id)
        if not player.is_person:
            assert not keys.has_key(evening.sitting, player.id)


def there_is_a_host(evening):
    if evening.table.status != "closed":
        host = evening.table.member(evening.table.host)
        assert host
        assert host.is_person
        assert keys.has_key(evening.sitting, host.id)


def no_browser_holds_a_seat_that_is_not_its_own(evening):
    for browser in BROWSERS:
        for player in filter(evening.table.member, evening.held(browser)):
            assert browser in evening.rightful[player]


def no_view_holds_another_seats_secret(evening):
    """One browser's page and snapshot stay the same when all else is dealt anew."""
    sitting, device = evening.sitting, Device(evening.held(evening.rng.choice(BROWSERS)))
    asides, address = unversioned.load(sitting.id), Address("http://kitchen.test", True)
    device.follow_turn(sitting)
    seat, _ = device.shown_and_curtained(sitting)
    assert seat is None or evening.table.seats[seat].id in device.players

    def seen(sitting):
        screen = Screen(sitting, asides, device, "page", address, Update())
        return screen.regions(REGIONS), encode(Snapshot.of(sitting, seat))

    shown = seen(sitting)
    if evening.table.status in ("playing", "paused"):
        twin = AUDITS[evening.table.game].redeal(sitting.state, seat, evening.rng)
        assert seen(replace(sitting, state=twin)) == shown


@pytest.mark.long
@pytest.mark.django_db
def test_no_mix_of_commands_leaves_a_table_stuck_a_seat_keyless_or_a_secret_open(monkeypatch):
    done, played = Counter(), set()
    for slug, number in product(AUDITS, range(EVENINGS)):
        evening = Evening(slug, f"{slug} {number}", monkeypatch)
        for _ in range(STEPS):
            evening.do_something()
            try:
                somebody_can_act_or_the_table_is_over(evening)
                every_person_has_a_key_or_a_kept_seat(evening)
                there_is_a_host(evening)
                no_browser_holds_a_seat_that_is_not_its_own(evening)
                no_view_holds_another_seats_secret(evening)
            except AssertionError as failure:
                failure.add_note(f"Evening {number} of {slug}: {', '.join(evening.done)}")
                raise
            if evening.table.status == "playing":
                played.add(evening.table.game)
        done.update(evening.done)
    assert played == AUDITS.keys()
    assert done.keys() >= {
        "join", "prepare_seat", "link", "unseat", "start", "move", "server's move", "take_back",
        "claim_seat", "answer", "hand_to_bot", "come_back", "resign", "remove", "pause", "resume",
        "set_house_rules", "go_on", "arrive", "restart",
    }  # fmt: skip
