"""Where the import paths and names of earlier releases lead now.

An old path gives the very module that the new one gives. A copy would have a hub, a worker pool
and caches of its own.
"""

import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

MODULES = {
    "games.admin.acting": "games.admin.common",
    "games.admin.glance": "games.admin.summary",
    "games.admin.house": "games.admin.settings_pages",
    "games.admin.verbs": "games.admin.table_actions",
    "games.tables.asides": "games.tables.services.unversioned",
    "games.tables.bots": "games.tables.background.bots",
    "games.tables.chat": "games.tables.services.chat",
    "games.tables.codes": "games.tables.storage.codes",
    "games.tables.database": "games.tables.storage.database",
    "games.tables.formats": "games.tables.storage.formats",
    "games.tables.keys": "games.tables.storage.keys",
    "games.tables.links": "games.tables.services.links",
    "games.tables.live": "games.tables.background.live",
    "games.tables.lobby": "games.tables.services.lobby",
    "games.tables.log": "games.tables.storage.log",
    "games.tables.moves": "games.tables.services.moves",
    "games.tables.news": "games.tables.storage.news",
    "games.tables.party": "games.tables.services.next_game",
    "games.tables.pointing": "games.tables.services.pointing",
    "games.tables.policy": "games.tables.services.site_settings",
    "games.tables.presence": "games.tables.services.presence",
    "games.tables.purging": "games.tables.background.purging",
    "games.tables.questions": "games.tables.services.consent",
    "games.tables.relay": "games.tables.background.relay",
    "games.tables.replay": "games.tables.storage.replay",
    "games.tables.running": "games.tables.services.host_controls",
    "games.tables.seating": "games.tables.services.seating",
    "games.tables.staff": "games.tables.services.staff",
    "games.tables.standins": "games.tables.services.standins",
    "games.tables.steward": "games.tables.background.scheduler",
    "games.tables.store": "games.tables.storage.store",
    "games.tables.succession": "games.tables.services.succession",
    "games.tables.takebacks": "games.tables.services.takebacks",
    "games.web.admission": "games.web.guards.admission",
    "games.web.api": "games.web.views.api",
    "games.web.api_socket": "games.web.consumers.api",
    "games.web.boards": "games.web.render.boards",
    "games.web.browsers": "games.web.guards.cookies",
    "games.web.devices": "games.web.render.devices",
    "games.web.home": "games.web.views.home",
    "games.web.hub": "games.web.broadcast.hub",
    "games.web.jinja": "games.web.render.jinja",
    "games.web.limits": "games.web.guards.limits",
    "games.web.middleware": "games.web.guards.middleware",
    "games.web.origins": "games.web.guards.origins",
    "games.web.page_socket": "games.web.consumers.page",
    "games.web.pages": "games.web.views.pages",
    "games.web.painter": "games.web.broadcast.painter",
    "games.web.practice_socket": "games.web.consumers.practice",
    "games.web.rendering": "games.web.render.jinja_speedups",
    "games.web.replays": "games.web.views.replays",
    "games.web.rooms": "games.web.broadcast.rooms",
    "games.web.screens": "games.web.render.screens",
    "games.web.sockets": "games.web.consumers.base",
    "games.web.table_socket": "games.web.consumers.table",
    "games.web.touch": "games.web.render.touch",
    "games.web.wording": "games.web.render.wording",
}

NAMES = {
    "games.engine.thinking.choose": "games.retired.engine:choose",
    "games.engine.workers.stop_workers": "games.retired.engine:stop_workers",
    "games.serving.server.logger": "games.web.runtime:logger",
    "games.web.broadcast.rooms.T": "games.web.render.updates:T",
    "games.web.commands.AddBot": "games.web.commands.table:AddBot",
    "games.web.commands.Answer": "games.web.commands.table:Answer",
    "games.web.commands.Command": "games.retired.web:Command",
    "games.web.commands.GoOn": "games.web.commands.table:GoOn",
    "games.web.commands.Host": "games.web.commands.bundled:Host",
    "games.web.commands.HostPlayer": "games.web.commands.bundled:HostPlayer",
    "games.web.commands.Join": "games.web.commands.table:Join",
    "games.web.commands.Point": "games.web.commands.table:Point",
    "games.web.commands.PrepareSeat": "games.web.commands.table:PrepareSeat",
    "games.web.commands.React": "games.web.commands.table:React",
    "games.web.commands.Say": "games.web.commands.table:Say",
    "games.web.commands.Seat": "games.web.commands.bundled:Seat",
    "games.web.commands.SetHouseRules": "games.web.commands.table:SetHouseRules",
    "games.web.commands.SetOptions": "games.web.commands.table:SetOptions",
    "games.web.commands.SetPlaying": "games.web.commands.table:SetPlaying",
    "games.web.commands.TakeBack": "games.web.commands.table:TakeBack",
    "games.web.commands.service_for": "games.retired.web:service_for",
    "games.web.views.api.VERBS": "games.retired.web:API_VERBS",
    "games.web.wire.snapshot": "games.retired.web:snapshot",
}
"""Names that a module no longer has. It calls `keep_released_names`."""


class _Aliases(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in MODULES else None

    def exec_module(self, module: ModuleType) -> None:
        # An import hands back whatever stands in `sys.modules` once the module has run.
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])


def install() -> None:
    # First, so that files which an upgrade left behind under the old paths are not found.
    sys.meta_path.insert(0, _Aliases())


def keep_released_names(module: str) -> None:
    def find(name: str) -> Any:
        if target := NAMES.get(f"{module}.{name}"):
            return pkgutil.resolve_name(target)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    vars(sys.modules[module])["__getattr__"] = find
