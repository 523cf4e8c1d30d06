"""One random game written out, with what each seat sees, so that a rule change shows as a diff."""

import difflib
import os
import textwrap
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Any

import msgspec
import pytest

from games.engine import Step
from games.engine.chance import SteadyRandom
from games.i18n import speaking
from games.plugin import GameConfig
from games.testing.auditing import Recording
from games.testing.changes import brief, changes, plain
from games.testing.playing import NAMES

RECORD = "KITCHENTABLE_RECORD"
WIDTH = 100
LEGAL_SPELLED_OUT = 180
DIFF_LINES = 60


def compare(config: GameConfig, recording: Recording, max_moves: int) -> None:
    """Fail with the difference from the file, or with `KITCHENTABLE_RECORD=1` write the file."""
    now, file = written_out(config, recording, max_moves), recording.file
    if os.environ.get(RECORD) == "1":
        file.write_text(now, "utf-8", newline="\n")
    advice = f"To record it: {RECORD}=1 pytest -k playthrough"
    if not file.exists():
        pytest.fail(f"There is no playthrough in {file} yet. {advice}", pytrace=False)
    kept = file.read_text("utf-8")
    if kept != now:
        diff = difflib.unified_diff(kept.splitlines(True), now.splitlines(True), str(file), "now")
        shown = "".join(islice(diff, DIFF_LINES))
        pytest.fail(f"The game plays differently.\n{shown}\nIs that meant? {advice}", pytrace=False)


def written_out(config: GameConfig, recording: Recording, max_moves: int) -> str:
    with speaking("en"):
        lines = list(_lines(config, recording, max_moves))
    wrapper = textwrap.TextWrapper(
        WIDTH, subsequent_indent=" " * 6, break_long_words=False, break_on_hyphens=False
    )
    return "".join(f"{wrapper.fill(line)}\n" for line in lines)


def _lines(config: GameConfig, recording: Recording, max_moves: int) -> Iterator[str]:
    game, rules = config.game, config.game.rules
    names = NAMES[: recording.seats or rules.min_seats]
    options = msgspec.convert(recording.options, rules.options_type)
    # The players' choices have chance of their own, so that a further shuffle changes none.
    chance, whim = SteadyRandom(recording.seed), SteadyRandom(-1 - 2 * recording.seed)
    views: dict[int | None, Any] = {}
    yield f"{config.title}, played at random with seed {recording.seed}"
    yield f"Seats: {', '.join(f'{seat} {name}' for seat, name in enumerate(names))}"
    yield f"Options: {brief(plain(options))}"
    yield "After the setup, a view shows only what changed. `All` includes a spectator."
    yield from ("", "Setup")
    step = rules.setup(len(names), options, chance)
    for number in count(1):
        yield from _heard(config, step, names)
        yield from _seen(config, step.state, names, views)
        if outcome := rules.outcome(state := step.state):
            winners = ", ".join(names[seat] for seat in outcome.winners) or "nobody"
            yield from ("", f"Winners: {winners}", f"Scores: {brief(plain(outcome.scores))}")
            return
        if number >= max_moves:
            pytest.fail("The game does not end.", pytrace=False)
        yield ""
        if game.live and game.is_live(state):
            step = (recording.play_out or game.live.play_out)(state, chance)
            yield f"{number}. A live phase"
            continue
        legal = {seat: _in_order(rules.legal(state, seat)) for seat in sorted(rules.to_act(state))}
        seat = whim.choice(list(legal))
        action = whim.choice(legal[seat])
        step = rules.apply(state, seat, action, chance, "random")
        yield f"{number}. {names[seat]}: {brief(plain(action))}{', revealing' * step.revealed}"
        if sum(map(len, legal.values())) > 1:
            yield from (f"  {names[each]} could: {_choices(legal[each])}" for each in legal)


def _in_order(actions: Sequence[Any]) -> list[Any]:
    return sorted(actions, key=lambda action: brief(plain(action)))


def _choices(actions: Sequence[Any]) -> str:
    """A long list is counted, with a checksum that changes when any of its actions does."""
    listed = plain(actions)
    in_full = ", ".join(map(brief, listed))
    if len(in_full) <= LEGAL_SPELLED_OUT:
        return in_full
    kinds = Counter(action["type"] for action in listed)
    counted = ", ".join(f"{number} × {kind}" for kind, number in kinds.items())
    return f"{counted} (checksum {zlib.crc32(in_full.encode()):08x})"


def _heard(config: GameConfig, step: Step[Any], names: Sequence[str]) -> Iterator[str]:
    for event in step.events:
        fields = plain(event)
        fields.pop("audience", None)
        hearers = [viewer for viewer in (*range(len(names)), None) if event.reaches(viewer)]
        told = config.tell(event, names)
        yield f"  {_who(hearers, names, 'hear')}: {brief(fields)}{f' “{told}”' if told else ''}"


def _seen(
    config: GameConfig, state: Any, names: Sequence[str], views: dict[int | None, Any]
) -> Iterator[str]:
    """It brings `views` up to date. A change that several see is written once."""
    seers: dict[str, list[int | None]] = defaultdict(list)
    for viewer in (*range(len(names)), None):
        view = plain(config.game.rules.view(state, viewer))
        for change in changes(views.get(viewer), view):
            seers[change].append(viewer)
        views[viewer] = view
    together: dict[str, list[str]] = defaultdict(list)
    for change, viewers in seers.items():
        together[_who(viewers, names, "see")].append(change)
    yield from (f"  {who}: {'; '.join(seen)}" for who, seen in together.items())


def _who(viewers: Sequence[int | None], names: Sequence[str], verb: str) -> str:
    if len(viewers) > len(names):
        return f"All {verb}"
    named = ["Spectator" if viewer is None else names[viewer] for viewer in viewers]
    return f"{', '.join(named) or 'Nobody'} {verb}{'s' * (len(named) < 2)}"
