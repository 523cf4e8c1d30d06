"""An evening at which four browsers, an admin and the server do things at random."""

import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from random import Random

from django.conf import settings as server_settings
from django.db import transaction
from django.test import TestCase
from msgspec.json import encode

from games.tables import clocks, turns
from games.tables.errors import TableError
from games.tables.services import (
    consent,
    links,
    lobby,
    moves,
    presence,
    seating,
    succession,
)
from games.tables.storage import keys, news, store
from games.tables.table import Claim, Staff
from games.web.commands import giving
from games.web.commands import table as commands
from games.web.commands.callers import Caller
from games.web.commands.staff import NewLink
from games.web.render.devices import Device
from tests.auditing import AUDITS

BROWSERS = ("phone", "tablet", "laptop", "stranger")
NAMES = ("Anna", "Ben", "Cleo", "Dario", "Emil", "anna\u200b")
HOUSE_RULES = [{"locked": True}, {"locked": False}, {"clock": 15}, {"clock": 0}]
HOUSE_RULES += [{"take_backs": each} for each in ("agreed", "until_revealed", "off")]
ADMIN = Caller(staff=Staff("mum"))

AT_ANY_TIME = {
    "claim": 3, "set_a_house_rule": 2, "let_time_pass": 3, "restart": 1,
    "get_a_link_from_the_admin": 1,
}  # fmt: skip
ODDS = {
    "lobby": {"join": 6, "keep_a_seat": 4, "add_bot": 1, "rearrange": 6, "start": 5},
    "playing": {
        "play": 4, "take_back": 8, "step_out_or_come_back": 4, "resign_or_be_removed": 3,
        "pause_or_resume": 2,
    },
    "paused": {"step_out_or_come_back": 2, "resign_or_be_removed": 2, "pause_or_resume": 10},
    "finished": {"go_on": 15},
    "closed": {"go_on": 15},
}  # fmt: skip


@contextmanager
def committed():
    with TestCase.captureOnCommitCallbacks(execute=True), transaction.atomic():
        yield


