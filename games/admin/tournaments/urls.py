from collections.abc import Callable
from typing import Any

from django.urls import URLPattern, path, re_path

from games.admin.tournaments import export, opening, players, running


def patterns(guard: Callable[[Any], Any]) -> list[URLPattern]:
    def of_one(rest: str, view: Any, name: str) -> Any:
        return path(f"tournaments/<slug:tournament>/{rest}", guard(view), name=name)

    return [
        path("tournaments/", guard(opening.overview), name="tournaments"),
        path(
            "tournaments/new/<slug:slug>/", guard(opening.open_tournament), name="open_tournament"
        ),
        of_one("", running.show, "tournament"),
        of_one("next/", running.go_on, "next_round"),
        of_one("undo/", running.undo, "undo_round"),
        of_one("rounds/", running.set_rounds, "set_rounds"),
        of_one("end/", running.end, "end_tournament"),
        of_one("reopen/", running.reopen, "reopen_tournament"),
        of_one("delete/", running.delete, "delete_tournament"),
        of_one("organisers/", running.add_organiser, "add_organiser"),
        of_one("result/<int:round>/<int:number>/", running.decide, "decide"),
        of_one("cards/", players.print_cards, "print_cards"),
        of_one("late/", players.come_late, "come_late"),
        of_one("players/<int:player>/card/", players.new_card, "new_card"),
        of_one("players/<int:player>/leave/", players.leave, "leave_tournament"),
        of_one("players/<int:player>/back/", players.come_back, "come_back"),
        of_one("players/<int:player>/change/", players.change, "change_entrant"),
        re_path(
            r"^tournaments/(?P<tournament>\w+)/(?P<file>results\.xlsx|games\.csv|standings\.csv)$",
            guard(export.download),
            name="export_tournament",
        ),
    ]
