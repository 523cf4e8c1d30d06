"""What only staff can do at a table, and the record of all that they do."""

from games import models
from games.engine import N_
from games.tables.deeds import Deed
from games.tables.errors import NotFound, WrongStatus
from games.tables.services import chat
from games.tables.sitting import Note, Sitting
from games.tables.storage import codes, news, store, successors
from games.tables.table import Staff

SERVER, TERMINAL = N_("(the server)"), N_("(the terminal)")
"""Who stands in the record for what no admin did."""


def record(who: str, what: str, code: str = "") -> None:
    """A `Deed` is shown in each reader's language, and any other text as it is."""
    data = {"sentence": what.sentence, "details": what.details} if isinstance(what, Deed) else {}
    models.StaffAction.objects.create(staff=who, what=str(what), code=code, **data)


def delete(code: str) -> None:
    """Also for a table that cannot be opened any more."""
    row = models.Table.objects.select_for_update().filter(code=code).first()
    if row is None:
        raise codes.no_such_table()
    later = successors.later_tables(row)
    if later and later[-1].status not in ("finished", "closed"):
        raise WrongStatus(
            N_("Its links and cards lead on to table %(code)s, where the game is not over."),
            code=later[-1].code,
        )
    successors.lead_past(row, later[0].code if later else None)
    row.delete()
    news.publish_on_commit(news.Changed(code))


def remove_chat_line(code: str, staff: Staff, line_id: int) -> Sitting:
    sitting = store.load_to_change(code)
    removed, _ = chat.lines(sitting.id, sitting.table.party or "").filter(pk=line_id).delete()
    if not removed:
        raise NotFound(N_("That message is gone already."))
    news.publish_on_commit(news.Stirred(code))
    if sitting.table.party:
        chat.stir(sitting.table.party)
    return store.append(sitting, sitting.table, Note("chat_removed", by=staff.name))


def look_at_secrets(code: str, staff: Staff) -> Sitting:
    """Tells the table, and returns the one version whose secrets may then be shown."""
    sitting = store.load_to_change(code)
    sitting.table.require_status("playing", "paused")
    return store.append(sitting, sitting.table, Note("secrets_seen", by=staff.name))
