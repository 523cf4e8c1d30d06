from lonewolves.state import PlayCard
from lonewolves.tutorial import TUTORIALS


def test_a_lesson_that_asks_for_a_card_shows_that_card():
    lessons = [lesson for chapter in TUTORIALS[0].chapters for lesson in chapter.lessons]
    asking = [lesson for lesson in lessons if isinstance(lesson.move, PlayCard)]
    assert asking
    assert [each.picture for each in asking] == [f"lw-card-{each.move.card}" for each in asking]
