"""Doing once what a person asks away from any table, however often it is sent."""

from collections.abc import Callable
from typing import NamedTuple

from games.engine import N_
from games.people.models import PersonReceipt
from games.tables.errors import IdReused
from games.tables.storage.receipts import digest_of


class Done(NamedTuple):
    person: str
    """Their receipts are forgotten with them."""
    answer: str = ""
    """It is stored, so it is never a secret."""
    before: bool = False
    """This was a resend, and nothing was done now."""


def once(giver: object, id: str | None, request: object, do: Callable[[], Done]) -> Done:
    """`giver` is whatever tells this sender's ids from another's. A refusal uses up no id."""
    if not id:
        return do()
    digest, asked = digest_of((giver, id)), digest_of(request)
    if receipt := PersonReceipt.objects.filter(digest=digest).first():
        if receipt.request != asked:
            raise IdReused(N_("That id was already used for something else."))
        return Done(receipt.person_id, receipt.answer, before=True)
    done = do()
    PersonReceipt.objects.create(
        digest=digest, person_id=done.person, request=asked, answer=done.answer
    )
    return done
