"""A party's links and cards name its first table, and must lead on to the game it is playing."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games import models
from games.tables.background import purging
from games.tables.errors import WrongStatus
from games.tables.services import (
    host_controls,
    links,
    lobby,
    next_game,
    site_settings,
    staff,
    standins,
)
from games.tables.storage import keys
from tests.games.tables.playing import begin, table_at

pytestmark = pytest.mark.django_db
LONG_AGO = timezone.now() - timedelta(days=30)


class Party:
    """Two finished games, and a third that is running."""

    def __init__(self):
        first, (self.anna, self.ben) = begin()
        self.card = links.token_for(first, self.ben, self.ben)
        self.codes = [first]
        for _ in range(2):
            self.go_on("acorns")

    def go_on(self, game):
        standins.resign(self.codes[-1], self.anna)
        self.codes.append(next_game.go_on(self.codes[-1], self.anna, game))

    def where_the_card_leads(self):
        table = links.open_link(self.codes[0], self.card, "a new phone").table
        while table.successor:
            table = table_at(table.successor)
        assert table.code in [each.code for each, _ in keys.browser_tables("a new phone", 9)]
        return table.code


def stored():
    return list(models.Table.objects.order_by("pk").values_list("code", flat=True))


def purge(*aged):
    models.Table.objects.filter(code__in=aged).update(changed_at=LONG_AGO)
    while purging.expired(site_settings.current()).exists():
        purging.purge_some()


def test_a_partys_old_tables_are_purged_only_with_its_last():
    party = Party()
    site_settings.change(keep_finished_days=7)
    purge(*party.codes)
    assert party.where_the_card_leads() == party.codes[2]

    standins.resign(party.codes[2], party.anna)
    purge()
    assert stored() == party.codes

    purge(party.codes[2])
    assert stored() == []


@pytest.mark.parametrize("status", ["playing", "paused", "lobby"])
def test_staff_cannot_delete_the_way_to_a_game_that_is_not_over(status):
    party = Party()
    if status == "paused":
        host_controls.pause(party.codes[-1], party.anna)
    elif status == "lobby":
        party.go_on("lonewolves")
    for code in party.codes[:-1]:
        with pytest.raises(WrongStatus, match=party.codes[-1]):
            staff.delete(code)
    assert party.where_the_card_leads() == party.codes[-1]


def test_links_lead_past_a_deleted_table():
    party = Party()
    standins.resign(party.codes[2], party.anna)
    staff.delete(party.codes[1])
    assert party.where_the_card_leads() == party.codes[2]


def test_a_party_can_go_on_anew_once_its_abandoned_lobby_is_purged():
    party = Party()
    party.go_on("lonewolves")
    purge(*party.codes)
    assert stored() == party.codes[:3]
    assert models.Table.objects.get(code=party.codes[2]).changed_at == LONG_AGO

    again = next_game.go_on(party.codes[2], party.anna, "acorns")
    assert party.where_the_card_leads() == again


def test_a_table_is_purged_if_an_earlier_release_deleted_its_successor():
    party = Party()
    site_settings.change(keep_finished_days=7)
    models.Table.objects.filter(code=party.codes[2]).delete()
    purge(*party.codes)
    assert stored() == []


def test_a_damaged_table_can_be_deleted_and_holds_no_other_back():
    party = Party()
    models.Table.objects.filter(code=party.codes[1]).update(record='{"code":', version=99)
    staff.delete(party.codes[0])
    staff.delete(party.codes[1])
    assert stored() == party.codes[2:]


def test_a_name_cannot_pass_for_a_successor():
    running, _ = begin()
    sitting, _ = lobby.open_table("acorns", f'"successor":"{running}"', {})
    staff.delete(sitting.table.code)
    assert stored() == [running]
