"""Opening a table, choosing its options, and starting the game."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from games import catalog
from games.engine import N_
from games.engine.options import is_on
from games.plugin import GameConfig
from games.tables import shared_deals, turns
from games.tables.errors import BadOption, NotFound, WrongStatus
from games.tables.services import presence, site_settings
from games.tables.sitting import Note, Sitting
from games.tables.storage import store
from games.tables.table import Actor, Face, Player, Staff, Table
from games.tables.text import clean_name


def find_game(slug: str) -> GameConfig:
    config = catalog.find(slug)
    if config is None:
        raise NotFound(N_("There is no such game here."))
    return config


def open_table(
    slug: str,
    name: str,
    options: Mapping[str, Any],
    face: Face | None = None,
    *,
    party: str | None = None,
) -> tuple[Sitting, str]:
    """Returns the table and its host, who sits in seat 0."""
    config = site_settings.find_offered(slug)
    host = Player.new(clean_name(name), face)
    options = checked_options(config, options)
    table = Table("", slug, seats=(host,), host=host.id, options=options, party=party)
    return store.create(config, table, Note("opened", host.name)), host.id


def open_for_others(slug: str, staff: Staff, options: Mapping[str, Any], size: int) -> Sitting:
    """An empty table, which starts once `size` are seated and all of them are there."""
    config = site_settings.find_offered(slug)
    require_seat_count(config, size)
    table = Table("", slug, options=checked_options(config, options), size=size)
    return store.create(config, table, Note("opened", staff.name), made_by_staff=True)


def set_options(code: str, actor: Actor, options: Mapping[str, Any]) -> Sitting:
    sitting = load_as_host(code, actor)
    table = sitting.table
    chosen = checked_options(sitting.config, {**table.options, **options})
    note = Note("options_set", table.name_of(actor))
    return store.append(sitting, replace(table, options=chosen), note)


def set_seat_option(code: str, actor: Actor, key: str, player: str, *, on: bool) -> Sitting:
    """The other seats keep what they have by now, whatever the asker's screen showed."""
    sitting = load_as_host(code, actor)
    table, option = sitting.table, sitting.config.options.get(key)
    if not (option and option.per_seat):
        raise BadOption(N_("This game has no such option: %(why)s"), why=key)
    switched, before = table.find(player), table.options[key]
    seats = range(len(table.seats))
    chosen = [seat for seat in seats if (on if seat == switched else is_on(before, seat))]
    return set_options(code, actor, {key: chosen})


def start(code: str, actor: Actor) -> Sitting:
    return deal(load_as_host(code, actor))


def start_if_full(sitting: Sitting, coming: str | None = None) -> Sitting:
    """Only if all are there now, as `coming` is. Having tried one's link is not enough."""
    table = sitting.table
    if not table.awaits_only_presence:
        return sitting
    attendance = presence.attendance(sitting.id)
    awaited = (player for player in table.seats if not player.bot and player.id != coming)
    return deal(sitting) if all(attendance.is_here(player.id) for player in awaited) else sitting


def start_if_all_are_there(code: str) -> Sitting:
    return start_if_full(store.load_to_change(code))


def deal(sitting: Sitting) -> Sitting:
    table, rules = sitting.table, sitting.rules
    require_seat_count(sitting.config, len(table.seats))
    options = msgspec.convert(table.options, rules.options_type)
    chance = shared_deals.chance_at(table)
    step = rules.setup(len(table.seats), options, chance)
    table = shared_deals.after_drawing(table, chance)
    table = turns.after_step(replace(table, status="playing"), sitting.config.game, step.state)
    return store.append(sitting, table, Note("started"), store.Played(step))


def load_as_host(code: str, actor: Actor) -> Sitting:
    sitting = store.load_to_change(code)
    sitting.table.require_host(actor)
    sitting.table.require_status("lobby")
    return sitting


def require_seat_count(config: GameConfig, seats: int) -> None:
    rules = config.game.rules
    if seats < rules.min_seats:
        raise WrongStatus(N_("This game needs more players: at least %(n)d."), n=rules.min_seats)
    if seats > rules.max_seats:
        raise WrongStatus(N_("This game has room for only %(n)d players."), n=rules.max_seats)


def checked_options(config: GameConfig, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Every option's value, the defaults included, as JSON has it."""
    rules = config.game.rules
    try:
        options = msgspec.convert(chosen, rules.options_type)
    except msgspec.ValidationError as error:
        raise BadOption(N_("This game has no such option: %(why)s"), why=error) from None
    values: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(options))
    for key, value in values.items():
        if isinstance(value, list) and not set(value) <= set(range(rules.max_seats)):
            raise BadOption(N_("The option %(key)s names a seat that does not exist."), key=key)
    return values
