"""The one way by which a command gets from a page, the API or the admin to its table."""

from functools import cache

from games.tables.sitting import Sitting
from games.tables.storage import database, receipts, store
from games.tables.storage.receipts import Done
from games.web.commands.base import TableCommand
from games.web.commands.callers import Caller
from games.web.guards import limits


async def obey(code: str, command: TableCommand, caller: Caller) -> Done:
    limit(code, command, caller)
    done = await database.write(give, code, command, caller)
    if command.opens_table:
        limits.codes.found(caller.address, done.answer)
    return done


async def withdraw(code: str, id: str, caller: Caller) -> bool:
    """Whether that was in time. If so, the command is refused should it still turn up."""
    _allowances(limits.COMMANDS).take(f"{code} {_known_as(caller)}")
    return await database.write(receipts.withdraw, code, (code, _known_as(caller)), id)


def limit(code: str, command: TableCommand, caller: Caller) -> None:
    _allowances(command.rate).take(f"{code} {_known_as(caller) or caller.address}")
    if command.opens_table:
        limits.new_tables.take(caller.address)


def give(code: str, command: TableCommand, caller: Caller) -> Done:
    """It runs inside a transaction, as a service does."""
    table = store.load_to_change(code).table

    def run() -> tuple[Sitting, str]:
        command.who.require(table, caller)
        result = command.run(table, caller)
        answer = result if isinstance(result, str) else ""
        return store.load(answer if command.opens_table else code), answer

    # Strangers may well pick the same id, and the forms of one page of the admin share theirs.
    giver = (code, _known_as(caller) or command)
    return receipts.once(giver, None if command.answers_secret else command.id, command, run)


def _known_as(caller: Caller) -> str | None:
    return caller.cookie or (caller.person_key.person_id if caller.person_key else caller.player)


@cache
def _allowances(rate: limits.Rate) -> limits.PerAddress:
    return limits.PerAddress(rate)
