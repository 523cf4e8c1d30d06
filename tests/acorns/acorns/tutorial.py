from games.engine import N_
from games.engine.tutorial import Chapter, Lesson, Reply, Tutorial

from .game import State, Take


def deal():
    return State(heap=7, taken=(4, 3), buried=(1, 2), turn=0)


LESSONS = (
    Lesson(N_("The last acorn of this heap is rotten."), "acorn", look=".heap"),
    Lesson(N_("Take two acorns."), "acorn", Take(2), replies=[Reply(1, Take(1))]),
    Lesson(
        N_("Take three, and leave the rotten one."),
        "acorn",
        Take(3),
        leads_to=lambda state: state.heap == 1,
    ),
)

TUTORIALS = (Tutorial(chapters=[Chapter(N_("The rotten acorn"), "acorn", LESSONS, deal)]),)
