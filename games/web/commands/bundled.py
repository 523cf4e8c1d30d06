"""The frames in which release 1.0 bundled commands. A page that stayed open still sends them."""

from typing import Literal

from games.web.commands.base import TableCommand
from games.web.commands.table import BY_PATH, ClaimSeat
from games.web.wire import Frame


class Host(Frame):
    verb: Literal["start", "pause", "resume", "close"]


class HostPlayer(Frame):
    verb: Literal["move_up", "remove"]
    player: str


class Seat(Frame):
    verb: Literal["unseat", "hand_to_bot", "come_back", "resign", "claim"]
    player: str


Bundled = Host | HostPlayer | Seat


def unbundled(frame: TableCommand | Bundled) -> TableCommand:
    if isinstance(frame, TableCommand):
        return frame
    kind = ClaimSeat if frame.verb == "claim" else BY_PATH[frame.verb]
    return kind.from_body({} if isinstance(frame, Host) else {"player": frame.player})
