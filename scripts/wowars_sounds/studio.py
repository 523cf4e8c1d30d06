"""Speech, acting and effects."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pyworld
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy import signal

RATE = 22050
FRAME = 0.0025
"""Seconds between the vocoder's frames."""

Samples = Any
"""A NumPy array of floats. NumPy is not installed where the types are checked."""


class Cue(NamedTuple):
    """A moment of a performance. Everything glides from one cue to the next."""

    at: float
    source: float
    """The moment of the spoken word that is heard then, in seconds."""
    hz: float
    """0 for a whisper or a hiss, until the next cue."""
    level: float


@cache
def _voice(name: str) -> Any:
    model = f"en/en_US/{name}/medium/en_US-{name}-medium.onnx"
    model_path, config_path = (
        hf_hub_download("rhasspy/piper-voices", file) for file in (model, f"{model}.json")
    )
    return PiperVoice.load(model_path, config_path)


@cache
def say(voice: str, text: str) -> Samples:
    # Without noise the model always says it the same way, which the cues rely on.
    steady = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1.3)
    chunks = _voice(voice).synthesize(text, steady)
    return np.concatenate([chunk.audio_float_array for chunk in chunks]).astype(float)


def drawl(
    word: Samples, seconds: float, tune: Sequence[float]
) -> list[tuple[float, float, float, float]]:
    """Cues that draw a word's vowels out until it lasts that long, and sing it to a tune in Hz."""
    pitch, times = pyworld.harvest(word, RATE, f0_floor=55, frame_period=10)
    window = signal.windows.hann(int(0.02 * RATE))
    level = np.sqrt(np.convolve(word**2, window / window.sum(), "same"))
    level = np.interp(times, seconds_of(word), level / level.max())
    first, last = np.flatnonzero(level > 0.02)[[0, -1]]
    pitch, times, level = (each[max(0, first - 1) : last + 1] for each in (pitch, times, level))
    vowels = np.cumsum((pitch > 0) * level**2)
    at = times - times[0] + max(0, seconds - (times[-1] - times[0])) * vowels / vowels[-1]
    hz = np.interp(at / at[-1], np.linspace(0, 1, len(tune)), tune) * (pitch > 0)
    level[[0, -1]] = 0
    return list(zip(at, times, hz, level**0.8, strict=True))


def act(
    word: Samples,
    script: Sequence[tuple[float, float, float, float]],
    *,
    size: float = 1,
    bright: float = 0,
    breath: float = 0.05,
    rasp: float = 0,
    quaver: tuple[float, float, float] = (0, 0, 0),
) -> Samples:
    """Say a word anew, to a script of cues.

    `size` scales the throat, `bright` lifts the treble in dB per octave, `breath` is the share
    of noise and `rasp` shakes the pitch at random. `quaver` is a rate in Hz, and how deeply it
    moves the pitch and the level.
    """
    cues = [Cue(*cue) for cue in script]
    times = np.arange(0, cues[-1].at, FRAME)
    at, source, hz, level = np.array(cues).T
    voiced = hz[np.searchsorted(at, times, side="right") - 1] > 0
    rate, pitch_depth, level_depth = quaver
    wobble = np.sin(2 * np.pi * rate * times)
    pitch = np.interp(times, at[hz > 0], hz[hz > 0])
    pitch *= 1 + pitch_depth * wobble + rasp * noise(len(times))

    timbre = _timbre(word, np.interp(times, at, source), size, bright)
    noisiness = np.where(voiced[:, None], np.linspace(breath, 0.6, timbre.shape[1]), 1.0)
    sound = pyworld.synthesize(pitch * voiced, timbre, noisiness, RATE, FRAME * 1000)

    loudness = np.interp(times, at, level) * (1 - level_depth * (1 - wobble) / 2)
    return _levelled(sound) * np.interp(seconds_of(sound), times, loudness)


def _timbre(word: Samples, moments: Samples, size: float, bright: float) -> Samples:
    pitch, times = pyworld.harvest(word, RATE, f0_floor=55, frame_period=FRAME * 1000)
    spectra = pyworld.cheaptrick(word, pitch, times, RATE)[np.rint(moments / FRAME).astype(int)]
    hz = np.linspace(0, RATE / 2, spectra.shape[1])
    tilt = np.clip(hz / 500, 1, 8) ** (bright / 3)
    timbre = np.array([np.interp(hz * size, hz, spectrum) for spectrum in spectra]) * tilt
    return timbre / timbre.sum(axis=1, keepdims=True)


def _levelled(sound: Samples) -> Samples:
    window = signal.windows.hann(int(0.06 * RATE))
    return sound / np.sqrt(np.convolve(sound**2, window / window.sum(), "same") + 1e-9)


def seconds_of(sound: Samples) -> Samples:
    return np.arange(len(sound)) / RATE


def noise(length: int) -> Samples:
    return np.random.default_rng(length).standard_normal(length)


def strain(sound: Samples, amount: float) -> Samples:
    """The rough edge of a raised voice. It is overdriven at a higher rate, against aliasing."""
    fine = signal.resample_poly(sound / np.abs(sound).max(), 4, 1)
    return signal.resample_poly(np.tanh(amount * fine), 1, 4)


def growl(sound: Samples, hz: float, depth: float) -> Samples:
    return sound * (1 + depth * np.sin(2 * np.pi * hz * seconds_of(sound)))


def echo(sound: Samples, seconds: float, wet: float) -> Samples:
    tail = noise(int(seconds * RATE))
    tail *= np.exp(-6 * seconds_of(tail) / seconds)
    room = wet * tail / np.linalg.norm(tail)
    room[0] = 1
    return signal.fftconvolve(sound, room)


def clink(hz: float) -> Samples:
    """A struck glass: a few partials that are not in tune, the high ones dying first."""
    time = np.arange(int(0.6 * RATE)) / RATE
    partials = ((1, 1, 8), (1.007, 0.5, 9), (2.32, 0.6, 14), (3.9, 0.3, 24))
    ring = sum(
        level * np.sin(2 * np.pi * hz * ratio * time) * np.exp(-decay * time)
        for ratio, level, decay in partials
    )
    return ring + 0.6 * noise(len(time)) * np.exp(-500 * time)


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Sounds laid over each other, each with the second at which it starts."""
    mixed = np.zeros(max(int(at * RATE) + len(sound) for at, sound in parts))
    for at, sound in parts:
        start = int(at * RATE)
        mixed[start : start + len(sound)] += sound
    return mixed
