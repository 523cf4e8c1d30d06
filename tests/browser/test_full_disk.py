from playwright.sync_api import expect

from tests.harness.api import ApiTable
from tests.harness.browser import PHONE
from tests.harness.server import Server


def test_a_page_says_that_the_disk_is_full_and_its_move_goes_through_later(tmp_path, disk, person):
    with Server(tmp_path, KITCHENTABLE_DATA=str(disk.folder)) as server:
        table, other = (ApiTable.open(server, "acorns") for _ in range(2))
        anna = person(PHONE, at=server, locale="de-DE", motion=True).sit(table, 0)
        before = table.snapshot()["version"]
        with disk.full():
            # Whatever room is left inside the database's files goes to the smallest of writes.
            while other.post("react", 0, {"reaction": "wow"}).is_success:
                pass
            anna.tap(anna.page.locator("[data-play]").first.element_handle())
            expect(anna.page.locator("#toast")).to_contain_text("Festplatte des Servers ist voll")
            assert table.snapshot()["version"] == before
        anna.sees(before + 1)
        assert table.snapshot()["to_act"] == [1]
