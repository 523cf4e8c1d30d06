"""The API's two commands that answer with a token, and not with a snapshot."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from games.tables.storage import database, keys
from games.web import answers
from games.web.addresses import address_of
from games.web.commands import giving
from games.web.commands.table import ClaimSeat, ShowLink
from games.web.views.api import UNGUESSABLE, answer, body_of, caller_of, endpoint


@endpoint("POST")
async def show_link(request: HttpRequest, code: str) -> HttpResponse:
    _, caller = await caller_of(request, code)
    command = ShowLink.from_body(body_of(request, dict[str, Any], if_empty=b"{}"))
    token = (await giving.obey(code, command, caller)).answer
    return answer(answers.SeatLink(token, address_of(request).seat_link(code, token)))


@endpoint("POST")
async def claim_seat(request: HttpRequest, code: str) -> HttpResponse:
    _, caller = await caller_of(request, code, is_new=True)
    command = ClaimSeat.from_body(body_of(request, dict[str, Any]))
    giving.limit(code, command, caller)

    def claim_with_token() -> answers.Claimed:
        sitting, claimant, is_resend = giving.give(code, command, caller)
        waits = any(claim.claimant == claimant for claim in sitting.table.claims)
        is_declined = not (waits or sitting.table.member(claimant))
        if is_declined or (is_resend and len(command.id or "") < UNGUESSABLE):
            return answers.Claimed(claimant)
        return answers.Claimed(claimant, keys.mint_token(sitting, claimant))

    return answer(await database.write(claim_with_token), 202)
