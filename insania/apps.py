from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from games import plugin
from games.engine import N_, Outcome, Reason
from games.i18n import _
from insania import reasons
from insania.actions import AnyAction
from insania.board import pictures, table
from insania.components import LAST_TURN, SIDE_OF_SEAT
from insania.events import AnyEvent, Happened, News
from insania.state import View
from insania.words import log, names, prompts


class InsaniaConfig(plugin.GameConfig):
    name = "insania"
    title = N_("Insania Lupina")
    tagline = N_("Knights against werewolves, in a war for the cities of medieval France.")
    credit = N_("After an unpublished design by le_renard, completed with house rules.")
    min_age = 12
    minutes = 60
    option_labels: ClassVar[Mapping[str, plugin.OptionLabel]] = {
        "plague": plugin.OptionLabel(
            N_("The Black Death"), N_("A plague may break out and destroy cities.")
        )
    }

    def prompt(self, scene: plugin.Scene[View, AnyAction]) -> plugin.Prompt:
        return prompts.prompt(scene)

    def tell(self, event: AnyEvent, names: Sequence[str]) -> str:
        return log.tell(event)

    def milestone(self, event: AnyEvent) -> str | None:
        if isinstance(event, Happened) and event.what is News.TURN_BEGAN:
            return _("Turn %(number)s") % {"number": event.number}
        return None

    def was_lopsided(self, view: View, outcome: Outcome) -> bool:
        return view.world.turn <= LAST_TURN // 2

    def explain(self, view: Any, action: Any) -> Reason:
        return reasons.explain(view, action)

    def board(self, scene: plugin.Scene[View, AnyAction]) -> Mapping[str, Any]:
        return table.lay_out(scene)

    def pictures(self) -> Mapping[str, Any]:
        return pictures.pictures()

    def role(self, seat: int, seats: int) -> str:
        return _(names.SIDES[SIDE_OF_SEAT[seat]])
