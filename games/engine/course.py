"""Running a tutorial's lessons on the real rules."""

from typing import Any

from games.engine.chance import OffScript, Scripted
from games.engine.game import Game
from games.engine.levels import LEVELS
from games.engine.parts import Action, Mover, Step
from games.engine.tutorial import Lesson, Reply, Tutorial

LIVE_TRIES = 12


class Course:
    """Its lessons are numbered from 0, through all chapters."""

    def __init__(self, game: Game, tutorial: Tutorial) -> None:
        self.game, self.tutorial = game, tutorial
        self.lessons: list[Lesson] = []
        self.starts: list[int] = []
        """The number of each chapter's first lesson."""
        for chapter in tutorial.chapters:
            self.starts.append(len(self.lessons))
            self.lessons += chapter.lessons
        chapters = zip(self.starts, tutorial.chapters, strict=True)
        self.deals = {start: chapter.deal for start, chapter in chapters if chapter.deal}
        self._before: dict[int, Any] = {}
        self._replies: dict[int, list[Step[Any]]] = {}

    def before(self, number: int) -> Any:
        """The state in which a lesson begins, for somebody who has followed the hand."""
        if number not in self._before:
            if deal := self.deals.get(number):
                self._before[number] = deal()
            else:
                self._before[number] = self.rehearse(number - 1, self.before(number - 1))
        return self._before[number]

    def accepts(self, number: int, action: Action) -> bool:
        lesson = self.lessons[number]
        return action == lesson.move or action in lesson.also

    def move(self, number: int, state: Any, action: Action, by: Mover = "person") -> Step[Any]:
        return self._apply(
            state, Reply(self.tutorial.seat, action, self.lessons[number].chance), by
        )

    def replies(self, number: int, state: Any) -> list[Step[Any]]:
        """What the others do before the next lesson. From a deal, it is worked out only once."""
        if state is not self._before.get(number):
            return self._play_replies(number, state)
        if number not in self._replies:
            self._replies[number] = self._play_replies(number, state)
        return self._replies[number]

    def rehearse(self, number: int, state: Any, action: Action | None = None) -> Any:
        """The state after a whole lesson, with a bot's hand for the learner's."""
        lesson = self.lessons[number]
        if move := action or lesson.move:
            state = self.move(number, state, move, LEVELS[-1]).state
            if self.game.is_live(state) != bool(lesson.drag):
                raise OffScript(f"A live phase and a drag go together: {lesson.text}")
            if lesson.drag:
                state = self._play_out(lesson, state).state
        if replies := self.replies(number, state):
            state = replies[-1].state
        if not lesson.leads_to(state):
            raise OffScript(f"This lesson leads elsewhere: {lesson.text}")
        return state

    def _play_replies(self, number: int, state: Any) -> list[Step[Any]]:
        lesson, steps = self.lessons[number], []
        for reply in lesson.replies:
            steps.append(self._apply(state, reply, "gentle"))
            if self.game.is_live(steps[-1].state):
                steps.append(self._play_out(lesson, steps[-1].state))
            state = steps[-1].state
        return steps

    def _apply(self, state: Any, move: Reply, by: Mover) -> Step[Any]:
        chance = Scripted(*move.chance)
        step = self.game.rules.apply(state, move.seat, move.action, chance, by)
        if chance.left:
            raise OffScript(f"{move.action} does not draw {chance.left}.")
        return step

    def _play_out(self, lesson: Lesson, state: Any) -> Step[Any]:
        """Physics cannot be scripted, so it is tried until it ends as the lesson says."""
        assert self.game.live is not None
        for seed in range(LIVE_TRIES):
            step = self.game.live.play_out(state, Scripted(seed=seed))
            if lesson.leads_to(step.state):
                return step
        raise OffScript(f"The live phase never ends as this lesson says: {lesson.text}")
