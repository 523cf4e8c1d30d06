"""What must hold for a game's tutorials, so that a change of rules cannot leave one wrong."""

from games.engine import Step
from games.engine.course import Course
from games.plugin import GameConfig
from games.web.render import boards, lessons
from games.web.render.jinja import template


def check_tutorials(config: GameConfig) -> None:
    keys = [tutorial.key for tutorial in config.tutorials]
    assert len(set(keys)) == len(keys)
    assert keys == [""] or all(keys), "Several tutorials need a key each, and a single one none."
    art = str(boards.picture(config, "art")) + template("parts/icons.html").render()
    for tutorial in config.tutorials:
        course = Course(config.game, tutorial)
        assert 0 in course.deals, "The first chapter needs a deal."
        drags = [lesson.drag for lesson in course.lessons if lesson.drag]
        pictures = [each.picture for each in course.lessons] + [each.picture for each in drags]
        pictures += [chapter.picture for chapter in tutorial.chapters]
        pictures += [tutorial.picture] if tutorial.key else []
        assert [picture for picture in pictures if f'id="{picture}"' not in art] == []
        for number in range(len(course.lessons)):
            _check_lesson(config, course, number)


def _check_lesson(config: GameConfig, course: Course, number: int) -> None:
    lesson, before = course.lessons[number], course.before(number)
    assert lessons.beats(
        config, course, [Step(before), Step(course.rehearse(number, before))], "Al"
    )
    for other in lesson.also:
        if lesson.drag:
            # Whether it succeeds is up to the learner's hand, and a slip repeats the lesson.
            assert config.game.is_live(course.move(number, before, other).state)
            continue
        state = course.rehearse(number, before, other)
        for later in range(number + 1, len(course.lessons)):
            if later in course.deals:
                break
            state = course.rehearse(later, state)
