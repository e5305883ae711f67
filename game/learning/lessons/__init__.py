"""The lessons, in the order in which they are taught."""

from game.learning.lessons.approach import ApproachLesson
from game.learning.lessons.escorts import EscortsLesson
from game.learning.lessons.missiles import MissilesLesson
from game.learning.lessons.moving import MovingLesson
from game.learning.lessons.systems import SystemsLesson
from game.learning.lessons.vector import VectorLesson

LESSONS = (
    MovingLesson(),
    ApproachLesson(),
    EscortsLesson(),
    MissilesLesson(),
    SystemsLesson(),
    VectorLesson(),
)