class Evening:
    def __init__(self, slug, seed, patch):
        self.slug, self.rng, self.patch = slug, Random(seed), patch
        self.done = []
        """What got through, in order."""
        self.now = time.time()
        self.patch.setattr(time, "time", lambda: self.now)
        self.rightful = defaultdict(set)
        """For each player's id, the browsers that sat down, had the link, or were agreed to."""
        self.asking, self.cards, self.open = {}, [], set(BROWSERS[:3])
        self.open_table(self.rng)

    def do_something(self):
        odds = AT_ANY_TIME | ODDS[self.table.status]
        odds |= {"answer": 8 * bool(self.table.questions), "open_a_link": 4 * bool(self.cards)}
        (what,) = self.rng.choices(list(odds), list(odds.values()))
        getattr(self, what)(self.rng)

    @property
    def table(self):
        return self.sitting.table

    def held(self, browser):
        return keys.browser_players(self.sitting, browser)

    def browser_of(self, player, rng):
        """Mostly the one that may ask, so that most commands get through."""
        theirs = sorted(self.rightful[player])
        return rng.choice(theirs if theirs and rng.random() < 0.9 else BROWSERS)

    def anybody(self, rng):
        return rng.choice(self.table.seats).id if self.table.seats else "nobody"

    @contextmanager
    def attempt(self, what):
        with suppress(TableError), committed():
            yield
            self.done.append(what)
        self.sitting = store.load(self.table.code)

    def give(self, command, by):
        """`by` is a browser, or the admin. Gives the answer, or None after a refusal."""
        if by is not ADMIN:
            self.visit(by)
            by = Caller(Device(self.held(by)), by)
        with self.attempt(command.tag()):
            return giving.give(self.table.code, command, by).answer
        return None

    def as_host(self, command, rng):
        return self.give(command, self.browser_of(self.table.host, rng))

    def visit(self, browser):
        for player in self.table.seats:
            if not player.has_come and player.id in self.held(browser):
                with self.attempt("arrive"):
                    seating.arrive(self.table.code, player.id)

    def record_presence(self):
        here = {player for browser in self.open for player in self.held(browser)}
        presence.record(self.table.code, self.sitting.id, here)

    def open_table(self, rng):
        self.patch.setattr(turns, "CHANCE", Random(rng.random()))
        with committed():
            self.sitting, host = lobby.open_table(self.slug, NAMES[0], {})
            keys.admit_browser(self.sitting, host, BROWSERS[0])
        self.rightful[host].add(BROWSERS[0])
        for _ in range(rng.randint(1, 4)):
            rng.choice([self.join, self.join, self.keep_a_seat, self.add_bot])(rng)
        self.record_presence()
        if rng.random() < 0.5:
            self.start(rng)

    def join(self, rng):
        browser = rng.choice(BROWSERS[:3])
        if player := self.give(commands.Join(rng.choice(NAMES)), browser):
            self.rightful[player].add(browser)

    def keep_a_seat(self, rng):
        if self.as_host(commands.PrepareSeat(rng.choice(NAMES)), rng) is not None:
            kept = self.table.seats[-1].id
            if token := self.as_host(commands.ShowLink(kept), rng):
                self.cards.append((kept, token))

    def add_bot(self, rng):
        self.as_host(commands.AddBot("random"), rng)

    def rearrange(self, rng):
        player = self.anybody(rng)
        host, member = self.table.host, rng.choice(self.table.members).id
        wishes = [
            (commands.Unseat(player), player),
            (commands.Unseat(player), host),
            (commands.MoveUp(player), host),
            (commands.SetPlaying(False), host),
            (commands.SetPlaying(True), member),
        ]
        command, asker = rng.choice(wishes)
        self.give(command, self.browser_of(asker, rng))

    def start(self, rng):
        self.as_host(commands.Start(), rng)

    def open_a_link(self, rng):
        (player, token), browser = self.cards.pop(), rng.choice(BROWSERS[:3])
        with self.attempt("link"):
            links.open_link(self.table.code, token, browser)
            self.rightful[player].add(browser)

    def get_a_link_from_the_admin(self, rng):
        seat = self.table.seat_of(player := self.anybody(rng))
        if token := self.give(NewLink(player), ADMIN):
            self.cards.append((self.table.seats[seat].id, token))

    def play(self, rng):
        for _ in range(rng.randint(1, 5)):
            if self.table.status == "playing":
                self.step(rng)

    def step(self, rng):
        sitting, table, duty = self.sitting, self.table, clocks.next_duty(self.table)
        if table.live:
            game = sitting.config.game
            step = (AUDITS[table.game].play_out or game.live.play_out)(sitting.state, rng)
            with self.attempt("live"):
                after = turns.after_step(table, game, step.state)
                store.append(sitting, after, played=store.Played(step))
        elif duty and (not duty.out_of_time or duty.at <= self.now):
            with self.attempt("server's move"):
                moves.play_for(
                    table.code, duty, table.version, rng.choice(sitting.legal(duty.seat))
                )
        else:
            seat = rng.choice(table.to_act)
            action, id = encode(rng.choice(sitting.legal(seat))), str(table.version)
            with self.attempt("move"):
                moves.play(table.code, table.seats[seat].id, id, table.version, action, "program")

    def take_back(self, rng):
        self.play(rng)
        self.give(commands.TakeBack(), self.browser_of(self.anybody(rng), rng))

    def claim(self, rng):
        browser, before = rng.choice(BROWSERS), self.table.claims
        self.give(commands.ClaimSeat(self.anybody(rng)), browser)
        self.asking |= {claim.id: browser for claim in self.table.claims if claim not in before}

    def answer(self, rng):
        question, agree = rng.choice(self.table.questions), rng.random() < 0.8
        for browser in rng.sample(BROWSERS, rng.randint(2, 4)):
            is_member = any(map(self.table.member, self.held(browser)))
            if isinstance(question, Claim) and agree and is_member:
                self.rightful[question.id].add(self.asking[question.id])
                if question.player in self.held(browser):  # Its own player keeps their devices.
                    self.rightful[question.id] |= self.rightful[question.player]
            self.give(commands.Answer(agree, question.id), browser)

    def step_out_or_come_back(self, rng):
        player = self.table.member(self.anybody(rng))
        command = commands.ComeBack if player.stand_in else commands.HandToBot
        asker = rng.choice([player.id, player.id, self.table.host])
        self.give(command(player.id), self.browser_of(asker, rng))

    def resign_or_be_removed(self, rng):
        player = self.anybody(rng)
        if rng.random() < 0.8:
            self.give(commands.Resign(player), self.browser_of(player, rng))
        if rng.random() < 0.5:
            self.as_host(commands.Remove(player), rng)

    def pause_or_resume(self, rng):
        self.as_host(commands.Resume() if self.table.paused_at else commands.Pause(), rng)
        if rng.random() < 0.1:
            self.as_host(commands.Close(), rng)

    def set_a_house_rule(self, rng):
        self.as_host(commands.SetHouseRules(rng.choice(HOUSE_RULES)), rng)

    def go_on(self, rng):
        slug = rng.choice([self.table.game, rng.choice(list(AUDITS))])
        if code := self.give(commands.GoOn(slug), self.browser_of(self.anybody(rng), rng)):
            self.sitting = store.load(code)
        elif self.table.status == "closed":
            self.open_table(rng)

    def let_time_pass(self, rng):
        """Pages open and close, and the server minds who is absent."""
        self.open ^= {rng.choice(BROWSERS)}
        with self.attempt("time"):
            self.record_presence()
            self.now += rng.choice([1, 5]) * server_settings.AWAY_AFTER
            succession.replace_absent_host(self.table.code)
            consent.settle_at(self.table.code)

    def restart(self, rng):
        before = self.sitting
        store._recent.clear()
        self.patch.setattr(news, "PROCESS", f"process {len(self.done)}")
        with self.attempt("restart"):
            assert store.load(before.table.code) == before
