import pytest
from django.db import connection
from msgspec.structs import replace

from games import models
from games.tables.errors import Unavailable
from games.tables.services import consent
from games.tables.sitting import Sitting
from games.tables.storage import log, store
from tests.games.tables.playing import begin, move

pytestmark = pytest.mark.django_db


def lengthen(code, steps):
    """By that many steps that change nothing, as if the game had been going on for long."""
    sitting = store.load(code)
    last = models.Entry.objects.get(table_id=sitting.id, version=sitting.table.version)
    same = {"table_id": sitting.id, "at": last.at, "format": last.format, "state": last.state}
    end = last.version + steps
    models.Entry.objects.bulk_create(
        models.Entry(version=version + 1, follows=version, **same)
        for version in range(last.version, end)
    )
    table = replace(sitting.table, version=end, position=end)
    store.append(Sitting(sitting.id, table, sitting.config, sitting.state), table)


def work_of_a_take_back(steps):
    """In instructions of SQLite's virtual machine, of which each row that is read takes some."""
    code, _ = begin()
    lengthen(code, steps)
    mover, instructions = move(code), []
    connection.connection.set_progress_handler(lambda: instructions.append(1), 1)
    try:
        assert consent.ask_take_back(code, {mover}).state.heap == 14
    finally:
        connection.connection.set_progress_handler(None, 1)
    return len(instructions)


def test_a_take_back_reads_no_more_of_a_long_log_than_of_a_short_one():
    assert work_of_a_take_back(500) <= work_of_a_take_back(50)


def test_the_way_back_skips_what_was_taken_back_on_every_page():
    code, _ = begin()
    way = [store.load(code).table.position]
    for _ in range(5):
        for _ in range(3):
            consent.ask_take_back(code, {move(code)})
        move(code)
        way.append(store.load(code).table.position)
    assert [link.version for link in log.steps_back(store.load(code))] == way[::-1]


@pytest.mark.parametrize("damage", ["missing", "circular"])
def test_a_log_whose_chain_is_broken_is_unavailable(damage):
    code, _ = begin()
    dealt = store.load(code).table.position
    mover = move(code)
    deal = models.Entry.objects.filter(table__code=code, version=dealt)
    if damage == "missing":
        deal.delete()
        with pytest.raises(Unavailable):
            consent.ask_take_back(code, {mover})
    else:
        deal.update(follows=dealt + 1)
    with pytest.raises(Unavailable):
        list(log.steps_back(store.load(code)))
