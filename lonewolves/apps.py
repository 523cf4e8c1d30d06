from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from games import plugin
from games.engine import N_, Outcome, Reason
from lonewolves import board, reasons, words
from lonewolves.state import AnyAction, AnyEvent, View


class LoneWolvesConfig(plugin.GameConfig):
    name = "lonewolves"
    title = N_("Lone Wolves")
    tagline = N_("Win tricks, lose them wisely, and lead your pack across five wild lands.")
    credit = N_("By Yasuyuki Nakamura and Anthony Perone, from Wonderful World Board Games.")
    min_age = 10
    minutes = 20
    option_labels: ClassVar[Mapping[str, plugin.OptionLabel]] = {
        "first_lead": plugin.OptionLabel(
            N_("Who leads the first trick"),
            choices={"random": N_("Chance decides"), "first_seat": N_("The first seat")},
        )
    }
    tournament_options: ClassVar[Mapping[str, Any]] = {"first_lead": "first_seat"}

    def prompt(self, scene: plugin.Scene[View, AnyAction]) -> plugin.Prompt:
        return words.prompt(scene)

    def tell(self, event: AnyEvent, names: Sequence[str]) -> str:
        return words.tell(event, names)

    def was_lopsided(self, view: View, outcome: Outcome) -> bool:
        loser, winner = sorted(outcome.scores or (0, 0))
        return winner >= 2 * loser

    def explain(self, view: Any, action: Any) -> Reason:
        return reasons.explain(view, action)

    def board(self, scene: plugin.Scene[View, AnyAction]) -> Mapping[str, Any]:
        return board.lay_out(scene)

    def pictures(self) -> Mapping[str, Any]:
        return board.pictures()
