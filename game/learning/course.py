"""The lessons and the puzzles in one order, and how far the player has come."""

from game.learning.exercise import Exercise, Verdict
from game.learning.lessons import LESSONS
from game.learning.puzzles import STARS, Puzzle, puzzles
from game.match.progress import Progress, read_progress, record_finished, record_score

ALL_LESSONS = "tutorial"
"""This is recorded as finished once every lesson is, for the menu."""


def course() -> tuple[Exercise, ...]:
    return (*LESSONS, *puzzles())


def following(exercise: Exercise) -> Exercise | None:
    return next(iter(course()[course().index(exercise) + 1 :]), None)


def heading_of(exercise: Exercise) -> str:
    """Its place in the course, such as "Lesson 2 of 5"."""
    kind, series = ("Puzzle", puzzles()) if isinstance(exercise, Puzzle) else ("Lesson", LESSONS)
    return f"{kind} {series.index(exercise) + 1} of {len(series)}"


def is_done(exercise: Exercise, progress: Progress) -> bool:
    return exercise.id in progress.finished or progress.best.get(exercise.id, 0) >= STARS[-1]


def first_undone(progress: Progress) -> Exercise:
    return next((each for each in course() if not is_done(each, progress)), LESSONS[0])


def record(exercise: Exercise, verdict: Verdict) -> None:
    if isinstance(exercise, Puzzle):
        record_score(exercise.id, verdict.score)
    elif verdict.passed:
        record_finished(exercise.id)
        if read_progress().finished.issuperset(lesson.id for lesson in LESSONS):
            record_finished(ALL_LESSONS)
