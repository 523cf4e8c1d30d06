"""The game in words: motifs, the prompt line and the log."""

from collections.abc import Sequence

from games.engine import N_
from games.i18n import _, listed, ngettext
from games.plugin import Prompt, Scene
from wowars.components import ROUTE_LENGTH, VILLAGE, Face, Motif, Route
from wowars.state import (
    Action,
    Chose,
    Event,
    Heard,
    Phase,
    Revealed,
    Rolled,
    RoundBegan,
    Slid,
    Stay,
    Stayed,
    View,
    Went,
)

NAMES = {
    Motif.WITCH: N_("Witch"),
    Motif.SHEEP: N_("Sheep"),
    Motif.INNKEEPER: N_("Innkeeper"),
    Motif.GHOST: N_("Ghost"),
    Motif.FROG: N_("Frog"),
    Motif.COW: N_("Cow"),
    Motif.DOG: N_("Dog"),
    Motif.ROOSTER: N_("Rooster"),
}

CALLS = {
    Motif.WITCH: N_("Hee-hee-hee!"),
    Motif.SHEEP: N_("Baa!"),
    Motif.INNKEEPER: N_("Cheers!"),
    Motif.GHOST: N_("Whoo-hoo!"),
    Motif.FROG: N_("Ribbit!"),
    Motif.COW: N_("Moo!"),
    Motif.DOG: N_("Woof woof!"),
    Motif.ROOSTER: N_("Cock-a-doodle-doo!"),
}

HEARD = {
    Motif.WITCH: N_("Sound %(number)s: the witch giggles."),
    Motif.SHEEP: N_("Sound %(number)s: the sheep bleats."),
    Motif.INNKEEPER: N_("Sound %(number)s: the innkeeper says cheers."),
    Motif.GHOST: N_("Sound %(number)s: the ghost howls."),
    Motif.FROG: N_("Sound %(number)s: the frog croaks."),
    Motif.COW: N_("Sound %(number)s: the cow moos."),
    Motif.DOG: N_("Sound %(number)s: the dog barks."),
    Motif.ROOSTER: N_("Sound %(number)s: the rooster crows."),
}

ROLLED = {
    Face.ONE: N_("%(name)s rolls a 1."),
    Face.TWO: N_("%(name)s rolls a 2."),
    Face.DRAGON: N_("%(name)s rolls the dragon."),
}

MOVE_NOW = {
    Face.ONE: N_("Move one step: tap a yellow ring."),
    Face.TWO: N_("Move two steps: tap a yellow ring."),
    Face.DRAGON: N_("The dragon! Fly to any square you like."),
}


def square_name(square: int) -> str:
    return _("%(motif)s %(square)s") % {"motif": _(NAMES[VILLAGE[square]]), "square": square}


def route_in_words(route: Route) -> str:
    return ", ".join(map(square_name, route))


def chips_in_words(rewarded: Sequence[int], names: Sequence[str]) -> str:
    chips = ngettext("%(names)s gets a chip.", "%(names)s each get a chip.", len(rewarded))
    return chips % {"names": listed([names[seat] for seat in rewarded])}


def cue(scene: Scene[View, Action]) -> Motif | None:
    """On a shared device, the sound that the dragon is about to make aloud."""
    view = scene.view
    is_peek = scene.shared and view.options.voice == "aloud" and view.phase is Phase.SLIDE
    return VILLAGE[view.route[len(view.sounds)]] if is_peek and view.route else None


def prompt(scene: Scene[View, Action]) -> Prompt:
    if motif := cue(scene):
        return Prompt(_("Tap the picture away, then make its sound."), "ww-mouth", _(CALLS[motif]))
    text, picture = _own_turn(scene) if scene.seat in scene.to_act else _waiting(scene)
    return Prompt(text, f"ww-{picture}", _secret(scene.view))


def _own_turn(scene: Scene[View, Action]) -> tuple[str, str]:
    view = scene.view
    is_last = len(view.sounds) == ROUTE_LENGTH
    if view.phase is Phase.CHOOSE:
        return _("You are the dragon! Tap a strip, then where the thief starts."), "strips"
    if view.phase is Phase.SLIDE:
        if view.options.voice == "aloud":
            return _("Tap the dragon, then make the sound in its window."), "dragon-head"
        return _("Tap the dragon to give the next sound."), "dragon-head"
    if view.phase is Phase.ROLL:
        if Stay() in scene.legal:
            return _("That was the last sound. Roll, or stay where you are."), "die"
        if scene.shared and view.spoken and not is_last:
            return _("Listen to %(name)s, then roll.") % {"name": scene.names[view.dragon]}, "die"
        if is_last:
            return _("That was the last sound. Roll once more!"), "die"
        return _("Where was that? Roll the die."), "die"
    assert view.face is not None
    if is_last:
        return _("Last move! Where is the thief? Tap a yellow ring twice."), "thief"
    return _(MOVE_NOW[view.face]), "pawn"


def _waiting(scene: Scene[View, Action]) -> tuple[str, str]:
    view = scene.view
    who = {"name": listed([scene.names[seat] for seat in scene.to_act])}
    if view.phase is Phase.CHOOSE:
        return _("%(name)s is the dragon, and chooses a secret route.") % who, "strips"
    if view.phase is Phase.SLIDE:
        if scene.shared and view.options.voice == "aloud":
            return _("%(name)s makes the next sound.") % who, "mouth"
        return _("Listen! %(name)s gives the next sound.") % who, "ear"
    if view.phase is Phase.ROLL:
        if view.spoken and scene.seat == view.dragon:
            return _("Make the sound in the window aloud. Then %(name)s rolls.") % who, "mouth"
        return _("%(name)s rolls the die.") % who, "die"
    if scene.suggestions:
        return _("%(name)s moves the pawn. Tap a square to point at it.") % who, "pawn"
    return _("%(name)s moves the pawn.") % who, "pawn"


def _secret(view: View) -> str:
    if not view.route:
        return ""
    if not view.sounds:
        return _("The thief starts on %(square)s.") % {"square": square_name(view.route[0])}
    square = view.route[len(view.sounds) - 1]
    return _("The thief is on %(square)s. %(call)s") % {
        "square": square_name(square),
        "call": _(CALLS[VILLAGE[square]]),
    }


def tell(event: Event, names: Sequence[str]) -> str:
    match event:
        case RoundBegan(number=number, dragon=dragon):
            text = _("Round %(number)s: %(name)s is the dragon.")
            return text % {"number": number, "name": names[dragon]}
        case Chose(dragon=dragon):
            return _("%(name)s has chosen a secret route.") % {"name": names[dragon]}
        case Slid(dragon=dragon, number=number):
            text = _("%(name)s gives sound %(number)s.")
            return text % {"name": names[dragon], "number": number}
        case Heard(number=number, motif=motif):
            return _(HEARD[motif]) % {"number": number}
        case Rolled(seat=seat, face=face):
            return _(ROLLED[face]) % {"name": names[seat]}
        case Went(seat=seat, square=square):
            text = _("%(name)s moves the pawn to %(square)s.")
            return text % {"name": names[seat], "square": square_name(square)}
        case Stayed(seat=seat):
            return _("%(name)s leaves the pawn where it is.") % {"name": names[seat]}
        case Revealed():
            return _tell_revealed(event, names)


def _tell_revealed(event: Revealed, names: Sequence[str]) -> str:
    ran = _("The thief’s route: %(route)s.") % {"route": route_in_words(event.route)}
    verdict = _("Caught!") if event.caught else _("Escaped!")
    return " ".join([ran, verdict, chips_in_words(event.rewarded, names)])
