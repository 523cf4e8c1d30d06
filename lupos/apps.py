from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from games import plugin
from games.engine import N_, Reason
from games.i18n import _
from lupos import board, reasons, telling
from lupos.components import SPIRITS_TO_WIN, SYMBOLS
from lupos.state import View
from lupos.words import TILE_NAMES

_REMOVABLE = {"none": N_("Keep all tiles")} | {symbol: TILE_NAMES[symbol] for symbol in SYMBOLS}


class LuposConfig(plugin.GameConfig):
    name = "lupos"

    title = N_("Lupos")
    tagline = N_("Lead the pack through the moonlit forest, and win or lose together.")
    credit = N_("Lupos is by Wolfgang Dirscherl and Julien Gupta, and published by Queen Games.")
    min_age = 7
    minutes = 30
    option_labels: ClassVar[Mapping[str, plugin.OptionLabel]] = {
        "difficulty": plugin.OptionLabel(
            N_("Difficulty"),
            N_("Harder tasks ask for more wolves."),
            {
                "pups": N_("Pups (easy)"),
                "youngsters": N_("Youngsters (medium)"),
                "pack": N_("Pack (hard)"),
            },
        ),
        "remove": plugin.OptionLabel(
            N_("For experts: leave out a tile"),
            N_("One blue tile stays in the box, so each round has fewer moves."),
            _REMOVABLE,
        ),
        "remove_too": plugin.OptionLabel(N_("Leave out a second tile"), choices=_REMOVABLE),
        "variety": plugin.OptionLabel(
            N_("Surprise Lupos tiles"), N_("Start with three random Lupos tiles, not one of each.")
        ),
    }

    def prompt(self, scene: plugin.Scene[Any, Any]) -> plugin.Prompt:
        return telling.prompt(scene)

    def tell(self, event: Any, names: Sequence[str]) -> str:
        return telling.tell(event, names)

    def explain(self, view: Any, action: Any) -> Reason:
        return reasons.explain(view, action)

    def board(self, scene: plugin.Scene[Any, Any]) -> Mapping[str, Any]:
        return board.variables(scene)

    def perspective(self, scene: plugin.Scene[Any, Any]) -> None:
        return None

    def pictures(self) -> Mapping[str, Any]:
        return board.pictures()

    def feat(self, view: View) -> plugin.Feat:
        levels, found = self.option_labels["difficulty"].choices, len(view.spirits)

        def words() -> str:
            how = _("Spirits found: %(count)d of %(all)d.") % {
                "count": found,
                "all": SPIRITS_TO_WIN,
            }
            if view.ending == "won":
                how = _("Won in round %(round)d.") % {"round": view.round}
            return f"{_(levels[view.difficulty])} · {how}"

        hardness = list(levels).index(view.difficulty)
        return plugin.Feat((min(found, SPIRITS_TO_WIN), hardness, -view.round), words)

    def role(self, seat: int, seats: int) -> str:
        return _("Starts (let the youngest sit here)") if seat == 0 and seats > 1 else ""
