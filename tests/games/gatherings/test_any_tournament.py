"""Tournaments of any size, with latecomers and leavers, against a count of the tests' own."""

from collections import Counter, defaultdict
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import networkx
import pytest
from django.db import transaction
from hypothesis import example, given, settings
from hypothesis import strategies as st

from games.gatherings.tournaments import entering, loading, overview, results, rounds
from games.gatherings.tournaments.entering import Entry, Plan
from games.tables import turns
from games.tables.errors import WrongStatus
from games.tables.storage import store
from games.tables.table import Staff

MUM = Staff("mum")
SEARCHED_WHOLLY = 12


class Night:
    """It runs a tournament, and keeps its own notes, by name."""

    def __init__(self, rng, format, seats, players, planned):
        self.rng, self.seats, self.count = rng, seats, players
        self.present = {f"Child {number}" for number in range(players)}
        plan = Plan("acorns", format, seats, planned)
        self.code = entering.open_tournament(plan, [Entry(n) for n in sorted(self.present)]).code
        self.games, self.byes, self.met = [], [], Counter()
        self.seats_had = defaultdict(list)

    def shown(self):
        return overview.of(loading.find(self.code))

    def tables(self):
        progress = self.shown().progress
        named = ((p, [progress.by_id[id].name for id in p.players]) for p in progress.current)
        tables = dict(named)
        byes = [names[0] for pairing, names in tables.items() if pairing.is_bye]
        return {pairing: names for pairing, names in tables.items() if not pairing.is_bye}, byes

    def somebody_comes(self):
        name, self.count = f"Child {self.count}", self.count + 1
        with suppress(WrongStatus), transaction.atomic():
            entering.come_late(self.code, MUM, Entry(name))
            self.present.add(name)

    def somebody_leaves(self):
        name = self.rng.choice(sorted(self.present))
        entering.leave(self.code, loading.find(self.code).entrants.get(name=name).pk)
        self.present.remove(name)

    def play_round(self):
        tables, byes = self.tables()
        for pairing, names in tables.items():
            assert store.load(pairing.code).table.names == tuple(names)
            places = [self.rng.randint(1, len(names) + 2) for _ in names]
            results.decide(self.code, MUM, pairing.round, pairing.number, places)
            self.games.append(dict(zip(names, places, strict=True)))
            self.met.update(map(frozenset, combinations(names, 2)))
            for seat, name in enumerate(names):
                self.seats_had[name].append(seat)
        self.byes += byes
        return self.games[-len(tables) :], byes

    def check_seats(self, tables):
        def repeats(order):
            return sum(self.seats_had[name].count(seat) for seat, name in enumerate(order))

        sizes = [len(names) for names in tables]
        assert 2 <= min(sizes) <= max(sizes) <= min(self.seats, min(sizes) + 1)
        for names in tables:
            assert repeats(names) == min(map(repeats, permutations(names)))

    def could_avoid_repeats(self, sizes):
        if self.seats > 2:
            return len(self.present) <= SEARCHED_WHOLLY and self._splits(
                sorted(self.present), sizes
            )
        pairs = combinations(self.present, 2)
        graph = networkx.Graph(pair for pair in pairs if not self.met[frozenset(pair)])
        if len(self.present) % 2:
            graph.add_edges_from((name, "bye") for name in self.present - set(self.byes))
        matching = networkx.max_weight_matching(graph, maxcardinality=True)
        return 2 * len(matching) >= len(self.present)

    def _splits(self, names, sizes):
        return not names or any(
            self._splits([n for n in names[1:] if n not in others], sizes[:at] + sizes[at + 1 :])
            for at, size in enumerate(sizes)
            if size not in sizes[:at]
            for others in combinations(names[1:], size - 1)
            if not any(self.met[frozenset(two)] for two in combinations([names[0], *others], 2))
        )

    def counted(self, names):
        """Each one's points, opponents' points and wins."""

        def earned(game, name):
            duels = [(game[name] < place) + (game[name] <= place) for place in game.values()]
            return Fraction(sum(duels) - 1, 2 * (len(game) - 1))

        played = {name: [game for game in self.games if name in game] for name in names}
        points = {n: self.byes.count(n) + sum(earned(g, n) for g in played[n]) for n in names}
        return {
            name: (
                points[name],
                sum(Fraction(sum(points[n] for n in g) - points[name], len(g) - 1) for g in games),
                sum(g[name] == min(g.values()) < max(g.values()) for g in games),
            )
            for name, games in played.items()
        }


