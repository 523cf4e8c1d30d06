import math
from itertools import pairwise
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gulogulo.components import LID_DEGREES, LINE_Y
from gulogulo.game import GAME
from gulogulo.nest import film, hands
from gulogulo.nest.paw import REACH_X, REACH_Y, Paw
from gulogulo.nest.pile import Point
from gulogulo.nest.pouring import finish, stands
from gulogulo.nest.world import World
from gulogulo.state import Pulled
from tests.gulogulo.positions import FULL_NEST, Race, without
from tests.gulogulo.pulling import begin, easiest, hardest, height, run, upwards

TOP, BURIED = easiest(FULL_NEST), hardest(FULL_NEST)
SECOND = 30


def stages(frames):
    return list(dict.fromkeys(frame.stage for frame in frames))


def first(frames, stage):
    return next(frame for frame in frames if frame.stage == stage)


def fidgeting(egg):
    x, y, _ = FULL_NEST.poses()[egg]
    return (Point(x, y + 3 + tick % 2 / 10) for tick in range(10_000))


class TestVerdict:
    def test_an_egg_eased_off_the_top_is_stolen(self):
        pull = begin(TOP)
        frames = run(pull, upwards(TOP, 1.5))
        assert stages(frames) == ["lift", "watch", "safe"]
        assert (pull.verdict.alarm, pull.verdict.refill) == (None, None)
        assert set(pull.verdict.nest.poses()) == set(range(22)) - {TOP}

    def test_a_buried_egg_that_is_yanked_sets_off_the_alarm_and_the_nest_is_poured_anew(self):
        pull = begin(BURIED)
        run(pull, upwards(BURIED, 20))
        assert (pull.verdict.alarm, pull.verdict.refill) == ("egg", "alarm")
        assert len(pull.verdict.nest.poses()) == 22
        assert pull.verdict.nest != FULL_NEST

    def test_the_fall_goes_on_for_a_while_after_the_alarm(self):
        frames = run(begin(BURIED), upwards(BURIED, 20))
        assert len({tuple(frame.picture) for frame in frames if frame.stage == "alarm"}) > 20

    def test_an_egg_held_just_under_the_line_is_not_out(self):
        pull = begin(TOP)
        frames = run(pull, upwards(TOP, 1, to=LINE_Y - 2), ticks=6 * SECOND)
        assert (pull.verdict, frames[-1].stage) == (None, "lift")
        assert height(frames[-1], TOP) == pytest.approx(LINE_Y - 2, abs=1.5)

    def test_an_egg_over_the_line_is_not_out_while_it_touches_the_pole(self):
        world = World.of(FULL_NEST)
        paw = Paw(world, TOP, small=False)
        for gap, clear in [(5, False), (40, True)]:
            world.body(TOP).position = world.pole_body.local_to_world((gap, 120))
            world.space.step(0.001)
            world.eggs[TOP] = world.eggs[TOP]._replace(y=world.body(TOP).position.y)
            assert paw.is_clear() == clear

    def test_the_nest_is_watched_for_five_seconds_at_most(self, monkeypatch):
        monkeypatch.setattr(World, "is_calm", lambda world: False)
        frames = run(begin(TOP), upwards(TOP, 1.5))
        out = [frame for frame in frames if frame.stage == "lift"][-1].tick
        assert first(frames, "safe").tick - out == 5 * SECOND + 1

    def test_the_last_egg_of_a_colour_brings_a_full_nest(self, monkeypatch):
        monkeypatch.setattr(type(FULL_NEST), "is_last", lambda nest, egg: egg == TOP)
        pull = begin(TOP)
        run(pull, upwards(TOP, 1.5))
        assert (pull.verdict.alarm, pull.verdict.refill) == (None, "last_egg")
        assert len(pull.verdict.nest.poses()) == 22

    def test_a_lid_and_a_nest_that_gives_way_are_successes_with_a_free_refill(self):
        nest, seen = FULL_NEST, {}
        for seed in range(600):
            pull = begin(easiest(nest), "careful", nest, seed=seed)
            last = run(pull)[-1]
            seen[pull.verdict.refill] = pull.verdict, abs(last.picture[-1] / 10)
            nest = pull.verdict.nest
            if seen.keys() >= {"lid", "toppled"}:
                break
        for why in ("lid", "toppled"):
            assert (seen[why][0].alarm, len(seen[why][0].nest.poses())) == (None, 22)
        assert seen["lid"][1] >= LID_DEGREES >= seen["toppled"][1]

    def test_the_nest_that_a_pull_leaves_behind_stands(self):
        pull = begin(TOP, "careful")
        run(pull)
        assert finish(stands(pull.verdict.nest))


