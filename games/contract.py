"""What a game has to bring, and what one lacks of it. No move is played to find out."""

import gettext
import importlib
import io
import re
import traceback
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import django
import jinja2
import msgspec
from django.conf import settings
from django.utils.functional import Promise
from jinja2.meta import find_referenced_templates

from games.engine import Game, Live, Rules
from games.engine.levels import REQUIRED
from games.engine.tutorial import Tutorial
from games.plugin import GameConfig, OptionLabel
from games.remembering.tag import RememberTag

TEMPLATES = ("art.html", "board.html", "intro.html", "result.html", "rules.html")
STATIC_FILES = ("board.css", "board.js", "cover.svg")
LONGEST_LABEL = 40

_STORED_TYPES = ("options_type", "state_type", "action_type", "event_type")


def faults(config: GameConfig) -> list[str]:
    return [*grave_faults(config), *missing_parts(config), *_unusable_files(config)]


def grave_faults(config: GameConfig) -> list[str]:
    """What keeps every table of the game from working, or would break the pages that list it."""
    found = list(_faults_of_the_box(config))
    try:
        found += _faults_of_the_rules(config)
    except (Exception, SystemExit) as error:
        found.append(f"{config.name}.game gives no usable GAME: {in_a_line(error)}")
    return found


def missing_parts(config: GameConfig) -> list[str]:
    """What some page or bot needs, though programs could play the game without it."""
    wanted = [f"jinja2/{config.label}/{name}" for name in TEMPLATES]
    wanted += [f"static/{config.label}/{name}" for name in STATIC_FILES]
    found = [f"it lacks {file}" for file in wanted if not Path(config.path, file).is_file()]
    if not hasattr(config, "credit"):
        found.append("its app config lacks credit")
    if not grave_faults(config):
        found += _missing_in_the_game(config.game)
        found += _missing_labels(config)
        found += _unusable_tutorials(config)
    return found


def in_a_line(error: BaseException) -> str:
    """The error, with the last place on its way that is neither Django's nor this package's."""
    ours = (Path(__file__).parent, Path(django.__file__).parent, Path(importlib.__file__).parent)
    places = [
        f" ({frame.filename}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith("<")
        and not any(map(Path(frame.filename).is_relative_to, ours))
    ]
    return f"{type(error).__name__}: {' '.join(str(error).split())}{''.join(places[-1:])}"


def _faults_of_the_box(config: GameConfig) -> Iterator[str]:
    if not re.fullmatch(rf"\w{{1,{LONGEST_LABEL}}}", config.label, re.ASCII):
        yield f"its label must be at most {LONGEST_LABEL} of a-z, 0-9 and _"
    for name in ("title", "tagline"):
        if not isinstance(getattr(config, name, None), str | Promise):
            yield f"its app config lacks {name}, a text"
    for name in ("min_age", "minutes"):
        if not isinstance(getattr(config, name, None), int | float):
            yield f"its app config lacks {name}, a number"


def _faults_of_the_rules(config: GameConfig) -> Iterator[str]:
    game: object = config.game
    if not isinstance(game, Game) or not isinstance(game.rules, Rules):
        yield "its GAME must be a Game, whose rules are an instance of Rules"
        return
    rules = game.rules
    wanted = ("min_seats", "max_seats", *_STORED_TYPES)
    if missing := [name for name in wanted if not hasattr(rules, name)]:
        yield f"its rules lack {', '.join(missing)}"
        return
    if not 1 <= rules.min_seats <= rules.max_seats:
        yield "its rules need 1 <= min_seats <= max_seats"
    for name in _STORED_TYPES:
        try:
            msgspec.json.Decoder(getattr(rules, name))
        except TypeError as error:
            yield f"its {name} cannot be read from JSON: {error}"
    if bare := [each.name for each in msgspec.structs.fields(rules.options_type) if each.required]:
        yield f"it lacks a default for the option {', '.join(bare)}"
    else:
        msgspec.json.encode(config.options)


def _unusable_tutorials(config: GameConfig) -> Iterator[str]:
    try:
        if not all(isinstance(each, Tutorial) for each in config.tutorials):
            yield "its TUTORIALS must be instances of Tutorial"
    except (Exception, SystemExit) as error:
        yield f"{config.name}.tutorial does not load: {in_a_line(error)}"


def _missing_in_the_game(game: Game) -> Iterator[str]:
    bots = game.bots if isinstance(game.bots, Mapping) else {}
    yield from (f"it lacks the bot {level}" for level in REQUIRED if not callable(bots.get(level)))
    if game.live is not None and not isinstance(game.live, Live):
        yield "its live phase must be an instance of Live"
    elif game.live:
        for name in ("ticks_per_second", "input_type"):
            if not hasattr(game.live, name):
                yield f"its live phase lacks {name}"


def _missing_labels(config: GameConfig) -> Iterator[str]:
    labels = config.option_labels if isinstance(config.option_labels, Mapping) else {}
    for key, option in config.options.items():
        label = labels.get(key)
        if not isinstance(label, OptionLabel):
            yield f"it lacks a label for the option {key}"
        elif label.choices or not all(isinstance(choice, bool) for choice in option.choices):
            for choice in option.choices:
                if choice not in label.choices:
                    yield f"it lacks a label for the choice {choice!r} of the option {key}"


def _unusable_files(config: GameConfig) -> Iterator[str]:
    app = Path(config.path)
    engines: list[dict[str, Any]] = settings.TEMPLATES
    shared = [*settings.STATICFILES_DIRS, *(d for each in engines for d in each.get("DIRS", ()))]
    for folder in shared:
        if isinstance(folder, str | Path) and Path(folder, config.label).is_dir():
            yield f"its label {config.label} is taken by the folder {Path(folder, config.label)}"
    yield from _unusable_templates(app / "jinja2", config.label)
    # One catalogue that cannot be read would end its language for every game.
    for catalogue in sorted(app.glob("locale/*/LC_MESSAGES/django.mo")):
        try:
            gettext.GNUTranslations(io.BytesIO(catalogue.read_bytes()))
        except Exception as error:
            yield f"{catalogue.relative_to(app).as_posix()} cannot be read: {error}"


def _unusable_templates(folder: Path, label: str) -> Iterator[str]:
    parser = jinja2.Environment(extensions=["jinja2.ext.i18n", RememberTag])
    for file in sorted((folder / label).rglob("*.html")):
        name = f"jinja2/{file.relative_to(folder).as_posix()}"
        try:
            used = list(find_referenced_templates(parser.parse(file.read_text("utf-8"))))
        except jinja2.TemplateSyntaxError as error:
            yield f"{name} has a mistake in line {error.lineno}: {error.message}"
        except UnicodeDecodeError:
            yield f"{name} is not saved as UTF-8"
        else:
            for other in filter(None, used):
                if other.startswith(f"{label}/") and not (folder / other).is_file():
                    yield f"it lacks jinja2/{other}, which {name} uses"
