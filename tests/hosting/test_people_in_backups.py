"""People, their results and their subscriptions survive a backup, on either database."""

import re

from tests.harness.people import ApiPerson, Visitor, table_of, won_by
from tests.harness.push import PushService
from tests.harness.server import Server, eventually
from tests.hosting.cluster import through


def test_people_go_from_sqlite_to_postgresql_and_back(postgres, tmp_path):
    backup = tmp_path / "games.backup"
    with PushService() as service:
        allowed = {"KITCHENTABLE_PUSH_ORIGINS": service.origin}
        with Server(tmp_path / "first", **allowed) as server:
            oma, anna = ApiPerson.new(server, "Бабушка"), ApiPerson.new(server, "Anna")
            won_by(0, "lonewolves", oma, anna)
            table, inbox, seen = table_of("acorns", anna, oma), service.subscribe(oma), oma.me()
            server.manage("backup", backup).check_returncode()

        for name, database in ("second", postgres.new_database()), ("third", ""):
            with Server(tmp_path / name, DATABASE_URL=database, **allowed) as server:
                server.manage("restore", backup).check_returncode()
                oma.url = anna.url = server.url
                assert oma.me() == seen
                server.manage("backup", backup).check_returncode()
                inbox.messages, inbox.signers = [], set()
                through(server, table).play(1)
                # She may also be told that one of her other games has ended.
                eventually(lambda: any(table.code in each["url"] for each in inbox.messages))
                assert inbox.signers == {seen["push_key"]}

                won_by(0, "acorns", oma, anna)
                phone = Visitor(server, oma)
                pictures = re.findall(r'<iframe src="([^"]+)"', phone.get("/me").text)
                assert [phone.get(each).status_code for each in pictures] == [200, 200]
                phone.close()
                assert oma.call("DELETE", "me").status_code == 204
                assert [each["with"] for each in anna.me()["results"]] == [["Somebody"]] * 2
