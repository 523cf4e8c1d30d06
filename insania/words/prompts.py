"""The line that says what happens now."""

from games.engine import N_
from games.i18n import _, listed
from games.plugin import Prompt, Scene
from insania.actions import AnyAction
from insania.board import dock
from insania.components import SIDE_OF_SEAT
from insania.france import name_of
from insania.state import Stage, View

PROMPTS = {
    Stage.BID: (
        "support",
        N_("Bid Support in secret. The higher bid plays first and takes an Ally."),
        N_("Waiting for a secret bid from %(name)s."),
    ),
    Stage.COURSE: (
        "plague",
        N_("Tap the city that the plague heads for."),
        N_("%(name)s chooses where the plague goes."),
    ),
    Stage.ALLY: (
        "merchant",
        N_("You are Dominant. Choose an Ally for this turn."),
        N_("%(name)s is choosing an Ally."),
    ),
    Stage.ARRIVE: (
        "recruits",
        N_("Tap the place where your recruit arrives."),
        N_("%(name)s is placing recruits."),
    ),
    Stage.DISCARD: (
        "influence",
        N_("You may keep three Influence cards. Discard one."),
        N_("%(name)s is discarding a card."),
    ),
    Stage.SEARCH: (
        "trace",
        N_("Search for the Father, or save your Traces."),
        N_("%(name)s is searching for the Father."),
    ),
    Stage.HIDE: (
        "father",
        N_("Does the Father stay, or slip away to another city?"),
        N_("%(name)s decides where the Father hides."),
    ),
    Stage.INFLUENCE: (
        "wolf",
        N_("Play a card on a pack, or let the Wolves run."),
        N_("%(name)s is calling the Wolves."),
    ),
    Stage.LEAD: ("wolf", N_("Tap where the pack goes."), N_("%(name)s is calling the Wolves.")),
    Stage.RUN: (
        "wolf",
        N_("The pack has two scents. Tap where it runs."),
        N_("%(name)s is calling the Wolves."),
    ),
    Stage.MARKET: (
        "merchant",
        N_("Choose an item, and who is to carry it."),
        N_("%(name)s is at the market."),
    ),
    Stage.ACTIONS: (
        "boot",
        N_("Tap your characters, then where they should go."),
        N_("%(name)s is on the march."),
    ),
    Stage.COMBAT: (
        "swords",
        N_("Tap the crossed swords twice to start a fight."),
        N_("%(name)s may start a fight."),
    ),
    Stage.STRIKE: (
        "swords",
        N_("Commandment: choose whom your hits strike."),
        N_("%(name)s is placing hits."),
    ),
    Stage.SIEGE: ("city", N_("Tap a city to take it."), N_("%(name)s is laying siege.")),
    Stage.RETREAT: (
        "boot",
        N_("The city is lost. Tap where its defenders retreat."),
        N_("%(name)s has to retreat."),
    ),
    Stage.ENROL: (
        "recruits",
        N_("Enrol characters for the next turn."),
        N_("%(name)s is enrolling characters."),
    ),
}


def prompt(scene: Scene[View, AnyAction]) -> Prompt:
    picture, to_you, about_others = PROMPTS[scene.view.world.task.stage]
    if dock.only_done(scene.legal) and scene.view.world.task.stage is not Stage.INFLUENCE:
        to_you = N_("There is nothing more to do in this step. Tap Done.")
    waited_for = listed([scene.names[seat] for seat in scene.to_act])
    text = _(to_you) if scene.seat in scene.to_act else _(about_others) % {"name": waited_for}
    return Prompt(text, f"i-{picture}", _secret(scene.view))


def _secret(view: View) -> str:
    if view.seat is None:
        return ""
    purse = _("You have %(number)s Support.") % {"number": view.support[SIDE_OF_SEAT[view.seat]]}
    return purse if view.lair is None else f"{purse} {lair(view.lair)}"


def lair(city: int) -> str:
    return _("The Father hides in %(place)s.") % {"place": name_of(city)}
