"""Where the sounds are kept."""

from pathlib import Path

from wowars.components import Motif

FOLDER = Path(__file__).parents[2] / "wowars/static/wowars/sounds"


def file_of(language: str, motif: Motif) -> Path:
    return FOLDER / ("" if language == "en" else language) / f"{motif}.mp3"
