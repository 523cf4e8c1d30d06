"""The performances in German and French.

The voices are the English ones, given each word sound by sound in the phonetic alphabet. Who
calls alike in English keeps that performance.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from scripts.wowars_sounds.cast import CAST
from scripts.wowars_sounds.studio import Samples, act, clink, drawl, echo, growl, mix, say, strain
from wowars.components import Motif


def sing(voice: str, sounds: str, seconds: float, tune: list[float], **manner: Any) -> Samples:
    word = say(voice, f"[[{sounds}]]")
    return act(word, drawl(word, seconds, tune), **manner)


def sheep(sounds: str) -> Samples:
    tune = [200.0, 280, 285, 275, 230]
    bleat = sing("john", sounds, 1.15, tune, size=0.95, rasp=0.012, quaver=(9, 0.06, 0.65))
    return strain(bleat, 1.3)


def innkeeper(sounds: str, tune: list[float]) -> Samples:
    toast = sing("john", sounds, 0.85, tune, bright=1.5, rasp=0.004)
    return echo(mix((0, clink(2150)), (0.13, clink(2580)), (0.45, toast)), 0.3, 0.15)


def frog(sounds: str) -> Samples:
    croak = sing("john", sounds, 0.6, [55, 62, 80, 95], size=0.97, bright=1, breath=0.01)
    return strain(croak, 2)


def cow(sounds: str) -> Samples:
    low = sing("john", sounds, 1.55, [90, 130, 152, 145, 125, 85], bright=4, rasp=0.008)
    return echo(strain(low, 2), 0.2, 0.12)


def dog(sounds: str) -> Samples:
    def bark(hz: float) -> Samples:
        tune = [hz * 0.6, hz, hz * 0.8, hz * 0.5]
        call = sing("john", sounds, 0.3, tune, bright=2, breath=0.25, rasp=0.05)
        return strain(growl(call, 70, 0.3), 2.5)

    return echo(mix((0, bark(290)), (0.5, bark(270))), 0.22, 0.18)


def rooster(sounds: str, tune: list[float]) -> Samples:
    crow = sing("ljspeech", sounds, 1.5, tune, size=0.95, bright=3, breath=0.08, rasp=0.012)
    return echo(strain(crow, 1.5), 0.18, 0.12)


def witch(sounds: str) -> Samples:
    tune = [330.0, 400, 370, 300]
    giggle = sing("ljspeech", sounds, 1.2, tune, size=0.97, bright=3, breath=0.15, rasp=0.02)
    return echo(strain(giggle, 1.4), 0.25, 0.15)


def ghost(sounds: str) -> Samples:
    tune = [300.0, 430, 360, 480, 420, 280]
    wail = sing("ljspeech", sounds, 1.4, tune, size=0.95, breath=0.2, quaver=(6, 0.035, 0.15))
    return echo(wail, 0.4, 0.3)


CASTS: dict[str, dict[Motif, Callable[[], Samples]]] = {
    "en": CAST,
    "de": CAST
    | {
        Motif.WITCH: partial(witch, "hˈiː, hˈiː, hˈiː!"),
        Motif.SHEEP: partial(sheep, "mˈeː."),
        Motif.INNKEEPER: partial(innkeeper, "pɹˈoːst!", [175, 225, 195, 130]),
        Motif.GHOST: partial(ghost, "hˈuː, hˈuː."),
        Motif.FROG: partial(frog, "kwˈɑːk."),
        Motif.DOG: partial(dog, "wˈaʊ!"),
        Motif.ROOSTER: partial(rooster, "kˈɪkəɹiː kˈiː!", [320, 320, 350, 470, 450, 430, 330]),
    },
    "fr": CAST
    | {
        Motif.SHEEP: partial(sheep, "bˈɛː."),
        Motif.INNKEEPER: partial(innkeeper, "sɑːntˈe!", [160, 170, 225, 170]),
        Motif.FROG: partial(frog, "kwˈɑː."),
        Motif.COW: partial(cow, "mˈɜː."),
        Motif.DOG: partial(dog, "wˈɑf!"),
        Motif.ROOSTER: partial(rooster, "kˈɔkɔɹiː kˈɔː!", [300, 300, 340, 460, 440, 420, 320]),
    },
}
