"""What people hear of tables, which know nothing of them."""

from games.people import results, seats
from games.people.notifications import occasions
from games.tables.storage import signals


def begin() -> None:
    signals.seats_changed.connect(seats.index)
    signals.seats_changed.connect(occasions.seats_changed)
    signals.turn_passed.connect(occasions.turn_passed)
    signals.question_asked.connect(occasions.question_asked)
    signals.game_ended.connect(results.record)
    signals.result_changed.connect(results.correct)
    signals.game_ended.connect(occasions.game_ended)
