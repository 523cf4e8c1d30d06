from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from games import plugin
from games.engine import N_, Outcome, Reason
from games.i18n import _
from wowars import board, reasons, words
from wowars.state import Phase, View


class WoWarsConfig(plugin.GameConfig):
    name = "wowars"
    title = N_("Wo war’s?")
    tagline = N_("Follow an invisible thief through the village, by ear alone.")
    credit = N_("A game by Roberto Fraga, published by Ravensburger.")
    min_age = 6
    minutes = 15
    option_labels: ClassVar[Mapping[str, plugin.OptionLabel]] = {
        "help": plugin.OptionLabel(
            N_("Help for the pursuers"),
            N_("The lantern is best for the youngest."),
            {
                "ear": N_("By ear: only the latest sound"),
                "notebook": N_("Notebook: all sounds so far"),
                "lantern": N_("Lantern: also lights where the thief could be"),
            },
        ),
        "routes": plugin.OptionLabel(
            N_("The thief’s routes"),
            N_("Nobody can learn fresh routes by heart."),
            {"strips": N_("The twelve strips"), "fresh": N_("Fresh ones every round")},
        ),
        "last_roll": plugin.OptionLabel(
            N_("The last roll"),
            N_("The thief is easier to catch if the pawn may stay where it is."),
            {"compulsory": N_("You must roll"), "optional": N_("You may stay instead")},
        ),
        "voice": plugin.OptionLabel(
            N_("Who makes the sounds"),
            N_("Aloud is for one room or a call, and is always played by ear."),
            {"devices": N_("The devices"), "aloud": N_("The dragon, aloud")},
        ),
    }

    def prompt(self, scene: plugin.Scene[Any, Any]) -> plugin.Prompt:
        return words.prompt(scene)

    def tell(self, event: Any, names: Sequence[str]) -> str:
        return words.tell(event, names)

    def was_lopsided(self, view: View, outcome: Outcome) -> bool:
        *_others, second, first = sorted(view.chips)
        return first - second >= 2

    def explain(self, view: Any, action: Any) -> Reason:
        return reasons.explain(view, action)

    def board(self, scene: plugin.Scene[Any, Any]) -> Mapping[str, Any]:
        return board.board(scene)

    def perspective(self, scene: plugin.Scene[Any, Any]) -> tuple[bool, bool]:
        return scene.seat is None, scene.seat == scene.view.dragon

    def screening(self, view: View) -> plugin.Screening:
        """The dragon needs the route only to choose it: the strip then slides by itself."""
        if view.phase is Phase.CHOOSE:
            return "curtain"
        return "peek" if view.options.voice == "aloud" else "open"

    def pictures(self) -> Mapping[str, Any]:
        return board.pictures()

    def role(self, seat: int, seats: int) -> str:
        if seat == 0:
            return _("First dragon")
        return _("Dragon in round %(number)s") % {"number": seat + 1}
