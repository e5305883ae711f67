import pytest

from game.learning.course import course
from game.learning.exercise import blank_answer
from game.learning.lessons import LESSONS
from game.learning.puzzles import puzzles
from game.match.progress import read_progress
from game.model.answers import Attack, Attempt, GroupMove, Orders, Salvos
from game.ui.tutorial.course_list import CourseList
from game.ui.tutorial.scene import ExerciseScene
from game.ui.tutorial.verdict import VerdictCard
from tests.support.battle import BattleWindow


@pytest.fixture
def window():
    with BattleWindow() as window:
        yield window


def begin(window, name):
    exercise = next(each for each in course() if each.id.endswith(name))
    window.press("l")
    window.click(exercise.scenario.name)
    window.press("enter")
    window.rest()
    return exercise


def enter_to_the_verdict(window):
    for _ in range(12):
        if isinstance(window.scene, VerdictCard):
            return window.scene.verdict
        window.enter() if window.tool else window.wait(1)
    raise AssertionError(f"stalled at {window.texts}")


def board(window, *via, ship="quarry"):
    window.click(window.at(ship))
    for point in via:
        window.click(window.at(point))


def solve_moving(window):
    window.click(window.dart("S2+3"))
    assert window.shows("none of her guns can answer")
    window.enter()
    window.click(window.at("quarry"))


def solve_approach(window):
    window.press("r")
    window.enter()
    board(window)
    assert window.shows("touches her zone")
    window.click(window.at((25.4, 22.7)))


def solve_escorts(window):
    assert not window.shows("another group")
    window.click(window.at((24, 20)))
    window.enter()
    board(window)
    assert window.shows("Nobody is suppressing")
    window.click(window.at("hornets"))
    assert not window.shows("the path to bend it")
    window.click(window.at("quarry"))
    assert window.shows("Click for: no job")


def solve_missiles(window):
    window.click(window.at((26, 16)))
    assert window.shows("Tin Can is nearer")
    window.click(window.at((26, 20.5)))
    assert not window.shows("Place a salvo")


def solve_vector(window):
    assert {"9", "10", "11"} & set(window.texts) == {"11"}  # The others would hide the two ships.
    window.click(window.dart("MD1"))
    assert window.shows("Only rotate")
    window.press("c", "left", "left", "left")
    window.enter()
    window.click(window.at((24, 17)))
    assert window.shows("sail on past")
    window.enter()
    window.click(window.at((32, 17)))
    assert window.shows("contact needs no roll")


def solve_systems(window):
    window.press("2")
    window.rest()
    window.click("Thrust")
    window.enter()
    window.click(window.dart("P2-4"))


SOLUTIONS = (
    solve_moving,
    solve_approach,
    solve_escorts,
    solve_missiles,
    solve_systems,
    solve_vector,
)


def test_enter_on_the_menu_begins_lessons_that_lead_on_to_the_puzzles(window):
    window.press("enter")
    for lesson, solve in zip(LESSONS, SOLUTIONS, strict=True):
        window.rest()
        assert window.battle.exercise is lesson
        solve(window)
        assert window.shows("Good. Press Enter.")
        assert enter_to_the_verdict(window).passed
        window.press("enter")
    assert window.battle.exercise is puzzles()[0]
    window.rest()
    window.press("escape", "l")
    assert window.shows("6 of 6 passed")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_pressing_only_enter_fails_says_why_and_offers_another_try(window, lesson):
    begin(window, lesson.id)
    assert not enter_to_the_verdict(window).passed
    first = next(lesson.best_choices()).view
    assert window.shows(lesson.review(first, blank_answer(first.question)).advice)
    assert not read_progress().finished
    window.press("enter")
    assert isinstance(window.scene, ExerciseScene)
    assert window.match.question


@pytest.mark.parametrize("name", ["zone", "suppression", "alongside"])
def test_no_key_gives_a_puzzle_away(window, name):
    begin(window, name)
    while window.tool and isinstance(window.scene, ExerciseScene):
        blank = window.tool.draft()
        window.press("b", "a", "h", "m", "i", "g", "o")
        assert window.tool.draft() == blank
        assert not window.match.standing_orders
        assert not any("best path" in text.lower() for text in window.texts)
        window.enter()
    assert enter_to_the_verdict(window).score == 0


def test_a_puzzle_is_scored_by_its_odds_and_the_list_keeps_the_best(window):
    puzzle = begin(window, "picket")
    board(window)
    poor = enter_to_the_verdict(window)
    assert 0 < poor.score < 0.5
    window.press("enter")
    window.rest()
    board(window, (17, 18.7))
    assert enter_to_the_verdict(window).passed
    window.press("l")
    assert isinstance(window.scene, CourseList)
    assert window.shows("3 of 36 stars")
    assert read_progress().best[puzzle.id] == pytest.approx(1)


def give(window, answer):
    """Makes an answer the draft, by pointing."""
    match answer:
        case Orders():
            window.click(window.dart(answer.orders["raider"].notation))
        case GroupMove():
            window.click(window.at(answer.to))
        case Salvos():
            for placement in answer.placements:
                window.click(window.at(placement.at))
        case Attempt():
            window.press(*["up"] * (answer.party.marines + answer.party.crew))
        case Attack():
            for key, flight in answer.flights.items():
                window.click(window.at(key))
                for place in (*flight.via, flight.board):
                    window.click(window.at(place))
            for key, job in answer.jobs.items():
                window.click(window.at(key))
                window.click(window.at(job.target))


@pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: puzzle.id)
def test_every_puzzle_can_be_solved_by_pointing(window, puzzle):
    begin(window, puzzle.id)
    for _, answer in puzzle.best_choices():
        give(window, answer)
        window.enter()
    assert enter_to_the_verdict(window).passed


def test_the_answer_is_shown_after_a_try_and_earns_nothing(window):
    puzzle = begin(window, "gauntlet")
    enter_to_the_verdict(window)
    window.press("s")
    window.rest()
    assert window.shows("THE BEST KNOWN ANSWER")
    assert enter_to_the_verdict(window).passed
    assert read_progress().best[puzzle.id] == 0


def test_the_hint_does_not_solve_an_exercise(window):
    begin(window, "moving")
    blank = window.tool.draft()
    window.press("h")
    window.wait(1)
    assert "Hint" not in window.labels
    assert window.tool.draft() == blank
    assert not {"H", "O", "G"} & {key for key, _ in window.scene.keys}


def test_the_coach_does_not_ask_for_a_dart_that_cannot_be_had(window):
    begin(window, "systems")
    window.press("2")
    window.rest()
    window.enter()
    assert window.shows("Thrust was not mended")


def test_a_puzzle_that_earned_a_star_leads_on_to_the_next(window):
    begin(window, "zone")
    board(window, (24.4, 22.7))
    assert not enter_to_the_verdict(window).passed
    window.click("Next")
    assert window.battle.exercise is puzzles()[1]
