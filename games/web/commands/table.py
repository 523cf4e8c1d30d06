"""Everything that players can ask of a table besides a move.

A class here is all that a new command needs: our pages can send it under its name, the API has an
address for it, and the admin can give it. Its service checks whatever else depends on the table.
"""

from typing import Any, Self

import msgspec

from games.engine.levels import Change, Level
from games.people import animals, devices, persons, seats
from games.tables.services import (
    chat,
    consent,
    host_controls,
    links,
    lobby,
    next_game,
    nudging,
    pointing,
    reading,
    seating,
    standins,
)
from games.tables.services.chat import Reaction
from games.tables.table import Table
from games.web.commands.base import PlayerOrSeat, TableCommand, Who, player_named
from games.web.commands.callers import Caller
from games.web.guards import limits


class Join(TableCommand):
    """Somebody new. Whoever picks an animal and types nothing is called after it."""

    name: str = ""
    animal: str | None = None

    who = Who.ANYONE
    path = None
    reseats = True

    def run(self, table: Table, caller: Caller) -> object:
        speaks, device, animal = caller.language, caller.kind_of_device, self.animal
        typed = self.name if animal is None or self.name.strip() else None
        if not caller.cookie:
            name = animals.name_of(animal or "", speaks) if typed is None else typed
            return seating.join(table.code, name)[1]
        person = persons.named_on(caller.cookie, self.name, speaks, device, animal=animal)
        if typed and (seated := seats.player_of(table, person.id)) and caller.own(seated.id):
            raise seating.name_taken(seated.name)
        return SitDown(person.id, typed).run(table, caller)


class Rename(TableCommand):
    """A person, at all their tables. A seat's key is not enough for that."""

    person: str
    name: str

    who = Who.MEMBER
    reseats = True

    def run(self, table: Table, caller: Caller) -> None:
        key = caller.person_key
        if key is None or key.person_id != self.person:
            key = devices.browser_key(caller.cookie, self.person)
        person = key.person
        persons.change(person, self.name, person.animal, person.language, caller.cookie)


class SitDown(TableCommand):
    """One of the browser's people, with no name to type."""

    person: str
    name: str | None = None

    who = Who.ANYONE
    path = None
    reseats = True

    def run(self, table: Table, caller: Caller) -> object:
        key = caller.person_key or devices.browser_key(caller.cookie, self.person)
        player = seats.sit_down(table, key, self.name)
        caller.keep_seats(table, player)
        return player


class Invite(TableCommand):
    person: str

    who = Who.HOST

    def run(self, table: Table, caller: Caller) -> object:
        return seats.invite(table, caller.as_host(table), self.person)


class ClaimSeat(TableCommand):
    """A device asks for a seat that it has no key to."""

    player: PlayerOrSeat

    who = Who.ANYONE
    path = None
    reseats = True

    def run(self, table: Table, caller: Caller) -> object:
        player = player_named(self.player, table, caller)
        if not caller.cookie:
            return consent.ask_as_program(table.code, player)
        if seats.admit_own(table, player, caller.cookie):
            return None
        return consent.ask_for_seat(table.code, player, caller.cookie)


class PrepareSeat(TableCommand):
    name: str

    who = Who.HOST

    def run(self, table: Table, caller: Caller) -> object:
        return seating.prepare_seat(table.code, caller.as_host(table), self.name)


class AddBot(TableCommand):
    level: Level

    who = Who.HOST
    path = None

    def run(self, table: Table, caller: Caller) -> object:
        return seating.add_bot(table.code, caller.as_host(table), self.level).table.seats[-1].id


class MoveUp(TableCommand):
    player: PlayerOrSeat

    who = Who.HOST

    def run(self, table: Table, caller: Caller) -> object:
        player = player_named(self.player, table, caller)
        return seating.move_up(table.code, caller.as_host(table), player)


class Unseat(TableCommand):
    player: PlayerOrSeat | None = None

    who = Who.MEMBER
    reseats = True

    def run(self, table: Table, caller: Caller) -> object:
        player = player_named(self.player, table, caller)
        return seating.unseat(table.code, caller.own(player) or caller.as_host(table), player)


class SetPlaying(TableCommand):
    playing: bool

    who = Who.MEMBER

    def run(self, table: Table, caller: Caller) -> object:
        standing = next((p.id for p in table.organisers if caller.own(p.id)), None)
        actor = standing if self.playing and standing else caller.as_host(table)
        return seating.set_playing(table.code, actor, self.playing)


class ShowLink(TableCommand):
    player: PlayerOrSeat | None = None

    who = Who.MEMBER
    path = None
    answers_secret = True

    def run(self, table: Table, caller: Caller) -> object:
        player = player_named(self.player, table, caller)
        actor = caller.own(player) or caller.as_host(table)
        caller.keep_seats(table)
        return links.token_for(table.code, actor, player, leaving=caller.cookie)


