"""The record, in each reader's language and time."""

from datetime import UTC, datetime

import pytest
from django.utils import timezone, translation

from games import models
from games.admin import record
from tests.harness.admin import Admin
from tests.harness.api import ApiTable


def test_one_line_is_read_in_three_languages_and_found_by_the_readers_words(admin, server):
    table = ApiTable.open(server, "acorns")
    admin.at(table, "rename", player=admin.player(table, 1), name="<b>100%s")
    for language, word, line in (
        ("en", "Renamed", "Renamed Ben to <b>100%s"),
        ("de", "umbenannt", "Ben in <b>100%s umbenannt"),
        ("fr", "renommé", "A renommé Ben en <b>100%s"),
    ):
        with Admin(server, language) as reader:
            reader.log_in()
            assert f"{table.code} {line}" in reader.record(q=word)


@pytest.mark.parametrize(("cookie", "shown"), [("Asia/Tokyo", " JST "), ("../nowhere", " UTC ")])
def test_times_are_in_the_browsers_zone(admin, server, cookie, shown):
    admin.at(ApiTable.open(server, "acorns"), "pause")
    admin.http.cookies.set("kitchentable_zone", cookie)
    assert shown in admin.record()


def test_an_old_line_stays_as_it_is():
    old = models.StaffAction(at=datetime(2026, 7, 1, 22, tzinfo=UTC), what="Paused the table")
    with translation.override("de"), timezone.override("Europe/Berlin"):
        when, _, what = record.told(old)
    assert (when, what) == ("2026-07-02 00:00:00 CEST", '<span lang="en">Paused the table</span>')
