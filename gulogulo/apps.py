from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from games import plugin
from games.engine import N_, Outcome, Reason
from games.i18n import gettext as _
from gulogulo import board, reasons, words
from gulogulo.state import GuloAction, GuloEvent, View


class GuloGuloConfig(plugin.GameConfig):
    name = "gulogulo"
    title = N_("Gulo Gulo")
    tagline = N_("Steal eggs with a steady paw, and don’t wake the vulture.")
    credit = N_("By Wolfgang Kramer, Jürgen P. Grunau and Hans Raggan, published by Zoch.")
    min_age = 5
    minutes = 20
    option_labels: ClassVar[Mapping[str, plugin.OptionLabel]] = {
        "faster": plugin.OptionLabel(
            N_("Faster game"), N_("Tiles from the deck do not make the path longer.")
        ),
        "small_paws": plugin.OptionLabel(
            N_("Small paws"), N_("A slower, steadier paw, so that a child can beat a grown-up.")
        ),
    }

    def prompt(self, scene: plugin.Scene[View, GuloAction]) -> plugin.Prompt:
        return words.prompt(scene)

    def tell(self, event: GuloEvent, names: Sequence[str]) -> str | None:
        return words.tell(event, names[getattr(event, "seat", 0)])

    def was_lopsided(self, view: View, outcome: Outcome) -> bool:
        *_others, second, first = sorted(view.gulos)
        return first >= 2 * second

    def explain(self, view: Any, action: Any) -> Reason:
        return reasons.explain(view, action)

    def board(self, scene: plugin.Scene[View, GuloAction]) -> Mapping[str, Any]:
        return board.variables(scene)

    def perspective(self, scene: plugin.Scene[View, GuloAction]) -> bool:
        return scene.seat == scene.view.seat

    def pictures(self) -> Mapping[str, Any]:
        return board.pictures()

    def role(self, seat: int, seats: int) -> str:
        return _("The hungriest starts") if seat == 0 else ""
