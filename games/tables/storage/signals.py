"""Where whatever is built on tables hears that a turn has passed, or a game has ended.

A receiver runs inside the transaction that stores the change, so its rows are committed with it or
not at all. That transaction may be rolled back and run again: a receiver only writes rows.
"""

from django.dispatch import Signal

from games.tables.sitting import Sitting
from games.tables.table import Table

turn_passed = Signal()
"""With `sitting`, and the `seats` that owe a move now and did not before."""

game_ended = Signal()
"""With `sitting`, once for each table. One that was closed has no outcome."""

result_changed = Signal()
"""With `sitting`, when staff give a game that was over another outcome, or take its own away."""

company_wanted = Signal()
"""With the code of a `party`. The receiver answers with its partygoers."""

seats_changed = Signal()
"""With `sitting`, and the members as they were `before`: none, if the table is new."""

question_asked = Signal()
"""With `sitting`, when a take-back or a seat is asked for."""

_OVER = ("finished", "closed")


def send_for(before: Table, after: Sitting) -> None:
    if (members := before.members if before.version else ()) != after.table.members:
        seats_changed.send(Sitting, sitting=after, before=members)
    if {each.id for each in after.table.questions} - {each.id for each in before.questions}:
        question_asked.send(Sitting, sitting=after)
    if seats := tuple(seat for seat in after.table.to_act if seat not in before.to_act):
        turn_passed.send(Sitting, sitting=after, seats=seats)
    if after.table.status in _OVER and before.status not in _OVER:
        game_ended.send(Sitting, sitting=after)
    if before.status in _OVER and before.outcome != after.table.outcome:
        result_changed.send(Sitting, sitting=after)
