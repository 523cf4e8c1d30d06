"""The parts of a table's page, rendered for one screen."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from games.engine import is_on
from games.engine.levels import Change, Level, changed
from games.i18n import language
from games.people import animals
from games.plugin import GameConfig, Prompt, Scene, Surface
from games.tables import clocks
from games.tables.services import (
    consent,
    next_game,
    nudging,
    presence,
    reading,
    seating,
    site_settings,
    standins,
    succession,
)
from games.tables.services.unversioned import Asides
from games.tables.sitting import Sitting
from games.tables.table import Claim, Face, Player
from games.web.addresses import Address
from games.web.render import boards, parties, questions, wording
from games.web.render.devices import Device
from games.web.render.jinja import template
from games.web.render.updates import Update

AFTER_A_MOVE = ("seats", "prompt", "board", "banner", "curtain")
REGIONS = (*AFTER_A_MOVE, "ending", "menu", "chat", "notice")
AROUND_THE_BOARD = tuple(name for name in REGIONS if name != "board")
"""Once a game is dealt, chat and presence leave its board as it is."""


@dataclass
class Screen:
    """What the frame's templates ask about. None of it is a secret of another seat."""

    sitting: Sitting
    asides: Asides
    device: Device
    surface: Surface
    address: Address
    update: Update

    def __post_init__(self) -> None:
        self.table, self.config = self.sitting.table, self.sitting.config
        self.showing = self.device.showing(self.sitting)
        self.seat, self.viewer, self.curtained, self.is_private = self.showing
        self.held = self.device.seats(self.table)
        self.is_shared = len(self.held) > 1
        self.is_host = self.table.host in self.device.players
        self.is_member = bool(self.held) or any(map(self.is_mine, self.table.organisers))
        self.under_way = self.table.status in ("playing", "paused")

    def regions(self, names: Iterable[str]) -> dict[str, Markup]:
        turned = (self.showing, self.device.was_turned_by_hand)
        own = (self.device.players, turned, self.surface, self.address, self.device.household)
        # The row of seats looks the same on all screens that agree on who is here.
        keys: dict[str, Hashable] = {"seats": tuple(map(self.is_here, self.table.seats))}
        if self.curtained is None:
            keys["curtain"] = None
        return {
            name: self.update.once(
                (name, language(), keys.get(name, own)), partial(self._render, name)
            )
            for name in names
        }

    @cached_property
    def scene(self) -> Scene[Any, Any] | None:
        return None if self.sitting.state is None else self._scene_for(self.seat, self.viewer)

    @cached_property
    def prompt(self) -> Prompt | None:
        if self.table.status != "playing" or self.scene is None:
            return None
        # A player whose bot is on turn only watches.
        watches = self.seat in self.sitting.on_turn and not self.is_asked_to_act
        return self.config.prompt(self._scene_for(None, None) if watches else self.scene)

    @property
    def is_asked_to_act(self) -> bool:
        seat = self.seat
        return seat is not None and seat in self.sitting.on_turn and not self.table.seats[seat].bot

    @property
    def waits_for(self) -> int | None:
        """Whom this device's players wait for."""
        return next(iter(self.sitting.on_turn), None) if self.held and not self.on_turn else None

    def cover(self) -> dict[str, Markup] | None:
        """What takes the place of the secrets behind a lifted curtain, with no word from us."""
        if not self.is_private:
            return None
        return replace(self, device=Device(self.device.players)).regions(("prompt", "board"))

    def draw(self, part: str) -> Markup:
        scene = self.scene
        assert scene is not None
        key = (part, language(), boards.likeness(self.config, scene))
        return self.update.once(key, lambda: boards.draw(self.config, part, scene))

    @property
    def on_turn(self) -> bool:
        return any(
            seat in self.sitting.on_turn and not self.table.seats[seat].bot for seat in self.held
        )

    @property
    def is_speaker(self) -> bool:
        """In one room only one device plays the game's sounds: the TV, if there is one."""
        present = self.asides.attendance.present
        if self.table.party and self.surface != "tv" and not self.table.house.one_room:
            own = self.device.present_as(self.table)
            return parties.is_heard(self.table, self.asides.partygoers, present, own)
        if self._holds_everybody():
            return presence.TV not in present
        if not self.table.house.one_room or self.surface == "tv":
            return True
        first = next((player.id for player in self.table.members if player.id in present), None)
        return presence.TV not in present and first in self.device.players

    def watching(self) -> list[Face]:
        return parties.watching(self.table, self.asides.partygoers, self.asides.attendance.present)

    def voices(self) -> set[str]:
        """The ids under which this device's chat lines stand."""
        return {*self.device.players, *(face.id for face in self.device.household.people)}

    def is_mine(self, player: Player) -> bool:
        return player.id in self.device.players

    def is_here(self, player: Player) -> bool:
        return self.is_mine(player) or self.asides.attendance.is_here(player.id)

    def is_holding_up(self, seat: int) -> bool:
        """Whether the table waits for that player's move or answer, and they are away."""
        player, attendance = self.table.seats[seat], self.asides.attendance
        needed = seat in self.table.to_act or player in consent.awaited(self.table, attendance)
        return needed and not (player.bot or self.is_mine(player)) and self._is_away(player)

    def seconds_left(self, seat: int) -> float | None:
        return clocks.seconds_left(self.table, seat)

    def reading(self) -> bool | None:
        """Whether this device's clocks wait for an introduction. None if they would not."""
        players = [self.table.seats[seat] for seat in self.held]
        if any(reading.is_reading(self.table, player) for player in players):
            return True
        return False if any(reading.may_read(self.table, player) for player in players) else None

    def claimable(self) -> list[Player]:
        if not self.table.takes_claims:
            return []
        asked_for = {c.player for c in self.table.claims if c.claimant in self.device.players}
        taken = self.asides.attendance.present | self.device.players | asked_for
        return [
            player for player in self.table.seats if player.is_person and player.id not in taken
        ]

    def asked(self) -> list[questions.Asked]:
        return questions.shown(self.sitting, self.asides.attendance, self.device.players)

    def ends_if_one_resigns(self) -> bool:
        return standins.ends_if_one_resigns(self.sitting)

    def is_claiming(self) -> bool:
        return any(claim.claimant in self.device.players for claim in self.table.claims)

    def host_is_missed(self) -> bool:
        """Whether the table waits for a host who is not here. A lobby's may be sending invites."""
        host = self.table.member(self.table.host)
        if host is None or self.is_here(host):
            return False
        in_lobby = self.table.status == "lobby" and self.table.size is None
        return self.table.status == "paused" or (
            in_lobby and (host.on_the_way or self._is_away(host))
        )

    def host_passes_on_after(self) -> int | None:
        """The seconds of absence after which somebody who is here becomes host, if anybody does."""
        passes = succession.will_pass_on(self.table, self.asides.attendance)
        return round(succession.patience()) if passes else None

    def has_room(self) -> bool:
        return self.free_seats() > 0 and not self.table.house.locked

    def seats_with(self, option: str) -> list[int]:
        switch = self.table.options[option]
        return [seat for seat in range(len(self.table.seats)) if is_on(switch, seat)]

    def free_seats(self) -> int:
        return seating.capacity(self.sitting) - len(self.table.seats)

    def claimed(self) -> Player | None:
        question = self.table.first_question
        return self.table.member(question.player) if isinstance(question, Claim) else None

    def has_asked(self) -> bool:
        return consent.asker(self.table) in self.device.players

    def has_to_answer(self) -> bool:
        return any(asked.wants_answer for asked in self.asked())

    def awaited(self) -> list[str]:
        return [player.name for player in consent.awaited(self.table, self.asides.attendance)]

    def to_sit_down(self) -> list[Face]:
        """The device's people who have no seat yet."""
        return self._unseated(self.device.household.people) if self.has_room() else []

    def is_unnamed(self, player: Player) -> bool:
        """Whether one of the device's people is still called after their animal."""
        own = (face for face in self.device.household.people if face.id == player.person)
        return any(player.name == animals.name_of(face.animal, language()) for face in own)

    def free_animals(self) -> dict[str, str]:
        taken = [player.animal for player in self.table.members]
        taken += [face.animal for face in self.device.household.people]
        return animals.free(taken) if self.has_room() else {}

    def to_invite(self) -> list[Face]:
        may = self.is_host and self.free_seats()
        return self._unseated(self.device.household.friends) if may else []

    def on_turn_elsewhere(self) -> list[Player]:
        waited_for = (self.table.seats[seat] for seat in self.table.to_act)
        return [player for player in waited_for if not player.bot and not self.is_here(player)]

    def reminder(self) -> str:
        words = wording.reminder(self.config.title, self.on_turn_elsewhere())
        return f"{words} {self.address.invite(self.table.code)}"

    def may_nudge(self) -> bool:
        return bool(nudging.to_nudge(self.table, self.device.actor(self.table)))

    def unsubscribed(self) -> list[str]:
        """The device's people at this table who would not be told of their turn."""
        household, seated = self.device.household, self.table.seats
        own = {player.person for player in seated if self.is_mine(player)} - household.subscribed
        return [face.id for face in household.people if face.id in own]

    def tally(self) -> list[int]:
        return next_game.tally(self.table)

    def notice(self) -> str:
        return site_settings.notice(self.asides.site)

    def offers_rematch(self) -> bool:
        return not self.table.tournament and self.table.game in site_settings.offered(
            self.asides.site
        )

    def fairer_bots(self) -> Change | None:
        """After a lopsided game, how the bots might change."""
        scene = self.scene
        if not (scene and scene.outcome and self.config.was_lopsided(scene.view, scene.outcome)):
            return None
        return next_game.fairer_bots(self.table)

    def first_bot_after(self, change: Change) -> Level:
        bots = (player.bot for player in next_game.players_after(self.table) if player.bot)
        return changed(next(bots), change)

    def other_games(self) -> Sequence[GameConfig]:
        return [
            config
            for config in site_settings.offered(self.asides.site).values()
            if config is not self.config
            and not (self.table.party or self.table.tournament)
            and config.game.rules.min_seats <= len(self.table.seats) <= config.game.rules.max_seats
        ]

    def _holds_everybody(self) -> bool:
        people = (player for player in self.table.seats if player.is_person)
        return self.is_shared and all(map(self.is_mine, people))

    def _scene_for(self, seat: int | None, viewer: int | None) -> Scene[Any, Any]:
        return self.update.once(
            ("scene", seat, viewer, self.surface, self.is_shared),
            lambda: boards.scene_for(
                self.sitting, seat, self.surface, shared=self.is_shared, in_the_open=viewer != seat
            ),
        )

    def _is_away(self, player: Player) -> bool:
        return not self.table.house.over_days and self.asides.attendance.is_away(player.id)

    def _unseated(self, faces: Sequence[Face]) -> list[Face]:
        seated = [player.person for player in self.table.members]
        return [face for face in faces if face.id not in seated]

    def _render(self, name: str) -> Markup:
        if name == "board" and self.scene:
            return self.draw("board")
        context = {"table": self.table, "game": self.config}
        return boards.compact(template(f"table/{name}.html").render(context, screen=self))