class TestTime:
    def test_nothing_moves_before_the_first_touch(self):
        frames = run(begin(BURIED), ticks=20 * SECOND)
        assert {tuple(frame.picture) for frame in frames} == {
            tuple(film.picture(World.of(FULL_NEST)))
        }

    def test_after_thirty_seconds_without_input_the_careless_hand_finishes(self):
        pull = begin(BURIED)
        frames = run(pull)
        assert [frame.patience for frame in frames if frame.steered][::5] == [*range(30, -1, -1)]
        assert first(frames, "lift").tick == 30 * SECOND + 1
        assert first(frames, "lift").steered is False
        assert pull.verdict.alarm == "egg"

    def test_a_lifted_finger_keeps_the_grip_and_goes_on_from_there(self):
        pull, way = begin(TOP), upwards(TOP, 1)
        held = run(pull, way[:12], ticks=8 * SECOND)[-1]
        assert held.paw == pytest.approx(way[11], abs=0.1)
        assert height(held, TOP) == pytest.approx(way[11].y, abs=1)
        assert run(pull, way[12:])[0].patience == 30
        assert pull.verdict.alarm is None

    def test_an_egg_that_is_not_out_after_ninety_seconds_is_an_alarm(self):
        pull = begin(TOP)
        frames = run(pull, fidgeting(TOP))
        assert (first(frames, "alarm").tick, pull.verdict.alarm) == (90 * SECOND + 1, "time")

    def test_a_scripted_hand_has_ten_seconds(self, monkeypatch):
        monkeypatch.setitem(hands.MANNERS, "careful", hands.Manner(0.5, 0.1, 0, wary=False))
        pull = begin(TOP, "careful")
        frames = run(pull)
        assert first(frames, "alarm").tick - first(frames, "lift").tick == 10 * SECOND
        assert pull.verdict.alarm == "time"


class TestInput:
    def test_samples_held_up_by_a_stall_are_used_one_per_tick(self):
        pull, way = begin(TOP), upwards(TOP, 1)[:10]
        for sample in way:
            pull.steer(sample)
        frames = run(pull, ticks=10)
        assert [frame.paw[1] for frame in frames] == [round(sample.y, 1) for sample in way]

    def test_a_flood_of_samples_is_not_kept(self):
        pull, (x, y, _) = begin(TOP), FULL_NEST.poses()[TOP]
        for _ in range(100_000):
            pull.steer(Point(x, y))
        pull.steer(Point(x, y + 5))
        assert run(pull, ticks=SECOND)[-1].paw[1] == pytest.approx(y + 5, abs=0.1)

    def test_a_scripted_hand_cannot_be_steered(self):
        left_alone, meddled_with = begin(BURIED, "medium"), begin(BURIED, "medium")
        assert run(left_alone) == run(meddled_with, [Point(-130, 8)] * 300)
        assert meddled_with.seat is None

    @settings(max_examples=25, derandomize=True, deadline=None)
    @given(st.integers(0, 21), st.lists(st.builds(Point, st.floats(), st.floats()), max_size=40))
    def test_wild_input_is_clamped_or_dropped_and_never_breaks_the_nest(self, egg, samples):
        pull = begin(egg)
        frames = run(pull, [sample for sample in samples for _ in range(4)] + [Point(0, 1e308)] * 2)
        for frame in frames:
            assert abs(frame.paw[0]) <= REACH_X + 50
            assert REACH_Y[0] - 10 <= frame.paw[1] <= REACH_Y[1] + 50
        assert len(pull.verdict.nest.poses()) in (21, 22)
        assert finish(stands(pull.verdict.nest))

    @pytest.mark.parametrize("text", ['["1", 2]', "[1]", "[1, 2, 3]", "null", '{"alarm": null}'])
    def test_input_is_two_numbers_and_nothing_else(self, text):
        with pytest.raises(msgspec.ValidationError):
            msgspec.json.decode(text, type=GAME.live.input_type)

    def test_small_paws_turn_a_yank_into_a_slow_lift(self):
        def top_speed(small_paws):
            frames = run(begin(TOP, small_paws=small_paws), upwards(TOP, 30))
            heights = [height(frame, TOP) for frame in frames if frame.stage == "lift"]
            return max(after - before for before, after in pairwise(heights)) * SECOND

        assert top_speed(small_paws=True) < 80 < 300 < top_speed(small_paws=False)

    def test_small_paws_even_out_trembling(self):
        def tremble(small_paws):
            x, y, _ = FULL_NEST.poses()[TOP]
            shaky = [Point(x + math.cos(math.pi * tick), y + 8) for tick in range(60)]
            frames = run(begin(TOP, small_paws=small_paws), shaky, ticks=60)[-10:]
            across = [frame.picture[3 * TOP] for frame in frames]
            return max(across) - min(across)

        assert tremble(small_paws=True) * 3 < tremble(small_paws=False)