class SetOptions(TableCommand):
    values: dict[str, Any]

    who = Who.HOST

    def run(self, table: Table, caller: Caller) -> object:
        return lobby.set_options(table.code, caller.as_host(table), self.values)


class SetSeatOption(TableCommand):
    option: str
    player: PlayerOrSeat
    on: bool

    who = Who.HOST

    def run(self, table: Table, caller: Caller) -> object:
        host, player = caller.as_host(table), player_named(self.player, table, caller)
        return lobby.set_seat_option(table.code, host, self.option, player, on=self.on)


class SetHouseRules(TableCommand):
    values: dict[str, Any]

    who = Who.HOST
    path = "house"

    def run(self, table: Table, caller: Caller) -> object:
        return host_controls.set_house_rules(table.code, caller.as_host(table), self.values)

    @classmethod
    def from_body(cls, body: dict[str, Any]) -> Self:
        rules = {key: value for key, value in body.items() if key != "id"}
        return super().from_body({"id": body.get("id"), "values": rules})


class Start(TableCommand):
    who = Who.HOST

    def run(self, table: Table, caller: Caller) -> object:
        return lobby.start(table.code, caller.as_host(table))


class Pause(TableCommand):
    who = Who.HOST

    def run(self, table: Table, caller: Caller) -> object:
        return host_controls.pause(table.code, caller.as_host(table))


class Resume(TableCommand):
    who = Who.HOST

    def run(self, table: Table, caller: Caller) -> object:
        return host_controls.resume(table.code, caller.as_host(table))


class Close(TableCommand):
    who = Who.HOST

    def run(self, table: Table, caller: Caller) -> object:
        return host_controls.close(table.code, caller.as_host(table))


class Remove(TableCommand):
    player: PlayerOrSeat

    who = Who.HOST

    def run(self, table: Table, caller: Caller) -> object:
        player = player_named(self.player, table, caller)
        return standins.remove(table.code, caller.as_host(table), player)


class HandToBot(TableCommand):
    player: PlayerOrSeat | None = None

    who = Who.MEMBER

    def run(self, table: Table, caller: Caller) -> object:
        player = player_named(self.player, table, caller)
        actor = caller.own(player) or caller.as_host(table)
        return standins.hand_to_bot(table.code, actor, player)


class ComeBack(TableCommand):
    player: PlayerOrSeat | None = None

    who = Who.SEAT

    def run(self, table: Table, caller: Caller) -> object:
        player = player_named(self.player, table, caller)
        return standins.take_seat_back(table.code, caller.own(player))


class Resign(TableCommand):
    player: PlayerOrSeat | None = None

    who = Who.SEAT

    def run(self, table: Table, caller: Caller) -> object:
        player = player_named(self.player, table, caller)
        return standins.resign(table.code, caller.own(player))


class TakeBack(TableCommand):
    who = Who.SEAT

    def run(self, table: Table, caller: Caller) -> object:
        return consent.ask_take_back(table.code, caller.device.players)


class Answer(TableCommand):
    """Whoever asks for a seat is not at the table yet, and may withdraw."""

    agree: bool
    about: str | None = None
    """The question's id, so that a late answer is never taken for one to the next question."""

    who = Who.ANYONE

    def run(self, table: Table, caller: Caller) -> object:
        return consent.answer(table.code, caller.device.players, self.agree, self.about)


class Nudge(TableCommand):
    who = Who.SEAT

    def run(self, table: Table, caller: Caller) -> object:
        return nudging.nudge(table.code, caller.actor(table))


class SetReading(TableCommand):
    reading: bool

    who = Who.SEAT

    def run(self, table: Table, caller: Caller) -> object:
        return reading.set_reading(table.code, caller.device.players, self.reading)


class Say(TableCommand):
    text: str

    who = Who.SPEAKER
    rate = limits.CHAT

    def run(self, table: Table, caller: Caller) -> None:
        chat.say(table.code, caller.speaker(table), self.text)


class React(TableCommand):
    reaction: Reaction

    who = Who.SPEAKER
    rate = limits.CHAT

    def run(self, table: Table, caller: Caller) -> None:
        chat.react(table.code, caller.speaker(table), self.reaction)


class Point(TableCommand):
    action: msgspec.Raw

    who = Who.SEAT

    def run(self, table: Table, caller: Caller) -> None:
        pointing.point(table.code, caller.actor(table), bytes(self.action))


class GoOn(TableCommand):
    game: str
    bots: Change | None = None

    who = Who.MEMBER
    path = "next"
    opens_table = True

    def run(self, table: Table, caller: Caller) -> object:
        return next_game.go_on(table.code, caller.as_host(table), self.game, self.bots)


FOR_PLAYERS = [each for each in TableCommand.__subclasses__() if each.who is not Who.STAFF]
BY_PATH = {each.path or each.tag(): each for each in FOR_PLAYERS if each.path is not None}
