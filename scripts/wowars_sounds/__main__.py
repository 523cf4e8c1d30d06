"""Record the cast, even out the loudness, and measure the files that result."""

import argparse
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from matplotlib.figure import Figure
from scipy import signal

from scripts.wowars_sounds.abroad import CASTS
from scripts.wowars_sounds.files import file_of
from scripts.wowars_sounds.studio import RATE, Samples, mix

LUFS = -16
PEAK = -0.5
LEAD_IN = 0.05
"""Seconds of silence, for loudspeakers that swallow the start."""


def loudness(sound: Samples) -> float:
    return float(pyloudnorm.Meter(RATE).integrated_loudness(sound))


def without_bass(sound: Samples, below: float) -> Samples:
    return signal.sosfilt(signal.butter(2, below, "highpass", fs=RATE, output="sos"), sound)


def on_a_phone(sound: Samples) -> Samples:
    return without_bass(sound, 400)


def master(sound: Samples) -> Samples:
    """As loud as the others, halfway between a good loudspeaker and a phone's."""
    sound = mix((LEAD_IN, without_bass(sound, 110)))
    sound /= np.abs(sound).max()
    sound[-400:] *= np.linspace(1, 0, 400)
    heard = (loudness(sound) + loudness(on_a_phone(sound))) / 2
    return sound * 10 ** (min(LUFS - heard, PEAK) / 20)


def draw(sounds: dict[str, Samples], path: Path) -> None:
    figure = Figure(figsize=(16, 8), layout="tight")
    for axes, (name, sound) in zip(figure.subplots(2, 4).flat, sounds.items(), strict=True):
        axes.specgram(sound + 1e-7, NFFT=512, Fs=RATE, noverlap=480, vmin=-100, cmap="magma")
        axes.set(title=name, xlim=(0, 2), ylim=(0, 7000))
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spectrograms", type=Path, help="also draw them, into this PNG file")
    parser.add_argument("--language", choices=CASTS, default="en")
    arguments = parser.parse_args()

    sounds: dict[str, Samples] = {}
    print(f"{'':10} seconds   LUFS  on a phone  peak dB")
    for motif, perform in CASTS[arguments.language].items():
        path = file_of(arguments.language, motif)
        path.parent.mkdir(exist_ok=True)
        soundfile.write(
            path, master(perform()), RATE, bitrate_mode="CONSTANT", compression_level=0.6
        )
        sound = sounds[motif] = soundfile.read(path)[0]
        print(
            f"{motif:10} {len(sound) / RATE:7.2f} {loudness(sound):6.1f}"
            f" {loudness(on_a_phone(sound)):11.1f} {20 * np.log10(np.abs(sound).max()):8.1f}"
        )
    if arguments.spectrograms:
        draw(sounds, arguments.spectrograms)


if __name__ == "__main__":
    main()
