"""What a page can ask of its table besides moves, and the service behind each."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

import msgspec

from games.engine.game import Level
from games.tables.services import (
    chat,
    consent,
    host_controls,
    lobby,
    next_game,
    pointing,
    seating,
    standins,
)
from games.tables.services.chat import Reaction
from games.tables.storage import keys
from games.tables.table import Actor, Table
from games.web.consumers.base import Frame
from games.web.render.devices import Device


class Join(Frame):
    name: str


class PrepareSeat(Frame):
    name: str


class AddBot(Frame):
    level: Level


class SetPlaying(Frame):
    playing: bool


class SetOptions(Frame):
    values: dict[str, Any]


class SetHouseRules(Frame):
    values: dict[str, Any]


class Host(Frame):
    verb: Literal["start", "pause", "resume", "close"]


class HostPlayer(Frame):
    verb: Literal["move_up", "remove"]
    player: str


class Seat(Frame):
    verb: Literal["unseat", "hand_to_bot", "come_back", "resign", "claim"]
    player: str


class TakeBack(Frame):
    pass


class Answer(Frame):
    agree: bool


class Say(Frame):
    text: str


class React(Frame):
    reaction: Reaction


class Point(Frame):
    action: msgspec.Raw


class GoOn(Frame):
    game: str


Command = (
    Join | PrepareSeat | AddBot | SetPlaying | SetOptions | SetHouseRules | Host | HostPlayer
    | Seat | TakeBack | Answer | Say | React | Point | GoOn
)  # fmt: skip

_HOST_VERBS: dict[str, Callable[[str, Actor], object]] = {
    "start": lobby.start,
    "pause": host_controls.pause,
    "resume": host_controls.resume,
    "close": host_controls.close,
}


def service_for(
    command: Command, table: Table, device: Device, cookie: str
) -> Callable[[], object]:
    code, actor, host = table.code, device.actor(table), device.actor(table, table.host)
    match command:
        case Join(name):
            return lambda: keys.admit_browser(*seating.join(code, name), cookie)
        case PrepareSeat(name):
            return partial(seating.prepare_seat, code, host, name)
        case AddBot(level):
            return partial(seating.add_bot, code, host, level)
        case SetPlaying(playing):
            return partial(seating.set_playing, code, host, playing)
        case SetOptions(values):
            return partial(lobby.set_options, code, host, values)
        case SetHouseRules(values):
            return partial(host_controls.set_house_rules, code, host, values)
        case Host(verb):
            return partial(_HOST_VERBS[verb], code, host)
        case HostPlayer(verb, player):
            return partial(
                seating.move_up if verb == "move_up" else standins.remove, code, host, player
            )
        case Seat():
            return _seat_service(command, table, device, cookie)
        case TakeBack():
            return partial(consent.ask_take_back, code, device.players)
        case Answer(agree):
            return partial(consent.answer, code, device.players, agree)
        case Say(text):
            return partial(chat.say, code, actor, text)
        case React(reaction):
            return partial(chat.react, code, actor, reaction)
        case Point(action):
            return partial(pointing.point, code, actor, bytes(action))
        case GoOn(game):
            return partial(next_game.go_on, code, host, game)


def _seat_service(command: Seat, table: Table, device: Device, cookie: str) -> Callable[[], object]:
    code, player = table.code, command.player
    own = player if player in device.players else None
    actor = own or device.actor(table, table.host)
    match command.verb:
        case "unseat":
            return partial(seating.unseat, code, actor, player)
        case "hand_to_bot":
            return partial(standins.hand_to_bot, code, actor, player)
        case "come_back":
            return partial(standins.take_seat_back, code, own)
        case "resign":
            return partial(standins.resign, code, own)
        case "claim":
            return partial(consent.ask_for_seat, code, player, cookie)
