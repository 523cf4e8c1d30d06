"""The commands that only the admin gives."""

from games.engine.levels import Level
from games.tables.services import links, seating, staff, standins, takebacks
from games.tables.table import Table
from games.web.commands.base import TableCommand, Who
from games.web.commands.callers import Caller


class Rename(TableCommand):
    player: str
    new_name: str

    who = Who.STAFF

    def run(self, table: Table, caller: Caller) -> object:
        return seating.rename(table.code, caller.as_host(table), self.player, self.new_name)


class SeatBot(TableCommand):
    player: str
    level: Level

    who = Who.STAFF

    def run(self, table: Table, caller: Caller) -> object:
        service = seating.give_to_bot if table.status == "lobby" else standins.hand_to_bot
        return service(table.code, caller.as_host(table), self.player, self.level)


class NewLink(TableCommand):
    player: str

    who = Who.STAFF
    answers_secret = True

    def run(self, table: Table, caller: Caller) -> object:
        return links.reissue(table.code, caller.as_staff(), self.player)


class Rewind(TableCommand):
    position: int

    who = Who.STAFF

    def run(self, table: Table, caller: Caller) -> object:
        return takebacks.rewind(table.code, caller.as_staff(), self.position)


class RemoveChatLine(TableCommand):
    line: int

    who = Who.STAFF

    def run(self, table: Table, caller: Caller) -> object:
        return staff.remove_chat_line(table.code, caller.as_staff(), self.line)


class LookAtSecrets(TableCommand):
    who = Who.STAFF
    answers_secret = True

    def run(self, table: Table, caller: Caller) -> object:
        return staff.look_at_secrets(table.code, caller.as_staff())