def night_of(seed, *arguments):
    turns.CHANCE = Random(seed)
    return Night(Random(seed), *arguments)


@pytest.fixture(autouse=True)
def own_chance(monkeypatch):
    monkeypatch.setattr(turns, "CHANCE", turns.CHANCE)


@pytest.mark.long
@pytest.mark.django_db
@settings(max_examples=15)
@given(st.integers(0, 999), st.sampled_from([2, 2, 3, 4]), st.integers(3, 64), st.integers(1, 6))
@example(0, 2, 3, 6)
@example(1, 2, 6, 6)
@example(2, 2, 13, 12)
@example(3, 3, 9, 4)
@example(4, 4, 11, 3)
@example(5, 2, 64, 6)
def test_a_swiss_tournament_keeps_its_promises(seed, seats, players, planned):
    night = night_of(seed, "swiss", seats, players, planned)
    while rounds.go_on(night.code, MUM):
        tables, byes = night.tables()
        tables = list(tables.values())
        assert sorted([*byes, *(name for names in tables for name in names)]) == sorted(
            night.present
        )
        assert len(byes) == (len(night.present) % 2 if seats == 2 else 0)
        assert len(tables) == -(-(len(night.present) - len(byes)) // seats)
        night.check_seats(tables)
        if any(night.met[frozenset(two)] for names in tables for two in combinations(names, 2)):
            assert not night.could_avoid_repeats([len(names) for names in tables])
        if night.rng.random() < 0.3:
            night.somebody_comes()
        night.play_round()
        if night.rng.random() < 0.3:
            night.somebody_leaves()
    shown = night.shown()
    assert len(set(night.byes)) == len(night.byes)
    is_stuck = len(night.present) < 2 or (len(night.present) % 2 and night.present <= {*night.byes})
    assert shown.progress.round == planned or is_stuck
    count = night.counted([each.player.name for each in shown.standings])
    assert len(count) == night.count
    for each in shown.standings:
        own = count[each.player.name]
        assert (each.points, each.opponents, each.wins) == own
        assert each.place == 1 + sum(other > own for other in count.values())


@pytest.mark.long
@pytest.mark.django_db
@settings(max_examples=12)
@given(st.integers(0, 999), st.sampled_from([2, 2, 3, 4]), st.integers(3, 64))
@example(0, 2, 3)
@example(1, 2, 33)
@example(2, 2, 64)
def test_a_knockout_comes_down_to_one_table(seed, seats, players):
    night = night_of(seed, "knockout", seats, players, None)
    last_games, last_byes, went_on = [], [], None
    while rounds.go_on(night.code, MUM):
        if night.rng.random() < 0.4:
            night.somebody_comes()
        tables, byes = night.tables()
        night.check_seats(list(tables.values()))
        playing = {*byes, *(name for names in tables.values() for name in names)}
        if went_on is None:
            assert playing == night.present
        else:
            assert set(last_byes) & night.present <= playing <= went_on & night.present
        for game in last_games:
            on = [game[name] for name in game if name in playing]
            out = [game[name] for name in game if name in night.present - playing]
            assert len(on) == min((len(game) + 1) // 2, len(on) + len(out))
            assert max(on, default=0) <= min(out, default=99)
        if seats == 2:
            assert not any(night.met[frozenset(names)] for names in tables.values())
        (last_games, last_byes), went_on = night.play_round(), playing
        if night.rng.random() < 0.3:
            night.somebody_leaves()
    assert len(set(night.byes)) == len(night.byes)
    if len(last_games) == 1 and not last_byes:
        (final,) = last_games
        champions = {name for name, place in final.items() if place == min(final.values())}
        assert {each.player.name for each in night.shown().podium[1]} == champions
    else:
        assert len(went_on & night.present) < len(went_on)