class TestRecord:
    def test_a_stored_pull_keeps_its_pictures_and_its_verdict(self):
        race = Race("RGb").name("red", by="sharp")
        pull = GAME.live.begin(race.state, Random(0))
        seen = [frame.picture for frame in run(pull)]
        stored = msgspec.json.encode(
            GAME.live.conclude(race.state, pull.verdict, Random(0)).events[0]
        )
        pulled = msgspec.json.decode(stored, type=Pulled)
        pictures = film.project(pulled.film)
        assert (pictures[0], pictures[-1], pulled.alarm) == (seen[0], seen[-1], pull.verdict.alarm)
        assert len(pictures) > 8
        assert all(picture in seen for picture in pictures)

    def test_a_long_restless_pull_is_filmed_in_time_lapse_but_for_its_ending(self, monkeypatch):
        def filmed():
            x, y, _ = FULL_NEST.poses()[BURIED]
            pull = begin(BURIED)
            run(pull, (Point(x + 3 * math.sin(t / 3), y + math.sin(t / 7)) for t in range(1500)))
            return pull.verdict.film

        cut = filmed()
        monkeypatch.setattr(film, "MOST_BYTES", math.inf)
        uncut = filmed()
        assert len(cut) <= 5_000 < len(uncut) / 2
        short, whole = film.project(cut), film.project(uncut)
        assert (short[0], short[-30:]) == (whole[0], whole[-30:])
        assert len(short) > 40

    def test_the_physics_is_not_built_before_the_first_touch(self, monkeypatch):
        expected = film.picture(World.of(FULL_NEST))
        monkeypatch.delattr(World, "of")
        assert run(begin(TOP), ticks=SECOND)[-1].picture == expected

    def test_a_screen_that_comes_late_gets_the_whole_nest_within_a_fifth_of_a_second(self):
        frames = run(begin(TOP), ticks=3 * SECOND)
        assert max(after.tick - before.tick for before, after in pairwise(frames)) == 6
        assert {len(frame.picture) for frame in frames} == {3 * 23}

    def test_a_bot_pulls_the_same_way_from_the_same_seed(self):
        assert run(begin(BURIED, "medium", seed=4)) == run(begin(BURIED, "medium", seed=4))

    def test_a_stolen_egg_stays_out_of_the_next_pull(self):
        frame = begin(BURIED, nest=without(FULL_NEST, TOP)).tick()
        assert tuple(frame.picture[3 * TOP : 3 * TOP + 3]) == film.GONE


class TestPractice:
    def test_the_practice_nest_is_pulled_like_any_other(self):
        pull = GAME.live.rehearse({"egg": TOP, "small_paws": True}, Random(0))
        run(pull, upwards(TOP, 30))
        assert pull.verdict.alarm is None

    @pytest.mark.parametrize("wish", [None, 3, [], {}, {"egg": 22}, {"egg": -1}, {"egg": "1"}])
    def test_a_wish_for_no_egg_is_refused(self, wish):
        assert GAME.live.rehearse(wish, Random(0)) is None
